// Trains the networks of one table size. Each stage meets the networks before it as they will be stored.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expectsNoAim } from "../src/bots/belief/styles.ts";
import { Kernel } from "../src/bots/nn/kernel.ts";
import { unpack, type Weights } from "../src/bots/nn/load.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import { type NetworkName, signatureFor, THOROUGH_PROBES } from "../src/bots/nn/signature.ts";
import { Rng } from "../src/bots/rng.ts";
import type { Policy } from "../src/bots/search/models.ts";
import { hashText } from "../src/rules/random.ts";
import { blendStage } from "./blend.ts";
import { AMONG_STRANGERS, AMONG_STRAYING, type Course, FROM_NOTHING, STRANGERS } from "./courses.ts";
import { imitationStage } from "./imitation.ts";
import { opponentStage } from "./opponent-model.ts";
import { type Rivals, SelfPlay } from "./self-play.ts";
import { runStage, type Stage } from "./stage.ts";
import { Strangers } from "./strangers.ts";
import { pack, Trainer } from "./trainer.ts";

const HIDDEN_WIDTHS: Record<NetworkName, number[]> = {
  imitation: [24, 16],
  policy: [96, 64, 32],
  value: [128, 64, 32],
  opponent: [48, 24],
};

/** Of each stranger's two networks. */
const STRANGER_WIDTHS = [64, 32];
const BLEND_WIDTHS = [48, 24];

/** For 2, 3 and 4 players. */
const ROLLOUT_CHOICES = [20_000, 45_000, 60_000];
const OPPONENT_GAMES = 150_000;
const BLEND_GAMES = 120_000;

/** Each course keeps the activations of a whole game, and one under house rules can last for thousands of moves. */
const KERNEL_BYTES = 1 << 30;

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
  const newTrainer = (network: NetworkName, widths = HIDDEN_WIDTHS[network], name: string = network): Trainer =>
    new Trainer(kernel, shapes[network], widths, new Rng(`${seed}/${players}/${name}`));
  const stored = ({ network }: Trainer): Policy => new NetworkPolicy(unpack(kernel, pack(network)));
  // A checkpoint serves only a run with the same settings.
  const settings = hashText(JSON.stringify([seed, length, thoroughFingerprint, HIDDEN_WIDTHS])).slice(0, 8);
  mkdirSync(checkpoints, { recursive: true });
  const run = (name: string, stage: Stage): void =>
    runStage(stage, `${seed}/${players}/${name}`, join(checkpoints, `${players}-${settings}-${name}`), (done) =>
      onProgress(name, done, stage.epochs),
    );
  const selfPlay = (name: string, policy: Trainer, value: Trainer, rivals: Rivals, course: Course): void =>
    run(name, new SelfPlay(players, policy, value, rivals, { ...course, games: course.games * length }));

  const imitator = newTrainer("imitation");
  run("imitation", imitationStage(players, imitator, ROLLOUT_CHOICES[players - 2] * length));
  const imitation = stored(imitator);

  const [actor, critic] = [newTrainer("policy"), newTrainer("value")];
  selfPlay("self-play", actor, critic, { imitation }, FROM_NOTHING);

  const reader = newTrainer("opponent");
  const readPlayers = (strangers?: Strangers): void =>
    run("opponent", opponentStage(players, reader, OPPONENT_GAMES * length, stored(actor), { imitation, strangers }));
  function packed(): Weights {
    const [policy, value, opponent] = [actor, critic, reader].map(({ network }) => pack(network));
    return { players, fingerprint, thoroughFingerprint, policy, value, imitation: pack(imitator.network), opponent };
  }
  // Habits matter only where a third player can profit by them.
  if (players === 2) {
    readPlayers();
    return packed();
  }

  const members = STRANGERS.map((course, index) => {
    const name = `stranger-${index + 1}`;
    const policy = newTrainer("policy", STRANGER_WIDTHS, `${name}/policy`);
    selfPlay(name, policy, newTrainer("value", STRANGER_WIDTHS, `${name}/value`), { imitation }, course);
    return stored(policy);
  });
  const strangers = new Strangers(members);
  selfPlay("among-strangers", actor, critic, { imitation, strangers }, AMONG_STRANGERS);
  const blend = newTrainer("policy", BLEND_WIDTHS, "blend");
  run(
    "blend",
    blendStage(players, blend, BLEND_GAMES * length, { policy: stored(actor), imitation, stranger: strangers }),
  );
  readPlayers(new Strangers([stored(actor), ...members]));
  if (expectsNoAim(players)) selfPlay("among-straying", actor, critic, { imitation, strangers }, AMONG_STRAYING);
  return { ...packed(), stranger: pack(blend.network) };
}
