import type { JSX } from "preact";
import type { Card } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import type { View } from "../../rules/view.ts";
import { words } from "../platform/language.ts";
import { CardFace, CardRow } from "../ui/card.tsx";
import { Icon } from "../ui/icon.tsx";
import { sevensGone, tellFuse } from "./describe.ts";

/** The deck, the pile, the fuse and the cards that have left the game. `laying` is a card on its way to the pile. */
export function Middle({ view, laying }: { view: View; laying?: Card }): JSX.Element {
  const t = words();
  const pile = laying ? [...view.pile, laying] : view.pile;
  const live = view.pile.length >= FUSE_LENGTH && !sevensGone(view);
  return (
    <div class="middle" data-live={live}>
      <div class="heaps">
        <div class="heap deck">
          {view.removed.length > 0 ? (
            // Cards leave the game only once the deck is gone, so they take its place.
            <span class="removed">
              <CardRow cards={view.removed.slice(-4)} />
              <span>
                {t.removed} <b>{view.removed.length}</b>
              </span>
            </span>
          ) : (
            <span class="slot">{view.deckCount > 0 && <CardFace />}</span>
          )}
          <span>
            {t.deck} <b>{view.deckCount}</b>
          </span>
        </div>
        <div class="heap pile">
          <span class="slot">
            {pile.slice(-FUSE_LENGTH).map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </span>
          <span>
            {t.pile} <b>{pile.length}</b>
          </span>
        </div>
      </div>
      <Fuse burnt={sevensGone(view) ? null : Math.min(view.pile.length, FUSE_LENGTH)} label={tellFuse(view)} />
    </div>
  );
}

const ROPE = "M0 10q10-13 20 0t20 0 20 0 20 0 20 0";

/** `burnt` is null once no seven is left to fire. */
export function Fuse({ burnt, label }: { burnt: number | null; label: string }): JSX.Element {
  return (
    <div class="fuse" data-live={burnt === FUSE_LENGTH} style={{ "--burnt": (burnt ?? FUSE_LENGTH) / FUSE_LENGTH }}>
      <span class="rope">
        {["ash", "unburnt"].map((part) => (
          <svg key={part} class={part} viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
            <path d={ROPE} />
            <path d={ROPE} />
          </svg>
        ))}
        {burnt !== null && (
          <span class="flame">
            <Icon name="spark" />
          </span>
        )}
      </span>
      <span class="bomb" aria-hidden="true">
        7
      </span>
      <span class="fuse-label">{label}</span>
    </div>
  );
}
