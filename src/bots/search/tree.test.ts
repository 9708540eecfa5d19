import { expect, test } from "vitest";
import { randomGame } from "../../../test/games.ts";
import { viewOfTable, withUnseenCardsSwapped } from "../../../test/positions.ts";
import { listActions, writeActions } from "../../rules/action.ts";
import { timeline } from "../../rules/game.ts";
import { informationKey } from "../../rules/keys.ts";
import { visiblePosition } from "../../rules/view.ts";
import { ALL_LEARNED } from "../belief/styles.ts";
import { Rng } from "../rng.ts";
import { bundledModels } from "../weights/bundled.ts";
import { EndgameSolver, sureWinner } from "./endgame.ts";
import { ActionDistribution } from "./models.ts";
import { Rollouts } from "./rollouts.ts";
import { Tree } from "./tree.ts";

/** Models that know nothing, so that only the tree can tell one move from another. */
const blind = {
  policy: {
    distribution(position, seat) {
      const choice = new ActionDistribution();
      choice.count = writeActions(position, seat, choice.actions);
      choice.probabilities.fill(1 / choice.count);
      return choice;
    },
  },
  evaluator: {
    canEvaluate: () => true,
    evaluate: (position) =>
      [
        [0.5, 0.5],
        [1, 0],
        [0, 1],
      ][sureWinner(position) + 1],
  },
};

test("with no help from the networks, the tree comes to agree with the solver", () => {
  const verdicts = new Set();
  for (const table of [
    { hands: ["7H 9H KH", "7S 2S 3S AS KS"], pile: "2C 3C 4C 5C 6C" },
    { hands: ["3H 7H 9H QH AH", "7S 4S 10S KS"], pile: "2C" },
    { hands: ["4H 6H 7H JH AH", "7S 7D 5S QS KS AS"], pile: "2C 3C" },
  ]) {
    const position = visiblePosition(viewOfTable(table));
    for (const action of listActions(position, 0)) {
      const rollouts = new Rollouts(position, 0, blind, new Tree(blind.policy, 0, true));
      const results = Array.from({ length: 2000 }, () =>
        rollouts.after(position, ALL_LEARNED, new Rng("a"), 0, action),
      );
      const wins = new EndgameSolver(0, 1e6).winsAfter(position, 0, action);
      verdicts.add(wins);
      expect(results.slice(-200).reduce((sum, each) => sum + each) / 200).toBeCloseTo(Number(wins), 0.5);
    }
  }
  expect(verdicts.size).toBe(2);
});

test.each([2, 3, 4])(
  "with %i players, neither a node nor the policy depends on a card that its seat cannot see",
  (players) => {
    for (const game of timeline(randomGame({ players, seed: "nodes" })).slice(0, 6)) {
      const seat = game.position.turn;
      const seenBy = ({ position }) => [
        informationKey(position, seat, 0),
        bundledModels(players).policy.distribution(position, seat, ALL_LEARNED).probabilities.slice(),
      ];
      const twin = withUnseenCardsSwapped(game, seat);
      expect(seenBy(twin)).toEqual(seenBy(game));
      const rival = (seat + 1) % players;
      expect(informationKey(twin.position, rival, 0)).not.toBe(informationKey(game.position, rival, 0));
    }
  },
);
