import { expect, test } from "vitest";
import { RULE_SETS } from "../../../test/games.ts";
import { listActions, stepAction } from "../../rules/action.ts";
import { cardId, fullPack } from "../../rules/cards.ts";
import { legalRanks } from "../../rules/core.ts";
import { addCard, addToPile, clonePosition, emptyPosition, handAt, NONE, nextSeat } from "../../rules/position.ts";
import { seededDraw, shuffle } from "../../rules/random.ts";
import { EndgameSolver } from "./endgame.ts";

/** Minimax for seat 0 with no memory, shortcuts or limit. */
function wins(position, mover, action) {
  const after = clonePosition(position);
  if (action !== NONE) stepAction(after, mover, action);
  if (after.winner !== NONE) return after.winner === 0;
  let next = nextSeat(after, action === NONE ? mover : after.turn);
  while (legalRanks(after, next) === 0) next = nextSeat(after, next);
  return listActions(after, next)[next === 0 ? "some" : "every"]((reply) => wins(after, next, reply));
}

test.each(RULE_SETS.filter(({ jokers }) => !jokers))("the solver agrees with plain minimax: %j", (rules) => {
  const draw = seededDraw("endgames");
  const verdicts = new Set();
  for (let trial = 0; trial < 300; trial++) {
    const position = emptyPosition(2 + (trial % 2), rules);
    // Few ranks, so that sevens and matches are common.
    const cards = shuffle(fullPack(false).slice(12, 32), draw).map(cardId);
    for (let count = draw(7); count > 0; count--) addToPile(position, cards.pop());
    for (let seat = 0; seat < position.players; seat++) {
      for (let count = 1 + draw(rules.matching ? 2 : 4); count > 0; count--)
        addCard(position, handAt(seat), cards.pop());
    }
    position.turn = 0;
    for (const action of listActions(position, 0)) {
      const expected = wins(position, 0, action);
      verdicts.add(expected);
      expect(new EndgameSolver(0, 1e6).winsAfter(position, 0, action)).toBe(expected);
      // Giving up early may lose a proof, but must never invent one.
      if (!expected) expect(new EndgameSolver(0, 3).winsAfter(position, 0, action)).toBe(false);
    }
  }
  expect(verdicts.size).toBe(2);
});
