import { expect, test } from "vitest";
import { newMember } from "../../club/members.ts";
import { applyClubEntry, EMPTY_CLUB } from "../../club/state.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { decide } from "./commands.ts";
import { joinEvent, profileEvent } from "./membership.ts";

const profile = (id) => ({ id, name: `Player ${id}`, portrait: "hare" });
const members = Array.from({ length: LIMITS.members }, (_, each) => newMember(profile(`${each}`), each));
const standings = members.map(({ id }) => ({ id, points: 0, games: 1, wins: 0, cardsLeft: 1 }));
const full = { ...EMPTY_CLUB, code: "CODE", members, season: { ...EMPTY_CLUB.season, standings } };
const join = (club, here = []) => joinEvent(club, profile("new"), "CODE", new Set(here));

test("a full club refuses a newcomer, unless it can forget someone who has gone", () => {
  expect(() => join(full)).toThrow("This club is full");
  const left = applyClubEntry(full, { event: { kind: "depart", id: "7", status: "left" }, at: 1 });
  expect(join(left).displaces).toBe("7");
});

test("the open club forgets whoever has been idle longest and is not here, standing and all", () => {
  const open = { ...full, open: true };
  const event = join(open, ["0"]);
  expect(event.displaces).toBe("1");
  const after = applyClubEntry(open, { event, at: 1 });
  expect([after.members.length, after.season.standings.length]).toEqual([LIMITS.members, LIMITS.members - 1]);
});

const clubOf = (...people) => ({
  ...EMPTY_CLUB,
  code: "CODE",
  members: people.map(([name, status = "member"], each) => ({
    ...newMember({ ...profile(`${each}`), name }, 0),
    status,
  })),
});

test.each([
  ["Bot", "Bot 2"],
  ["бот", "бот 2"],
  ["Former player", "Former player 2"],
  ["ann", "ann 2"],
])("%s joins as %s where Ann has left", (typed, name) => {
  const event = joinEvent(clubOf(["Ann", "left"]), { ...profile("new"), name: typed }, "CODE", new Set());
  expect(event.profile.name).toBe(name);
});

test("a member who already has the name of someone who left keeps it when their portrait changes", () => {
  const event = profileEvent(clubOf(["Ann", "left"], ["Ann"]), { id: "1", name: "Ann", portrait: "frog" });
  expect(event.profile.name).toBe("Ann");
});

test("an organiser may give a member the name of someone who left", async () => {
  const club = clubOf(["Olga"], ["Ann", "left"], ["Ann 2"]);
  club.members[0].organiser = true;
  const event = await decide(club, { type: "rename-member", id: "2", name: "Ann" }, { id: "0" });
  expect(event.profile.name).toBe("Ann");
});
