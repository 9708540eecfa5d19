import { expect, test } from "vitest";
import { applyClubEntry, EMPTY_CLUB } from "../../club/state.ts";
import { ServiceClock } from "../clock.ts";
import { Presence } from "../presence.ts";
import { departEvent } from "./membership.ts";
import { dueEvent } from "./schedule.ts";

const DAY = 86_400_000;
const daysAgo = (days) => Date.now() - days * DAY;
const after = (state, at, ...events) => events.reduce((sum, event) => applyClubEntry(sum, { event, at }), state);
const join = (id) => ({ kind: "join", profile: { id, name: id, portrait: null } });
const founded = (at) =>
  after(EMPTY_CLUB, at, { kind: "found", id: "club", name: "Club", code: "C", open: false }, ...[..."abc"].map(join));
const withBackAgain = (state, id, at) =>
  after(state, at, departEvent(state, id, "removed"), { kind: "link", code: "D" }, join(id));
const organisers = ({ members }) => members.filter(({ organiser }) => organiser).map(({ id }) => id);
const promotion = (id) => ({ kind: "flags", id, flags: { organiser: true } });

function due(state, here, outage) {
  const clock = new ServiceClock({ isDown: () => false });
  if (outage) clock.addOutage(outage);
  const presence = new Presence(clock.now());
  presence.setLocal({ people: [...here] }, clock.now());
  return dueEvent(state, { now: clock.now(), clock, presence });
}

test("after 14 days without an organiser, the longest-standing member who is here becomes one, and only one does", async () => {
  expect(await due(founded(daysAgo(13.9)), "bc")).toBeNull();
  const state = founded(daysAgo(14.1));
  expect([await due(state, ""), await due(state, "c"), await due(state, "cb")]).toEqual([
    null,
    promotion("c"),
    promotion("b"),
  ]);
  const promoted = after(state, Date.now(), promotion("b"));
  expect([organisers(promoted), await due(promoted, "c")]).toEqual([["a", "b"], null]);
});

test("an organiser's visit is stored once a day, and starts the count again", async () => {
  const state = founded(daysAgo(20));
  const seen = await due(state, "ab");
  expect(seen).toEqual({ kind: "organiser-seen" });
  expect(await due(after(state, daysAgo(0.5), seen), "ab")).toBeNull();
  expect(await due(after(state, daysAgo(13), seen), "b")).toBeNull();
});

test("the time for which the service was down is no absence", async () => {
  expect(await due(founded(daysAgo(20)), "b", { began: daysAgo(10), ended: daysAgo(3) })).toBeNull();
  expect(await due(founded(daysAgo(20)), "b", { began: daysAgo(10), ended: daysAgo(5) })).toEqual(promotion("b"));
});

test("neither a newcomer nor someone who was once removed takes the role from older members", async () => {
  const state = after(withBackAgain(founded(daysAgo(60)), "b", daysAgo(50)), daysAgo(1), join("d"));
  expect([await due(state, "bd"), await due(state, "bcd")]).toEqual([null, promotion("c")]);
  expect(organisers(after(state, Date.now(), departEvent(state, "a", "left")))).toEqual(["c"]);
});

test("someone who was once removed does take over when nobody else is left", () => {
  const state = after(withBackAgain(founded(1), "b", 2), 3, { kind: "depart", id: "c", status: "left" });
  expect(organisers(after(state, 4, departEvent(state, "a", "left")))).toEqual(["b"]);
});

test("an older log, whose departures name no successor, keeps the organiser that it had", () => {
  const state = after(withBackAgain(founded(1), "b", 2), 3, { kind: "depart", id: "a", status: "left" });
  expect(organisers(state)).toEqual(["b"]);
});
