import { expect, test } from "vitest";
import { actionTarget, offersChoice, randomAction, stepAction } from "../../rules/action.ts";
import { createGame } from "../../rules/game.ts";
import { clonePosition, NONE } from "../../rules/position.ts";
import { ALL_LEARNED, LEARNED, MEDIUM, STRAYING } from "../belief/styles.ts";
import { leaderAgainst } from "../heuristic/race.ts";
import { Rng } from "../rng.ts";
import { sureWinner } from "../search/endgame.ts";
import { RolloutPolicy } from "../search/rollout-policy.ts";
import { bundledModels } from "../weights/bundled.ts";

test.each([3, 4])("with %i players, one who cannot win fires at the leader, and not at random", (players) => {
  const models = bundledModels(players);
  const [table, rng] = [new RolloutPolicy(models), new Rng("manners")];
  const atLeader = [];
  for (let deal = 0; deal < 500; deal++) {
    const position = clonePosition(createGame({ players, seed: `manners ${deal}` }).position);
    while (sureWinner(position) === NONE) {
      const { turn } = position;
      const hopeless = offersChoice(position) && models.evaluator.evaluate(position, ALL_LEARNED)[turn] < 0.005;
      const action = table.action(position, turn, rng.fraction());
      if (hopeless && actionTarget(action) !== NONE)
        atLeader.push(actionTarget(action) === leaderAgainst(position, turn));
      stepAction(position, turn, action);
    }
  }
  expect(atLeader.length).toBeGreaterThan(50);
  expect(atLeader.filter(Boolean).length / atLeader.length).toBeGreaterThan(0.85);
});

test("among three who play at random, the policy wins clearly more than medium does", () => {
  const [table, rng] = [new RolloutPolicy(bundledModels(4)), new Rng("loose")];
  const openings = Array.from({ length: 1500 }, (_, deal) => createGame({ players: 4, seed: `loose ${deal}` }));
  function shareOf(own) {
    let wins = 0;
    for (let seat = 0; seat < 4; seat++) {
      table.styles = Array(4).fill(STRAYING.at(-2)).with(seat, own);
      for (const opening of openings) {
        const position = clonePosition(opening.position);
        while (sureWinner(position) === NONE) {
          const [turn, roll] = [position.turn, rng.fraction()];
          stepAction(
            position,
            turn,
            turn === seat ? table.action(position, turn, roll) : randomAction(position, turn, roll),
          );
        }
        if (sureWinner(position) === seat) wins++;
      }
    }
    return wins / openings.length / 4;
  }
  expect(shareOf(LEARNED)).toBeGreaterThan(shareOf(MEDIUM) + 0.02);
});
