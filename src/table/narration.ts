// The game in plain English, for the page's log and the terminal's alike.
import type { Card } from "../rules/cards.ts";
import type { PublicMove } from "../rules/history.ts";

/** Someone at the table, as the reader knows them. */
export interface Person {
  name: string;
  /** The reader. Nobody is on a shared device, where the log uses names. */
  you: boolean;
}

export const countCards = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;

/** "You lay" or "Ada lays". */
export const does = ({ name, you }: Person, verb: string, thirdPerson = `${verb}s`): string =>
  you ? `You ${verb}` : `${name} ${thirdPerson}`;

export function narrate(move: PublicMove, who: (seat: number) => Person, name: (card: Card) => string): string {
  const mover = who(move.seat);
  const card = name(move.card);
  const lines: string[] = [];
  if (move.blast) {
    const { target, count, starter } = move.blast;
    const jumps = `${does(mover, "jump")} in and ${mover.you ? "detonate" : "detonates"}`;
    const victim = who(target).you ? "you" : who(target).name;
    lines.push(`${move.jumped ? jumps : does(mover, "detonate")} with ${card}: ${countCards(count)} to ${victim}.`);
    lines.push(starter ? `${name(starter)} starts a new pile.` : `${card} leaves the game.`);
  } else if (move.effect === "penalty") {
    const price = move.drew ? `one card to the stock, and ${card} goes` : `${card} goes`;
    lines.push(`${does(mover, "pay")} the penalty: ${price} on the pile.`);
  } else lines.push(`${does(mover, move.effect === "lead" ? "lead" : "lay")} ${card}.`);
  if (move.emptiedDeck) lines.push("The deck is gone.");
  for (const { seat, count } of move.tookUp ?? []) lines.push(`${does(who(seat), "take")} up ${countCards(count)}.`);
  return lines.join(" ");
}
