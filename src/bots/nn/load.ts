// From stored weights to the models that a search is given.
import { DetonatorError } from "../../rules/errors.ts";
import type { Models } from "../search/models.ts";
import { Kernel } from "./kernel.ts";
import { Network, paddedWidth } from "./network.ts";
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
  /** A policy. With two players there is none. */
  stranger?: PackedLayer[];
  /** Of the features that they were trained on. */
  fingerprint: string;
  /** The same over THOROUGH_PROBES, which the tests check. */
  thoroughFingerprint: string;
}

/** Room for five networks of the largest size, and their activations. */
const KERNEL_BYTES = 12 << 20;
const MAX_WEIGHTS = 1 << 19;

const mismatch = (field: string, given: number | string, expected: number | string): DetonatorError =>
  new DetonatorError("bad-weights", { kind: "weights-mismatch", field, given, expected });

/** Throws if the weights do not fit today's features, or their own shape. */
export function loadModels(weights: Weights): Models {
  const { fingerprint, shapes } = signatureFor(weights.players);
  if (weights.fingerprint !== fingerprint) throw mismatch("fingerprint", weights.fingerprint, fingerprint);
  const kernel = new Kernel(KERNEL_BYTES);
  const load = (name: NetworkName | "stranger"): Network =>
    unpack(kernel, checkShape(name, weights[name] ?? [], shapes[name === "stranger" ? "policy" : name]));
  const policy = new NetworkPolicy(load("policy"));
  return {
    policy,
    imitation: new NetworkPolicy(load("imitation")),
    stranger: weights.players > 2 ? new NetworkPolicy(load("stranger")) : policy,
    evaluator: new NetworkEvaluator(load("value")),
    opponentModel: new NetworkOpponentModel(load("opponent")),
  };
}

export function unpack(kernel: Kernel, layers: readonly PackedLayer[]): Network {
  const network = new Network(kernel, [layers[0].inputs, ...layers.map(({ width }) => width)]);
  for (const [depth, { scale, bytes }] of layers.entries()) {
    const text = atob(bytes);
    const { weights } = network.layers[depth];
    for (let index = 0; index < text.length; index++) {
      const byte = text.charCodeAt(index) - 128;
      weights[index] = scale * byte * Math.abs(byte);
    }
  }
  return network;
}

function checkShape(name: string, layers: PackedLayer[], shape: Shape): PackedLayer[] {
  const check = (field: string, found: number, expected: number): void => {
    if (found !== expected) throw mismatch(`${name}${field}`, found, expected);
  };
  let arriving = shape.inputs;
  let total = 0;
  for (const [depth, { inputs, width, bytes }] of layers.entries()) {
    check(`[${depth}].inputs`, inputs, arriving);
    check(`[${depth}].width`, width, paddedWidth(width));
    check(`[${depth}].bytes`, atob(bytes).length, (inputs + 1) * width);
    total += (inputs + 1) * width;
    check(`[${depth}].bytes`, total, Math.min(total, MAX_WEIGHTS));
    arriving = width;
  }
  check(".outputs", arriving, paddedWidth(shape.outputs));
  return layers;
}
