import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Card } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { fuseOf } from "../../rules/facts.ts";
import type { View } from "../../rules/view.ts";
import { text } from "../platform/language.ts";
import { CardFace, CardRow } from "../ui/card.tsx";
import { FuseMeter } from "../ui/fuse.tsx";
import { TableElementsContext } from "./elements.ts";
import "./middle.css";

/** The deck, the pile, the fuse and the cards that have left the game. `laying` is a card on its way to the pile. */
export function Middle({ view, laying }: { view: View; laying?: Card }): JSX.Element {
  const t = text();
  const elements = useContext(TableElementsContext);
  const pile = laying ? [...view.pile, laying] : view.pile;
  const fuse = fuseOf(view);
  return (
    <div class="middle" data-live={fuse.state === "live"} ref={elements?.ref("middle")}>
      <div class="heaps">
        <div class="heap deck">
          {view.removed.length > 0 ? (
            // Cards leave the game only once the deck is gone, so they take its place.
            <span class="removed" ref={elements?.ref("removed")}>
              <CardRow cards={view.removed.slice(-4)} />
              <span>
                {t.tableScreen.removed} <b>{view.removed.length}</b>
              </span>
            </span>
          ) : (
            <span class="slot" ref={elements?.ref("deck")}>
              {view.deckCount > 0 && <CardFace />}
            </span>
          )}
          <span>
            {t.tableScreen.deck} <b>{view.deckCount}</b>
          </span>
        </div>
        <div class="heap pile">
          <span class="slot" ref={elements?.ref("pile")}>
            {pile.slice(-FUSE_LENGTH).map((card) => (
              <CardFace key={card} card={card} />
            ))}
          </span>
          <span>
            {t.tableScreen.pile} <b>{pile.length}</b>
          </span>
        </div>
      </div>
      <FuseMeter fuse={fuse} />
    </div>
  );
}
