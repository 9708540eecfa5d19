// Each of the host's tools, used on a running server.
import { expect } from "vitest";
import {
  deletePlayer,
  exportPlayer,
  hostTable,
  joinClub,
  joinTable,
  playerOverview,
  updatePlayer,
} from "../../src/client/index.ts";
import { scratch } from "../cli/command.ts";
import { clubOf } from "./clubs.ts";
import { closing, codeOf, dealtParty, host, until } from "./harness.ts";

export const adminOf =
  (database) =>
  (...words) =>
    scratch().run(["admin", ...words, "--database", database]);

export async function expectGoverned({ url, database }) {
  const run = adminOf(database);
  async function admin(...words) {
    const { status, stdout, stderr } = await run(...words);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  }
  const [first, renamed, banned, erased] = await clubOf([url], 4);
  const { club } = first;
  const [people, seat] = [await dealtParty([url, url]), await host(url, { key: banned.key })];
  const clubTable = closing(await club.hostTable({ seats: 2 }));
  const nameOf = ({ id }) => club.state.members.find((each) => each.id === id)?.name;
  const ended = (place) =>
    until(place, ({ closedBecause }) => closedBecause).then(({ closedBecause }) => closedBecause);

  expect(await admin("find", " pLAYER 2")).toMatch(RegExp(`^${renamed.id}  Player 2 .*\n  in club \\w+  Thursdays\n$`));
  expect(await run("erase", first.id)).toMatchObject({ status: 2, stderr: expect.stringContaining("Player 1") });
  await admin("rename", renamed.id.toUpperCase(), "Ёжик", "Jones");
  await admin("ban", banned.id);
  await admin("erase", erased.id, "--yes");
  await admin("close-table", people[0].state.invitation.link, "--yes");
  await admin("notice", " We restart\n<b>at 9</b>. ");

  const notice = "We restart <b>at 9</b>.";
  await Promise.all([club, clubTable].map((place) => until(place, (state) => state.notice === notice)));
  expect(await (await fetch(`${url}/open-club`)).json()).toMatchObject({ notice });
  expect(closing(await joinClub(url, club.code, first)).state.notice).toBe(notice);
  await until(club, () => nameOf(renamed) === "Ёжик Jones" && !nameOf(erased) && !nameOf(banned));
  expect((await playerOverview(url, renamed)).profile.name).toBe("Ёжик Jones");
  expect(await Promise.all([people[1], seat].map(ended))).toEqual(["table-gone", "signed-out"]);
  expect(await ended(banned.club)).toMatch(/signed-out|not-member/);

  const { key } = banned;
  const attempts = [
    joinClub(url, club.code, { key }),
    hostTable(url, { key, seats: 2 }),
    joinTable(url, seat.code, { key, token: seat.token }),
    updatePlayer(url, { key, name: "Someone else" }),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual(Array(4).fill("banned"));
  expect(await codeOf(joinTable(url, seat.code, { token: seat.token }))).toBe("bad-token");
  expect(await admin()).toBe(
    `Players: 3, of whom banned: 1\nClubs: 1\nTables: 2\nFinished games: 0\nNotice: ${notice}\n`,
  );
  expect((await exportPlayer(url, { key })).bannedAt).toBeGreaterThan(0);
  await admin("unban", banned.id);
  expect((await exportPlayer(url, { key })).bannedAt).toBeNull();
  expect(closing(await joinTable(url, seat.code, { key })).state.seat).toBe(0);
  closing(await joinClub(url, club.code, { key }));

  await admin("ban", banned.id);
  await deletePlayer(url, { key });
  await admin("notice", "--clear");
  await admin("close-club", club.code, "--yes");
  expect(await Promise.all([club, clubTable].map(ended))).toEqual([
    "not-member",
    expect.stringMatching(/table-gone|unseated/),
  ]);
  expect(await admin("totals")).toBe("Players: 2, of whom banned: 0\nClubs: 0\nTables: 1\nFinished games: 0\n");
}
