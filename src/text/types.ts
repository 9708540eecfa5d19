// What messages are given, in every language.
import type { Card } from "../rules/cards.ts";
import type { Fault } from "../rules/faults.ts";

/** Someone at the table, as the reader knows them. */
export interface Person {
  name: string;
  /** The reader. Nobody is on a shared device, where the log uses names. */
  you: boolean;
}

export type Who = (seat: number) => Person;

/** Gives a card as it reads in mid-sentence, such as "a King" or "K♠". */
export type CardStyle = (card: Card) => string;

/** A message for each kind of fault. `tell` words another fault that is its cause. */
export type FaultMessages<Faults extends Fault> = {
  [Each in Faults as Each["kind"]]: (fault: Each, tell: (cause: Fault) => string) => string;
};
