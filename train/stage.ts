// Runs one stage of training, with a checkpoint after each epoch. Stopping and resuming changes no bit of the result.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { Rng } from "../src/bots/rng.ts";
import type { Trainer } from "./trainer.ts";

export interface Stage {
  epochs: number;
  /** Everything that one epoch hands on to the next. */
  state: Float32Array[];
  train(epoch: number, rng: Rng): void;
}

const WATCHING_EPOCHS = 10;

/** A stage in which one network learns from games that others play, at a rate that falls to almost nothing. */
export function watchingStage(
  trainer: Trainer,
  { games, gamesABatch, rate }: { games: number; gamesABatch: number; rate: number },
  watchGame: (rng: Rng) => void,
): Stage {
  const batches = Math.ceil(games / WATCHING_EPOCHS / gamesABatch);
  return {
    epochs: WATCHING_EPOCHS,
    state: trainer.state,
    train(epoch, rng) {
      for (let batch = 0; batch < batches; batch++) {
        for (let game = 0; game < gamesABatch; game++) watchGame(rng);
        trainer.update(rate * (1.01 - (epoch + batch / batches) / WATCHING_EPOCHS));
      }
    },
  };
}

interface Checkpoint {
  epochsDone: number;
  state: Float32Array[];
}

/** `seed` and `file` must differ for every stage and setting. */
export function runStage(stage: Stage, seed: string, file: string, onEpoch: (done: number) => void): void {
  const saved: Checkpoint = existsSync(file) ? deserialize(readFileSync(file)) : { epochsDone: 0, state: [] };
  for (const [index, array] of saved.state.entries()) stage.state[index].set(array);
  for (let epoch = saved.epochsDone; epoch < stage.epochs; epoch++) {
    stage.train(epoch, new Rng(`${seed}/${epoch}`));
    const checkpoint: Checkpoint = { epochsDone: epoch + 1, state: stage.state };
    writeFileSync(`${file}.part`, serialize(checkpoint), { flush: true });
    renameSync(`${file}.part`, file);
    onEpoch(epoch + 1);
  }
}
