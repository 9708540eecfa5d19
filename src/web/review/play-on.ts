import { type Match, peopleAt } from "../../table/match.ts";

/**
 * The seat that a reader plays on in: their own. If they had none, it is the first of `wished` that a person sat in,
 * or else any person's. Only a game between bots gives them a bot's.
 */
export function seatToPlayOn(match: Match, me: number | null, wished: number[]): number {
  const people = peopleAt(match);
  return me ?? wished.find((seat) => people.includes(seat)) ?? people[0] ?? wished[0];
}
