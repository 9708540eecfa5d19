// What the table says about a view: the prompt, why a card is refused, the log, and the whole state.
import type { Rank } from "../../rules/cards.ts";
import type { Ending } from "../../rules/ending.ts";
import { fuseOf, refusalOf, topCard, turnKind } from "../../rules/facts.ts";
import type { PublicMove } from "../../rules/history.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { choice as choiceText } from "../../text/en/page/choice.ts";
import { tableScreen as tableScreenText } from "../../text/en/page/table-screen.ts";
import { cards as cardsText } from "../../text/en/shared/cards.ts";
import { narration } from "../../text/en/shared/narration.ts";
import { table as tableText } from "../../text/en/shared/table.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { labelOf } from "../ui/player-names.ts";

const nameOnTurn = ({ turn }: View, who: Who): string => (turn === null ? "" : who(turn).name);

export const describeMove = (move: PublicMove, who: Who): string =>
  text({ narration }).narration.move(move, who, text({ cards: cardsText }).cards.aCard);

export const describeDeal = (view: View, who: Who): string =>
  text({ narration }).narration.deal(who(view.dealer), text({ cards: cardsText }).cards.aCard(view.starter));

export function describeEnding(ending: Ending, who: Who): string {
  const { heading, reason } = text({ narration }).narration.ending(ending, who);
  return reason ? `${heading}${heading.endsWith("!") ? "" : "."} ${reason}` : heading;
}

export const describeFuse = (view: View): string => text({ table: tableText }).table.fuse(fuseOf(view));

export const promptFor = (view: View, who: Who): string =>
  text({ table: tableText }).table.prompt(turnKind(view), topCard(view), nameOnTurn(view, who));

export function refusalFor(view: View, rank: Rank, who: Who): string {
  const refusal = refusalOf(view, rank);
  return refusal ? text({ table: tableText }).table.refusal(refusal, topCard(view), nameOnTurn(view, who)) : "";
}

/** A move as advice, such as "lay a 7". Null is letting a chance to jump in go by. */
export function describeChoice(move: Move | null, who: Who): string {
  const { choice, cards } = text({ cards: cardsText, choice: choiceText });
  if (!move) return choice.waiting;
  return move.target === undefined ? choice.laying(cards.aCard(move.card)) : choice.firing(who(move.target));
}

/** Everything on the table, for a screen reader. */
export function describeTable(view: View, who: Who): string {
  const { cards, table, tableScreen } = text({ cards: cardsText, table: tableText, tableScreen: tableScreenText });
  const top = topCard(view);
  const seats = view.seats.map(
    (each, seat) => `${labelOf(who(seat))}: ${table.holding(each.handCount, each.stockCount)}.`,
  );
  const hand = view.hand.length > 0 ? `${tableScreen.yourHand}: ${view.hand.map(cards.name).join(", ")}.` : "";
  const middle = tableScreen.topCard(top && cards.name(top), view.pile.length, view.deckCount);
  return [middle, `${describeFuse(view)}.`, ...seats, hand, promptFor(view, who)].join(" ");
}
