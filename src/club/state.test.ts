import { expect, test } from "vitest";
import { rateGame } from "./rate.ts";
import { FIRST_SKILL } from "./rating.ts";
import { countGames } from "./results.ts";
import { applyClubEntry, EMPTY_CLUB, memberOf, roundDueAt } from "./state.ts";
import { isFinished, tablesSoFar } from "./tournament.ts";

const after = (state, ...events) => events.reduce((sum, event) => applyClubEntry(sum, { event, at: 1000 }), state);
const join = (id) => ({ kind: "join", profile: { id, name: id, portrait: null } });
const CLUB = after(
  EMPTY_CLUB,
  { kind: "found", id: "club", name: "Club", code: "C", open: false },
  ...[..."abcd"].map(join),
);

/** A table is named by its players, of whom "-" is a bot. */
const playersAt = (code) => [...code].map((id) => (id === "-" ? null : id));
const tables = (...codes) => codes.map((code) => ({ code, players: playersAt(code) }));
const start = (occasion, rounds, ...codes) => ({
  kind: "start",
  occasion,
  settings: { rounds, breakSeconds: 20 },
  tables: tables(...codes),
});

/** The first seat that stayed wins. */
function result(table, gone = "") {
  const seats = playersAt(table).map((id, seat) => ({ id, gone: gone.includes(id), cardsLeft: seat }));
  return { table, entry: 9, at: 500, winner: seats.findIndex((seat) => !seat.gone), seats };
}
const played = (state, ...results) => after(state, { kind: "results", games: countGames(state, results, rateGame) });
const points = ({ standings }) => Object.fromEntries(standings.map(({ id, points }) => [id, points]));

test("a game between people counts for ratings and the season, and one with a bot for neither", () => {
  const state = played(CLUB, result("ab"), result("cd-"));
  expect(state.recentGames.map(({ number, rated }) => [number, rated])).toEqual([
    [2, false],
    [1, true],
  ]);
  expect(state.members.map(({ skill }) => Math.sign(skill.mu - FIRST_SKILL.mu))).toEqual([1, -1, 0, 0]);
  expect(points(state.season)).toEqual({ a: 2, b: 0 });
});

test("a game is still rated when someone leaves it", () => {
  const state = played(CLUB, result("abc", "a"));
  expect(state.members.map(({ games }) => games)).toEqual([1, 1, 1, 0]);
  expect(points(state.season)).toEqual({ a: 0, b: 3, c: 0 });
  expect(memberOf(state, "a").skill.mu).toBeLessThan(memberOf(state, "c").skill.mu);
});

test("games that are counted together give what they give one by one", () => {
  const [first, second] = [result("abc"), result("ba")];
  expect(played(CLUB, first, second).members).toEqual(played(played(CLUB, first), second).members);
});

test("leaving the club and coming back brings no fresh rating", () => {
  const state = played(CLUB, result("ab"));
  const back = after(state, { kind: "depart", id: "b", status: "left" }, join("b"));
  expect(memberOf(back, "b")).toMatchObject({ skill: memberOf(state, "b").skill, games: 1 });
});

test("a round is due a break after its last table, a latecomer joins the standings, and the last round ends the night", () => {
  let state = after(CLUB, start("night", 2, "ab", "c-"), { kind: "flags", id: "d", flags: { sittingOut: true } });
  state = played(state, result("ab"), result("ba"));
  expect(roundDueAt(state)).toBeNull();
  state = played(state, result("c-"));
  expect([roundDueAt(state), points(state.night)]).toEqual([21_000, { a: 2, b: 0, c: 2 }]);
  state = after(state, { kind: "round", occasion: "night", tables: tables("dabc") });
  expect(tablesSoFar(state.night)).toEqual(["ab", "c-", "dabc"].map(playersAt));
  expect([isFinished(state.night), memberOf(state, "d").sittingOut]).toEqual([false, true]);
  state = played(state, result("dabc"));
  expect([isFinished(state.night), roundDueAt(state), points(state.night).d]).toEqual([true, null, 4]);
  expect(memberOf(state, "d").sittingOut).toBe(false);
});

test("a night that is cut short ends with the round that is being played", () => {
  const state = after(CLUB, start("night", 5, "ab"), { kind: "cut-short", occasion: "night" });
  expect([state, played(state, result("ab"))].map(({ night }) => isFinished(night))).toEqual([false, true]);
});

test("whoever is gone at the end of a league game drops out of the league", () => {
  const state = played(after(CLUB, start("league", 2, "abc")), result("abc", "b"));
  expect(state.members.map(({ inLeague }) => inLeague)).toEqual([true, false, true, true]);
});

test("voiding takes back a game's points and its change of rating, and no other game's", () => {
  const first = played(after(CLUB, start("night", 1, "ab")), result("ab"));
  const second = played(first, result("ac"));
  const state = after(second, { kind: "void", game: first.recentGames[0] });
  expect([points(state.night), points(state.season)]).toEqual([
    { a: 0, b: 0 },
    { a: 2, b: 0, c: 0 },
  ]);
  expect(memberOf(state, "b").skill.mu).toBeCloseTo(FIRST_SKILL.mu);
  expect(memberOf(state, "a").skill.mu).toBeCloseTo(FIRST_SKILL.mu + second.recentGames[0].seats[0].change.mu);
  expect(memberOf(state, "c")).toEqual(memberOf(second, "c"));
  expect(state.recentGames.map(({ voided }) => voided)).toEqual([false, true]);
});

test("a new season begins with no standings, and ratings go on", () => {
  const before = played(CLUB, result("ab"));
  const state = after(before, { kind: "close-season" });
  expect([state.season, state.members]).toEqual([
    { number: 2, beganAt: 1000, games: [2, 1], standings: [] },
    before.members,
  ]);
  expect(played(state, result("cd")).season.games).toEqual([2, 2]);
});

test("when the only organiser goes, the member of longest standing steps in, and an erased one loses their name", () => {
  const { members } = after(CLUB, { kind: "depart", id: "a", status: "erased" });
  expect(members.map(({ organiser }) => organiser)).toEqual([false, true, false, false]);
  expect(members[0].name).not.toBe("a");
});
