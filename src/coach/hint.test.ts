import { expect, test } from "vitest";
import { botGame, TABLES } from "../../test/games.ts";
import { viewOfTable } from "../../test/positions.ts";
import { everyNth, LONG, sized } from "../../test/sizes.ts";
import {
  createBot,
  createGame,
  explain,
  hintFor,
  legalMoves,
  play,
  RANKS,
  rankOf,
  reasonText,
  viewFor,
  weighMoves,
  winnerOf,
} from "../index.ts";
import { timeline } from "../rules/game.ts";
import { openHands } from "../rules/view.ts";
import { hintFor as trustingHint } from "./hint.ts";

const height = (card) => RANKS.indexOf(rankOf(card));
const held = ({ handCount, stockCount }) => handCount + stockCount;

/** Each reason restated through the public API, and checked against the real cards. */
function isTrue({ move, reason }, game, view) {
  const liveSeven = view.legalMoves.some(({ target }) => target !== undefined);
  if (move === null) return reason.code === "keep-seven" && liveSeven;
  const after = play(game, move);
  const { blast } = viewFor(after, null).history.at(-1);
  const lower = view.legalMoves.filter(({ card }) => height(card) < height(move.card));
  const next = (view.seat + 1) % view.seats.length;
  const blastIsRight = () => blast.target === reason.target && blast.count === reason.sends;
  switch (reason.code) {
    case "only-move":
      return (
        view.turn === view.seat &&
        view.legalMoves.every((each) => height(each.card) === height(move.card) && each.target === move.target)
      );
    case "goes-out":
      return winnerOf(after) === view.seat;
    case "sure-win":
      // The proof itself is tested against minimax.
      return view.deckCount === 0;
    case "stop-rival":
      return blastIsRight() && reason.cards === held(view.seats[reason.target]) && reason.cards <= 3;
    case "hit-leader":
      return (
        blastIsRight() &&
        view.seats.every((each, seat) => seat === view.seat || held(each) >= held(view.seats[reason.target]))
      );
    case "send-pile":
      return blastIsRight();
    case "keep-seven":
      return liveSeven && move.target === undefined;
    case "force-penalty":
      return (
        reason.seat === next &&
        legalMoves(after, next).every(({ card }) => explain(viewFor(after, next), card).effect === "penalty")
      );
    case "lowest-card":
      return lower.length === 0;
    case "save-seven":
      return view.pile.length < 5 && lower.length > 0 && lower.every(({ card }) => rankOf(card) === "7");
    case "tops-known":
      return reason.seat === next && view.known[next].hand.every((card) => height(card) <= height(move.card));
    case "raise": {
      const rivals = openHands(after).flatMap(({ hand, stock }, seat) =>
        seat === view.seat ? [] : [...hand, ...stock],
      );
      return lower.length > 0 && rivals.filter((card) => height(card) > height(move.card)).length <= reason.beaters;
    }
  }
}

test("every reason is true of its position", LONG, () => {
  const codes = new Set();
  for (const table of everyNth(
    5,
    TABLES.filter((_, index) => index % 8 === 0 || index % 8 === 7),
  )) {
    const whole = botGame({ ...table, seed: "hints" }, Array(table.players).fill(createBot("medium")));
    for (const game of timeline(whole)) {
      for (let seat = 0; seat < table.players; seat++) {
        const view = viewFor(game, seat);
        const hint = hintFor(view, { effort: 0.01 });
        expect(hint === null).toBe(view.legalMoves.length === 0);
        if (hint === null) continue;
        expect(isTrue(hint, game, view), JSON.stringify([table, game.moveCount, hint])).toBe(true);
        expect(reasonText(hint.reason, ["Ann", "Bo", "Cy", "Di"])).toMatch(/^[A-Z](?!.*undefined).+\.$/);
        codes.add(hint.reason.code);
      }
    }
  }
  expect(codes.size).toBeGreaterThanOrEqual(sized(7, 10));
});

test("a hint is the first option with the same seed", () => {
  for (const players of [2, 3, 4]) {
    const view = viewFor(createGame({ players, dealer: 0, seed: "same" }), 1);
    expect(hintFor(view, { seed: "coach" }).move).toEqual(weighMoves(view, { seed: "coach" })[0].move);
  }
});

test("a forced win is called one", () => {
  const view = viewOfTable({ hands: ["7H 9H KH", "7S 2S 3S AS KS"], pile: "2C 3C 4C 5C 6C" });
  expect(trustingHint(view).reason).toEqual({ code: "sure-win" });
});
