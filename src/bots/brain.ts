import { type Network, unpack } from "./network.ts";
import two from "./weights/2.ts";
import three from "./weights/3.ts";
import four from "./weights/4.ts";

export interface Brain {
  /** Which move looks right. */
  policy: Network;
  /** Who looks like winning. */
  value: Network;
  /** Which move a gambler would make. */
  gambler: Network;
  /** What a past move says about its player. */
  reader: Network;
}

const PACKED = [two, three, four];
const brains: Brain[] = [];

/** The networks for a table size, unpacked when first needed. */
export function brainFor(players: number): Brain {
  const { policy, value, gambler, reader } = PACKED[players - 2];
  brains[players] ??= {
    policy: unpack(policy),
    value: unpack(value),
    gambler: unpack(gambler),
    reader: unpack(reader),
  };
  return brains[players];
}
