import { expect, test } from "vitest";
import { createGame, turnOf, viewFor } from "../../index.ts";
import { LEARNED, MEDIUM, STYLE_PRIOR } from "../belief/styles.ts";
import { bundledModels } from "../weights/bundled.ts";
import { weighActions } from "./chances.ts";

/** The best chance when every rollout ends level, and the rival is surely of this style. */
function levelChanceAgainst(style) {
  const game = createGame({ players: 2, seed: "level" });
  const outputs = STYLE_PRIOR.map((_, each) => (each === style ? 30 : 0));
  const models = {
    ...bundledModels(2),
    evaluator: { canEvaluate: () => true, evaluate: () => [0.5, 0.5] },
    opponentModel: { evidence: ({ seats }) => seats.map(() => [{ move: -1, outputs }]) },
  };
  return weighActions(viewFor(game, turnOf(game)), { seed: "", effort: 0.002, telling: 0.05 }, models)[0].chance;
}

test("level rollouts mean a level game against medium, and less against a rival who thinks", () => {
  expect(levelChanceAgainst(MEDIUM)).toBeCloseTo(0.5);
  expect(levelChanceAgainst(LEARNED)).toBeCloseTo(0.31);
});
