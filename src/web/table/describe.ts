// What the table says about a view: the prompt, why a card is refused, the log, and the whole state.
import { type Card, SUITS } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import type { RankGroup } from "../../rules/explain.ts";
import type { PublicMove } from "../../rules/history.ts";
import type { View } from "../../rules/view.ts";
import type { TableState } from "../../table/table.ts";
import { words } from "../platform/language.ts";
import { aCard, cardWord } from "../ui/card-names.ts";
import { labelOf, type Who } from "../ui/player-names.ts";

const topWord = ({ pile }: View): string => (pile.length > 0 ? cardWord(pile.at(-1) as Card) : "");

export const tell = (move: PublicMove, who: Who): string => words().narrate(move, who, aCard);

export const tellDeal = (view: View, who: Who): string => words().dealt(who(view.dealer), aCard(view.starter));

/** How a game that is over ended: a heading, and a reason where one is needed. */
export function endingOf({ result, view }: TableState, who: Who): { heading: string; reason?: string } {
  const t = words();
  const winner = result?.winner ?? null;
  if (winner !== null) return { heading: t.wins(who(winner)) };
  if (view.winner === null) return { heading: t.givenUp };
  return { heading: t.noWinner, reason: t.standInWentOut(who(view.winner)) };
}

export function tellEnding(state: TableState, who: Who): string {
  const { heading, reason } = endingOf(state, who);
  return reason ? `${heading}. ${reason}` : heading;
}

export function promptFor(view: View, groups: RankGroup[], who: Who): string {
  const t = words();
  if (view.turn === null) return "";
  const effects = groups.flatMap(({ explanation }) => (explanation.legal ? [explanation.effect] : []));
  if (view.turn !== view.seat) return effects.length > 0 ? t.mayJump : t.turnOf(who(view.turn).name);
  if (effects.includes("lead")) return t.lead;
  if (effects.includes("beat")) return t.beat(topWord(view));
  if (!effects.includes("penalty")) return t.mustBlast;
  return effects.includes("detonate") ? t.penaltyOrBlast(topWord(view)) : t.penalty(topWord(view));
}

export function refusalFor(view: View, { rank, explanation }: RankGroup, who: Who): string {
  const t = words();
  if (explanation.legal || view.turn === null) return "";
  if (explanation.code === "not-your-turn") return t.notYourTurn(who(view.turn).name);
  const rule = explanation.code === "must-beat" ? t.mustBeat(topWord(view)) : t.mustLayLowest(topWord(view));
  return rank === "7" ? `${t.notLive} ${rule}` : rule;
}

export const sevensGone = ({ removed }: View): boolean => SUITS.every((suit) => removed.includes(`7${suit}`));

export const tellFuse = (view: View): string =>
  sevensGone(view) ? words().noSevens : words().fuse(Math.max(0, FUSE_LENGTH - view.pile.length));

export function tellTable(view: View, groups: RankGroup[], who: Who): string {
  const t = words();
  const seats = view.seats.map((each, seat) => `${labelOf(who(seat))}: ${t.holding(each.handCount, each.stockCount)}.`);
  const hand = view.hand.length > 0 ? `${t.yourHand}: ${view.hand.map(cardWord).join(", ")}.` : "";
  const middle = t.topCard(topWord(view) || null, view.pile.length, view.deckCount);
  return [middle, `${tellFuse(view)}.`, ...seats, hand, promptFor(view, groups, who)].join(" ");
}
