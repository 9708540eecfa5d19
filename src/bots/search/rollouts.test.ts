import { expect, test } from "vitest";
import { viewOfTable } from "../../../test/positions.ts";
import { cardsLeft } from "../../rules/position.ts";
import { visiblePosition } from "../../rules/view.ts";
import { LEARNED, MEDIUM } from "../belief/styles.ts";
import { Rng } from "../rng.ts";
import { bundledModels } from "../weights/bundled.ts";
import { Rollouts } from "./rollouts.ts";

/** Lays its lowest card, wastes sevens, and fires once the leader has three cards. */
const CARELESS = MEDIUM + 2;

/** The share of rollouts in which the first seat's live seven goes to the leader on its left. */
function shareAtLeader(style, rivals) {
  const position = visiblePosition(viewOfTable({ hands: ["7H 7D", "2S 3S", ...rivals], pile: "2C 3C 4C 5C 6C" }));
  const evaluator = { canEvaluate: ({ turn }) => turn === 1, evaluate: (after) => [Number(cardsLeft(after, 1) > 2)] };
  const rollouts = new Rollouts(position, 0, { ...bundledModels(position.players), evaluator });
  const hits = Array.from({ length: 600 }, (_, luck) => {
    return rollouts.from(position, [style, LEARNED, LEARNED, LEARNED], new Rng(`luck ${luck}`))[0];
  });
  return hits.filter(Boolean).length / hits.length;
}

test("a careless rival is expected to aim at anyone with four players, and mostly at the leader with three", () => {
  expect(shareAtLeader(CARELESS, ["4S 5S 6S", "4D 5D 6D"])).toBeCloseTo(1 / 3, 1);
  expect(shareAtLeader(CARELESS, ["4S 5S 6S"])).toBeGreaterThan(0.7);
  expect(shareAtLeader(MEDIUM, ["4S 5S 6S", "4D 5D 6D"])).toBe(1);
});
