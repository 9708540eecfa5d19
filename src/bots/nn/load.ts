// From stored weights to the models that a search is given.
import { DetonatorError } from "../../rules/errors.ts";
import type { Models } from "../search/models.ts";
import { LANES, MAX_LAYER_WEIGHTS, type Network } from "./network.ts";
import { NetworkOpponentModel } from "./opponent.ts";
import { NetworkPolicy } from "./policy.ts";
import { type NetworkName, type Shape, signatureFor } from "./signature.ts";
import { NetworkEvaluator } from "./value.ts";

/** One signed byte a weight, in base 64. Squaring the byte keeps small weights exact. */
export interface PackedLayer {
  inputs: number;
  width: number;
  scale: number;
  bytes: string;
}

/** The networks for one table size, as `npm run train` writes them. */
export interface Weights extends Record<NetworkName, PackedLayer[]> {
  players: number;
  /** Of the features that they were trained on. */
  fingerprint: string;
  /** The same over THOROUGH_PROBES, which the tests check. */
  thoroughFingerprint: string;
}

const mismatch = (field: string, given: number | string, expected: number | string): DetonatorError =>
  new DetonatorError("bad-weights", { kind: "weights-mismatch", field, given, expected });

/** Throws if the weights do not fit today's features, or their own shape. */
export function loadModels(weights: Weights): Models {
  const { fingerprint, shapes } = signatureFor(weights.players);
  if (weights.fingerprint !== fingerprint) throw mismatch("fingerprint", weights.fingerprint, fingerprint);
  const load = (name: NetworkName): Network => checkShape(name, unpack(weights[name]), shapes[name]);
  return {
    policy: new NetworkPolicy(load("policy")),
    imitation: new NetworkPolicy(load("imitation")),
    evaluator: new NetworkEvaluator(load("value")),
    opponentModel: new NetworkOpponentModel(load("opponent")),
  };
}

export function unpack(layers: readonly PackedLayer[]): Network {
  return layers.map(({ inputs, width, scale, bytes }) => {
    const text = atob(bytes);
    const weights = new Float64Array(text.length);
    for (let index = 0; index < text.length; index++) {
      const byte = text.charCodeAt(index) - 128;
      weights[index] = scale * byte * Math.abs(byte);
    }
    return { inputs, width, weights };
  });
}

/** A width that `forward` can run. */
export const paddedWidth = (units: number): number => Math.ceil(units / LANES) * LANES;

function checkShape(name: NetworkName, network: Network, shape: Shape): Network {
  const check = (field: string, found: number, expected: number): void => {
    if (found !== expected) throw mismatch(`${name}${field}`, found, expected);
  };
  let arriving = shape.inputs;
  for (const [depth, { inputs, width, weights }] of network.entries()) {
    check(`[${depth}].inputs`, inputs, arriving);
    check(`[${depth}].width`, width, paddedWidth(width));
    check(`[${depth}].bytes`, weights.length, (inputs + 1) * width);
    check(`[${depth}].bytes`, weights.length, Math.min(weights.length, MAX_LAYER_WEIGHTS));
    arriving = width;
  }
  check(".outputs", arriving, paddedWidth(shape.outputs));
  return network;
}
