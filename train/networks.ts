// Trains the four networks of one table size. Each stage meets the networks before it as they will be stored.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kernel } from "../src/bots/nn/kernel.ts";
import { unpack, type Weights } from "../src/bots/nn/load.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import { type NetworkName, signatureFor, THOROUGH_PROBES } from "../src/bots/nn/signature.ts";
import { Rng } from "../src/bots/rng.ts";
import { RolloutPolicy } from "../src/bots/search/rollout-policy.ts";
import { hashText } from "../src/rules/random.ts";
import { imitationStage } from "./imitation.ts";
import { opponentStage } from "./opponent-model.ts";
import { SelfPlay } from "./self-play.ts";
import { runStage, type Stage } from "./stage.ts";
import { pack, Trainer } from "./trainer.ts";

const HIDDEN_WIDTHS: Record<NetworkName, number[]> = {
  imitation: [24, 16],
  policy: [96, 64, 32],
  value: [128, 64, 32],
  opponent: [48, 24],
};

// Each list is for 2, 3 and 4 players.
const ROLLOUT_CHOICES = [20_000, 45_000, 60_000];
const SELF_PLAY_GAMES = [2_400_000, 2_400_000, 2_400_000];
const OPPONENT_GAMES = 150_000;

/** Self-play keeps the activations of a whole game, and one under house rules can last for thousands of moves. */
const KERNEL_BYTES = 256 << 20;

export interface Run {
  players: number;
  /** Scales every stage. */
  length: number;
  seed: string;
  /** The folder for checkpoints. */
  checkpoints: string;
  onProgress(stage: string, done: number, epochs: number): void;
}

export function trainNetworks({ players, length, seed, checkpoints, onProgress }: Run): Weights {
  const { fingerprint, shapes } = signatureFor(players);
  const thoroughFingerprint = signatureFor(players, THOROUGH_PROBES).fingerprint;
  const kernel = new Kernel(KERNEL_BYTES);
  const [imitator, actor, critic, reader] = (["imitation", "policy", "value", "opponent"] as const).map(
    (name) => new Trainer(kernel, shapes[name], HIDDEN_WIDTHS[name], new Rng(`${seed}/${players}/${name}`)),
  );
  // A checkpoint serves only a run with the same settings.
  const settings = hashText(JSON.stringify([seed, length, thoroughFingerprint, HIDDEN_WIDTHS])).slice(0, 8);
  mkdirSync(checkpoints, { recursive: true });
  const run = (name: string, stage: Stage): void =>
    runStage(stage, `${seed}/${players}/${name}`, join(checkpoints, `${players}-${settings}-${name}`), (done) =>
      onProgress(name, done, stage.epochs),
    );

  run("imitation", imitationStage(players, imitator, ROLLOUT_CHOICES[players - 2] * length));
  const imitation = pack(imitator.network);
  const imitating = new NetworkPolicy(unpack(kernel, imitation));

  run("self-play", new SelfPlay(players, actor, critic, imitating, SELF_PLAY_GAMES[players - 2] * length));
  const policy = pack(actor.network);

  const styles = new RolloutPolicy({ policy: new NetworkPolicy(unpack(kernel, policy)), imitation: imitating });
  run("opponent", opponentStage(players, reader, OPPONENT_GAMES * length, styles));
  const [value, opponent] = [pack(critic.network), pack(reader.network)];
  return { players, fingerprint, thoroughFingerprint, policy, value, imitation, opponent };
}
