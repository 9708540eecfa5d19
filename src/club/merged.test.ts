import fc from "fast-check";
import { expect, test } from "vitest";
import { mergedClub } from "./merged.ts";
import { rateGame } from "./rate.ts";
import { countGames } from "./results.ts";
import { applyClubEntry, EMPTY_CLUB, memberOf } from "./state.ts";
import { sharedView, viewOfClub } from "./view.ts";

const after = (state, ...events) => events.reduce((sum, event) => applyClubEntry(sum, { event, at: 1000 }), state);
const profile = (id) => ({ id, name: id, portrait: null });
const merge = (formerId, presentId) => ({ kind: "merge", formerId, profile: profile(presentId) });
const undo = (formerId) => ({ kind: "undo-merge", formerId, restores: true });
const viewOf = (state) => viewOfClub(sharedView(state, { here: new Set(), tables: [], delays: {} }), 0);

/** One person is a, b and c in turn. The others are x, y and z. */
const CLUB = after(
  EMPTY_CLUB,
  { kind: "found", id: "club", name: "Club", code: "C", open: false },
  ...[..."xyzabc"].map((id) => ({ kind: "join", profile: profile(id) })),
  { kind: "flags", id: "a", flags: { organiser: true } },
  { kind: "start", occasion: "night", settings: { rounds: 99, breakSeconds: 0 }, tables: [] },
);

const games = fc.array(
  fc.record({
    player: fc.constantFrom(..."abc"),
    rivals: fc.shuffledSubarray([..."xyz", null], { minLength: 1, maxLength: 3 }),
    winner: fc.nat(1),
    cardsLeft: fc.nat(20),
  }),
  { maxLength: 12 },
);

/** Each game is a round of the night. */
const play = (club, played) =>
  played.reduce((before, { player, rivals, winner, cardsLeft }) => {
    const [code, players] = [`${before.gameCount}`, [player, ...rivals]];
    const state = after(before, { kind: "round", occasion: "night", tables: [{ code, players }] });
    const seats = players.map((id, seat) => ({ id, gone: false, cardsLeft: seat === winner ? 0 : cardsLeft }));
    const result = { table: code, entry: 1, at: 500, winner, seats };
    return after(state, { kind: "results", games: countGames(state, [result], rateGame) });
  }, club);

const playedBy = (player, played) => played.map((game) => ({ ...game, player }));
const SEEDED = { seed: 25, numRuns: 100 };

test("merging and then undoing, in either order, restores all that members see", () => {
  fc.assert(
    fc.property(games, fc.shuffledSubarray([..."ab"], { minLength: 2 }), (played, order) => {
      const before = play(CLUB, played);
      const merged = after(before, merge("a", "b"), merge("b", "c"));
      expect(viewOf(after(merged, ...order.map(undo)))).toEqual(viewOf(before));
    }),
    SEEDED,
  );
});

test("after a chain of merges the standings are those of one player who played every game", () => {
  fc.assert(
    fc.property(games, (played) => {
      const merged = viewOf(after(play(CLUB, played), merge("a", "b"), merge("b", "c")));
      const single = viewOf(play(CLUB, playedBy("c", played)));
      const figures = ({ night, season, recentGames }) => [
        night.standings,
        season.standings,
        recentGames.map(({ seats }) => seats.map(({ id }) => id)),
      ];
      expect(figures(merged)).toEqual(figures(single));
    }),
    SEEDED,
  );
});

test("a merged player is rated as if they had never been away, and undoing leaves each their own games", () => {
  fc.assert(
    fc.property(games, games, (earlier, later) => {
      const before = play(CLUB, playedBy("a", earlier));
      const merged = play(after(before, merge("a", "b")), playedBy("b", later));
      const [returned, stayed] = [memberOf(mergedClub(merged), "b"), memberOf(play(before, playedBy("a", later)), "a")];
      expect(returned.skill.mu).toBeCloseTo(stayed.skill.mu, 6);
      expect(returned).toMatchObject({ games: stayed.games, organiser: false });
      expect(memberOf(mergedClub(after(merged, undo("a"))), "a")).toEqual(memberOf(before, "a"));
    }),
    SEEDED,
  );
});
