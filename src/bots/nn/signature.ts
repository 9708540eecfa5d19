// What today's features ask of a set of weights. It is found by running them, so nobody has to remember to change it.
import { writeActions } from "../../rules/action.ts";
import { RANKS } from "../../rules/cards.ts";
import { visibilityFor } from "../../rules/counts.ts";
import type { Rules } from "../../rules/house-rules.ts";
import { emptyPosition } from "../../rules/position.ts";
import { viewFor } from "../../rules/view.ts";
import { observationsOf } from "../belief/observations.ts";
import { OPPONENT_OUTPUTS, rankOutput } from "../belief/opponent-model.ts";
import { heuristicAction, MEDIUM, STYLE_COUNT, STYLE_PRIOR } from "../belief/styles.ts";
import { Rng } from "../rng.ts";
import { ActionDistribution } from "../search/models.ts";
import { ActionFeatures, POLICY_OUTPUTS } from "./action-features.ts";
import { encodeObservation } from "./observation-features.ts";
import { probeGame, probePosition } from "./probes.ts";
import { SparseVector } from "./sparse-vector.ts";
import { encodeInformationSet, encodeWorld } from "./state-features.ts";
import { VALUE_OUTPUTS } from "./value.ts";

export type NetworkName = "policy" | "value" | "imitation" | "opponent";

export interface Shape {
  inputs: number;
  outputs: number;
}

export interface Signature {
  /** A hash of what the features and the styles make of some fixed positions and games. */
  fingerprint: string;
  shapes: Record<NetworkName, Shape>;
}

const PROBE_RULES: Rules[] = [{}, { jokers: true, matching: true, jumpIn: true }];
/** Every load pays for these, so they are few. */
const QUICK_PROBES = 16;
/** Enough to notice a change that shows only in a rare position. */
export const THOROUGH_PROBES = 2000;
/** Room for any vector of features. */
const PROBE_INPUTS = 1024;

/** It tries `probes` positions, and up to as many moves of each of two games. */
export function signatureFor(players: number, probes: number = QUICK_PROBES): Signature {
  const rng = new Rng("probe");
  const vector = new SparseVector(new Int32Array(PROBE_INPUTS), new Float32Array(PROBE_INPUTS));
  const choice = new ActionDistribution();
  const features = new ActionFeatures();
  const inputs = { policy: 0, value: 0, opponent: 0 };
  let hash = 0;
  const mix = (word: number): void => {
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash ^= hash >>> 15;
  };
  const mixVector = (network: keyof typeof inputs): void => {
    for (let each = 0; each < vector.count; each++) mix((vector.indexes[each] << 20) + vector.values[each] * 4096);
    inputs[network] = vector.size;
    mix(vector.size);
  };

  for (const share of STYLE_PRIOR) mix(share * 4096);
  for (let probe = 0; probe < probes; probe++) {
    const position = probePosition(players, rng);
    const { turn } = position;
    const seat = probe % 4 === 0 ? rng.below(players) : turn;
    const styles = Array.from({ length: players }, () => rng.below(STYLE_COUNT));
    encodeWorld(position, styles, vector);
    mixVector("value");
    const others = visibilityFor(position, seat);
    encodeInformationSet(position, seat, others, styles, vector);
    mixVector("policy");
    choice.count = writeActions(position, seat, choice.actions);
    features.encode(position, seat, others, choice);
    for (let index = 0; index < choice.count; index++) mix(features.traits[index] * 64 + features.kinds[index]);
    for (let style = MEDIUM; style < STYLE_COUNT; style++) mix(heuristicAction(style, position, turn, rng.fraction()));
  }
  for (const rules of PROBE_RULES) {
    const view = viewFor(probeGame(players, rules, probes, rng), null);
    const scratch = emptyPosition(players, view.rules);
    for (const observation of observationsOf(view)) {
      encodeObservation(observation, scratch, vector);
      mixVector("opponent");
      mix(rankOutput(observation, rng.below(STYLE_COUNT), rng.below(RANKS.length)));
    }
  }

  const policy = { inputs: inputs.policy, outputs: POLICY_OUTPUTS };
  const value = { inputs: inputs.value, outputs: VALUE_OUTPUTS };
  const opponent = { inputs: inputs.opponent, outputs: OPPONENT_OUTPUTS };
  return { fingerprint: (hash >>> 0).toString(16), shapes: { policy, value, imitation: policy, opponent } };
}
