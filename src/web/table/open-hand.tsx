import type { JSX } from "preact";
import { type Card, RANKS, rankOf } from "../../rules/cards.ts";
import { CardFace } from "../ui/card.tsx";
import "./open-hand.css";

/** The cards that a player was left with, face up, one for each rank. */
export function OpenHand({ cards }: { cards: Card[] }): JSX.Element {
  const groups = RANKS.map((rank) => cards.filter((card) => rankOf(card) === rank)).filter(([card]) => card);
  return (
    <span class="open-hand">
      {groups.map(([card, ...others]) => (
        <span key={card}>
          <CardFace card={card} largeIndex />
          {others.length > 0 && <span class="times">×{others.length + 1}</span>}
        </span>
      ))}
    </span>
  );
}
