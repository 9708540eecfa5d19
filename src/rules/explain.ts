import { type Card, cardId, type Rank, rankOf, rankOfId } from "./cards.ts";
import { type Effect, effectOf, needsTarget, victimOf } from "./core.ts";
import type { IllegalMoveCode } from "./faults.ts";
import { cardFault, moveOfRank } from "./moves.ts";
import { NONE, type Position } from "./position.ts";
import { type View, visiblePosition } from "./view.ts";

export type Explanation =
  | { legal: false; code: IllegalMoveCode }
  | {
      legal: true;
      effect: Effect;
      /** The penalty will draw a card to the stock. */
      draws: boolean;
      /** The seats that the pile can go to; empty unless it detonates. */
      targets: number[];
      /** The move must name one of `targets`: the card is a live seven. */
      needsTarget: boolean;
      /** How many cards the target gets. */
      sends: number;
      /** The card leaves the game (R9). */
      leavesGame: boolean;
    };

/** What laying a card would do, or the rule that forbids it. */
export const explain = (view: View, card: Card): Explanation => explainIn(visiblePosition(view), view, card);

function explainIn(position: Position, view: View, card: Card): Explanation {
  const code = cardFault(position, view.seat, card);
  if (code !== null) return { legal: false, code };
  const seat = view.seat as number;
  const rank = rankOfId(cardId(card));
  const effect = effectOf(position, rank);
  const aimed = needsTarget(position, rank);
  const detonates = effect === "detonate";
  const leavesGame = detonates && view.deckCount === 0;
  const victims = aimed ? [...view.seats.keys()].filter((each) => each !== seat) : [victimOf(position, seat, NONE)];
  return {
    legal: true,
    effect,
    draws: effect === "penalty" && view.deckCount > 0,
    targets: detonates ? victims : [],
    needsTarget: aimed,
    sends: detonates ? view.pile.length + (leavesGame ? 0 : 1) : 0,
    leavesGame,
  };
}

export interface RankGroup {
  rank: Rank;
  cards: Card[];
  /** The card to lay when a player chooses this rank, picked so as to give nothing away. */
  card: Card;
  explanation: Explanation;
}

/** The hand as a player thinks of it, since suits never matter: one group a rank, lowest first. */
export function groupHand(view: View): RankGroup[] {
  const position = visiblePosition(view);
  const groups: RankGroup[] = [];
  for (const held of view.hand) {
    const rank = rankOf(held);
    const last = groups.at(-1);
    if (last?.rank === rank) last.cards.push(held);
    else {
      const { card } = moveOfRank(position, view.seat as number, rankOfId(cardId(held)), NONE);
      groups.push({ rank, cards: [held], card, explanation: explainIn(position, view, card) });
    }
  }
  return groups;
}
