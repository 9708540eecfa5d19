import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Card, rankOf, type Suit } from "../../rules/cards.ts";
import { text } from "../platform/language.ts";
import { Icon } from "./icon.tsx";
import "./card.css";

/** A card, face down if there is none to show. Its width is the CSS variable `--card`. */
export function CardFace({ card }: { card?: Card }): JSX.Element {
  // Preact skips what it is handed again, and most cards stay as they are from move to move.
  return useMemo(() => drawCard(card), [card, text()]);
}

function drawCard(card: Card | undefined): JSX.Element {
  if (!card) {
    return (
      <span class="card back" aria-hidden="true">
        <Icon name="spark" />
      </span>
    );
  }
  const rank = rankOf(card);
  const suit = rank === "X" ? "spark" : (card.at(-1) as Suit);
  return (
    <span class="card" data-rank={rank} data-suit={suit} role="img" aria-label={text().cards.name(card)}>
      <b translate={false}>{text().cards.index(rank)}</b>
      <Icon name={suit} />
      <Icon name={rank === "7" ? "bomb" : suit} />
    </span>
  );
}

/** Cards side by side, each showing its index. */
export function CardRow({ cards }: { cards: readonly Card[] }): JSX.Element {
  return (
    <span class="card-row">
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </span>
  );
}
