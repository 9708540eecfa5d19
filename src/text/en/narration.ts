// The game in plain English, for the page's log and the terminal's alike.
import type { Card } from "../../rules/cards.ts";
import type { PublicMove } from "../../rules/history.ts";
import type { TableState } from "../../table/table.ts";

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

/** With no deck a pile goes straight to its target's hand, and saying so again would only be noise. */
export const noteworthyTakeUps = ({ blast, tookUp = [] }: PublicMove): NonNullable<PublicMove["tookUp"]> =>
  blast && !blast.starter ? [] : tookUp;

/** `name` gives a card as it reads in mid-sentence, such as "a King" or "K♠". */
export function narrate(move: PublicMove, who: (seat: number) => Person, name: (card: Card) => string): string {
  const mover = who(move.seat);
  const card = name(move.card);
  const and = (verb: string): string => ` and ${mover.you ? verb : `${verb}s`}`;
  const lines: string[] = [];
  if (move.blast) {
    const { target, count, starter } = move.blast;
    const act = move.jumped ? `${does(mover, "jump")} in` : does(mover, "detonate");
    lines.push(
      `${act} with ${card}${and("send")} ${countCards(count)} to ${who(target).you ? "you" : who(target).name}.`,
    );
    lines.push(starter ? `The new pile starts with ${name(starter)}.` : "The card fired leaves the game.");
  } else if (move.effect === "penalty") {
    lines.push(`${does(mover, "pay")} the penalty with ${card}${move.drew ? `${and("draw")} a card` : ""}.`);
  } else lines.push(`${does(mover, move.effect === "lead" ? "lead" : "lay")} ${card}.`);
  if (move.emptiedDeck) lines.push("The deck is gone.");
  for (const { seat, count } of noteworthyTakeUps(move))
    lines.push(`${does(who(seat), "take")} up ${countCards(count)}.`);
  return lines.join(" ");
}

export const standInWentOut = ({ name, you }: Person): string =>
  `The bot that took over from ${you ? "you" : name} went out first.`;

/** How the game ended, or null while it goes on. */
export function narrateResult({ result, seats, view }: TableState, people: readonly Person[]): string | null {
  if (!result) return null;
  const lines = people.filter((_, seat) => seats[seat].resigned).map((person) => `${does(person, "gave", "gave")} up.`);
  if (result.winner !== null) lines.push(`${does(people[result.winner], "win")}!`);
  else if (view.winner !== null) lines.push(standInWentOut(people[view.winner]), "Nobody wins.");
  else lines.push("Nobody wins.");
  return lines.join(" ");
}
