import { join } from "node:path";
import { expect, test } from "vitest";
import { Kernel } from "../src/bots/nn/kernel.ts";
import { loadModels } from "../src/bots/nn/load.ts";
import { Rng } from "../src/bots/rng.ts";
import { longTest } from "../test/sizes.ts";
import { tempFolder } from "../test/temp-folder.ts";
import { trainNetworks } from "./networks.ts";
import { runStage, watchingStage } from "./stage.ts";
import { pack, Trainer } from "./trainer.ts";

test("a stage that is stopped goes on from its checkpoint, to the weights of one that is not", () => {
  function train(file, stop) {
    const trainer = new Trainer(new Kernel(1 << 20), { inputs: 1, outputs: 1 }, [8], new Rng("first"));
    const activations = trainer.network.newActivations();
    const stage = watchingStage(trainer, { games: 20, gamesABatch: 2, rate: 0.01 }, (rng) => {
      activations.inputs.clear();
      activations.inputs.scalar(rng.fraction());
      trainer.delta[0] = 1 - trainer.network.forward(activations)[0];
      trainer.backpropagate(activations);
    });
    const epochs = [];
    runStage(stage, "seed", file, (done) => {
      if (done === stop) throw new Error("stopped");
      epochs.push(done);
    });
    return { epochs, weights: pack(trainer.network) };
  }
  const [unbroken, broken] = [0, 1].map(() => join(tempFolder(), "checkpoint"));
  expect(() => train(broken, 7)).toThrow("stopped");
  expect(train(broken)).toEqual({ epochs: [8, 9, 10], weights: train(unbroken).weights });
});

const RUNS = [
  { players: 2, length: 0.001, stops: ["imitation 1", "self-play 3", "self-play 9", "opponent 4"], rest: "opponent 5" },
  { players: 4, length: 0.0005, stops: ["among-strangers 1", "blend 3"], rest: "blend 4" },
];

for (const each of RUNS) {
  longTest(`a run for ${each.players} that is stopped again and again gives the weights of one that is not`, () => {
    const run = { players: each.players, length: each.length, seed: "test" };
    const whole = trainNetworks({ ...run, checkpoints: tempFolder(), onProgress() {} });
    expect(() => loadModels(whole)).not.toThrow();

    const checkpoints = tempFolder();
    for (const stop of each.stops) {
      const onProgress = (stage, done) => {
        if (`${stage} ${done}` === stop) throw new Error(stop);
      };
      expect(() => trainNetworks({ ...run, checkpoints, onProgress })).toThrow(stop);
    }
    const left = [];
    const onProgress = (stage, done) => left.push(`${stage} ${done}`);
    expect(trainNetworks({ ...run, checkpoints, onProgress })).toEqual(whole);
    expect(left[0]).toBe(each.rest);
  });
}

test.each([[[8]], [[16, 24]], [[40, 56, 8]]])("the gradient through layers of %j is the output's slope", (hidden) => {
  const rng = new Rng("gradient");
  const trainer = new Trainer(new Kernel(1 << 20), { inputs: 7, outputs: 3 }, hidden, rng);
  const { network, delta, state } = trainer;
  const activations = network.newActivations();
  for (const value of [1, 0, -0.5, 2, 0, 0, 0.25]) activations.inputs.scalar(value);
  const score = () => network.forward(activations)[0] - 2 * activations.output[2];
  const level = score();
  delta.set([1, 0, -2]);
  trainer.backpropagate(activations);
  expect(delta.every((each) => each === 0)).toBe(true);

  const [weights, gradients] = state;
  const STEP = 2 ** -10;
  for (const [index, weight] of weights.entries()) {
    // A rectifier may bend on one side.
    const errors = [STEP, -STEP].map((step) => {
      weights[index] = weight + step;
      return Math.abs((score() - level) / step - gradients[index]);
    });
    weights[index] = weight;
    expect(Math.min(...errors)).toBeLessThan(0.0005);
  }
});

test("training learns what no single layer can", () => {
  const trainer = new Trainer(new Kernel(1 << 20), { inputs: 2, outputs: 1 }, [16, 16], new Rng("either"));
  const activations = trainer.network.newActivations();
  function errorOn(bits) {
    activations.inputs.clear();
    for (const bit of [bits & 1, bits >> 1]) activations.inputs.scalar(bit);
    return Number(bits === 1 || bits === 2) - trainer.network.forward(activations)[0];
  }
  for (let step = 0; step < 2000; step++) {
    trainer.delta[0] = errorOn(step % 4);
    trainer.backpropagate(activations);
    if (step % 4 === 3) trainer.update(0.01);
  }
  for (const bits of [0, 1, 2, 3]) expect(errorOn(bits)).toBeCloseTo(0, 1);
});
