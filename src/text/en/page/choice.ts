import type { Person } from "../../types.ts";

/** A move as advice, to go in a sentence of the coach's. */
export const choice = {
  laying: (card: string): string => `lay ${card}`,
  firing: (target: Person): string => `detonate at ${target.you ? "you" : target.name}`,
  waiting: "wait",
};
