import { type Network, unpack } from "./network.ts";
import two from "./weights/2.ts";
import three from "./weights/3.ts";
import four from "./weights/4.ts";

export interface Brain {
  policy: Network;
  value: Network;
}

const PACKED = [two, three, four];
const brains: Brain[] = [];

/** The networks for a table size, unpacked when first needed. */
export function brainFor(players: number): Brain {
  const { policy, value } = PACKED[players - 2];
  brains[players] ??= { policy: unpack(policy), value: unpack(value) };
  return brains[players];
}
