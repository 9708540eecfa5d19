import { expect, test } from "vitest";
import { ALL_LEARNED } from "../src/bots/belief/styles.ts";
import { Kernel } from "../src/bots/nn/kernel.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import { signatureFor } from "../src/bots/nn/signature.ts";
import { Rng } from "../src/bots/rng.ts";
import { ActionDistribution } from "../src/bots/search/models.ts";
import { makeAction, writeActions } from "../src/rules/action.ts";
import { SEVEN } from "../src/rules/cards.ts";
import { visiblePosition } from "../src/rules/view.ts";
import { viewOfTable } from "../test/positions.ts";
import { longTest } from "../test/sizes.ts";
import { blendStage } from "./blend.ts";
import { Strangers } from "./strangers.ts";
import { Trainer } from "./trainer.ts";

/** Always takes its first action, or its last. */
const taking = (which) => ({
  distribution(position, seat) {
    const choice = new ActionDistribution();
    choice.count = writeActions(position, seat, choice.actions);
    choice.probabilities[which === "first" ? 0 : choice.count - 1] = 1;
    return choice;
  },
});
const chancesOf = ({ probabilities, count }) => [...probabilities.subarray(0, count)];

test("a stranger stops the next player from going out, whatever its policy would do", () => {
  const position = visiblePosition(viewOfTable({ hands: ["7H 9H KH", "2S", "3S 4S"], pile: "2C 3C 4C 5C 6C" }));
  const strangers = new Strangers([taking("last")]);
  strangers.seat(3, new Rng("a"));
  const choice = strangers.distribution(position, 0, ALL_LEARNED);
  expect(choice.actions[chancesOf(choice).indexOf(1)]).toBe(makeAction(SEVEN, 1));
});

test("a seat keeps its stranger through a game, and meets each of them in time", () => {
  const position = visiblePosition(viewOfTable({ hands: ["8H 9H KH", "2S 5S", "3S 4S"], pile: "2C 3C" }));
  const [strangers, rng] = [new Strangers([taking("first"), taking("last")]), new Rng("a")];
  const taken = () => chancesOf(strangers.distribution(position, 0, ALL_LEARNED)).indexOf(1);
  const games = Array.from({ length: 20 }, () => {
    strangers.seat(3, rng);
    return `${taken()} ${taken()}`;
  });
  expect(new Set(games)).toEqual(new Set(["0 0", "2 2"]));
});

longTest("the blend of two strangers favours what either would do", () => {
  const trainer = new Trainer(new Kernel(8 << 20), signatureFor(3).shapes.policy, [8], new Rng("blend"));
  const stranger = new Strangers([taking("first"), taking("last")]);
  const stage = blendStage(3, trainer, 3000, {
    policy: taking("first"),
    imitation: taking("first"),
    stranger,
  });
  for (let epoch = 0; epoch < stage.epochs; epoch++) stage.train(epoch, new Rng(`epoch ${epoch}`));
  const position = visiblePosition(viewOfTable({ hands: ["8H 9H 10H JH KH", "2S 5S", "3S 4S"], pile: "2C 3C" }));
  const [first, ...rest] = chancesOf(new NetworkPolicy(trainer.network).distribution(position, 0, ALL_LEARNED));
  expect(Math.min(first, rest.pop())).toBeGreaterThan(Math.max(...rest));
});
