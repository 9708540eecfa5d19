import { expect, test } from "vitest";
import { randomGame } from "../../test/games.ts";
import { outcomeFor } from "../rules/ending.ts";
import { winnerOf } from "../rules/game.ts";
import { cardsLeft } from "../rules/position.ts";
import { packGame, unpackGame } from "../rules/record/link.ts";
import { narration } from "../text/en/shared/narration.ts";
import { matchFromRecord, matchRecord, resign, resultOf, startMatch, stateFor } from "./match.ts";
import { awaitsViewer, endingOf, seatOnTurn } from "./table.ts";

const players = ["Ada", "Ben", "Cy"].map((name) => ({ name, bot: null }));
const match = startMatch({ players, rules: {}, dealer: 2, seed: "standing", botSeed: "" });
const outcomes = (state) => players.map((_, seat) => outcomeFor(endingOf(state), seat));

test("the table waits for the seat on turn, until its move is on its way", () => {
  expect([0, 1, null].map((viewer) => awaitsViewer(stateFor(match, viewer)))).toEqual([true, false, false]);
  const state = stateFor(match, 0);
  expect(awaitsViewer({ ...state, pending: state.view.legalMoves[0] })).toBe(false);
  expect(endingOf(state)).toBeNull();
});

test("when all but one give up, that one has won and nobody is on turn", () => {
  const state = stateFor(resign(resign(match, 1), 2), 0);
  expect(outcomes(state)).toEqual(["won", "gaveUp", "gaveUp"]);
  expect(seatOnTurn(state)).toBeNull();
  expect(awaitsViewer(state)).toBe(false);
});

test("a stand-in that goes out wins for nobody", () => {
  const game = randomGame({ players: 3, seed: "standing" });
  const seat = winnerOf(game);
  const state = stateFor({ ...match, game, resigned: [seat] }, null);
  expect(endingOf(state)).toEqual({ winner: null, passedOver: seat, resigned: [seat] });
  expect(outcomes(state).toSorted()).toEqual(["gaveUp", "lost", "lost"]);
});

const played = { ...match, game: randomGame({ players: 3, seed: "standing" }) };
const wentOut = winnerOf(played.game);

test.each([
  ["gave up", { resigned: [wentOut], clubScoring: { absent: [] } }],
  ["was absent", { clubScoring: { absent: [wentOut] } }],
])("at a club's table, a seat that %s is passed over, also in the record and its link", (_, gone) => {
  const cards = (seat) => cardsLeft(played.game.position, seat);
  const [winner] = [0, 1, 2].filter((seat) => seat !== wentOut).sort((one, other) => cards(one) - cards(other));
  const linked = matchFromRecord(unpackGame(packGame(matchRecord({ ...played, ...gone }))));
  expect(resultOf(linked)).toEqual({ winner, passedOver: wentOut });
  expect(narration.ending(endingOf(stateFor(linked, null)), (seat) => players[seat])).toEqual({
    heading: `${players[winner].name} wins!`,
    reason: `${players[wentOut].name} left, so the win goes to ${players[winner].name}, who had the fewest cards.`,
  });
});

test.each(
  [true, null, "Swiss", [wentOut], { absent: ["Ada"] }, { absent: [wentOut, 7] }, { absent: [wentOut], fine: 5 }].map(
    (own) => [own],
  ),
)("a user's own field clubScoring: %j changes nothing and is kept", (clubScoring) => {
  const source = { ...matchRecord(played), clubScoring };
  const read = matchFromRecord(source);
  expect(resultOf(read)).toEqual({ winner: wentOut });
  expect(matchRecord({ ...read, source }).clubScoring).toEqual(clubScoring);
});
