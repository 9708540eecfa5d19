import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Rank } from "../../rules/cards.ts";
import type { RankGroup } from "../../rules/explain.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { CardFace } from "../ui/card.tsx";
import { labelOf } from "../ui/player-names.ts";
import { TableElementsContext } from "./elements.ts";
import "./hand.css";

interface HandProps {
  groups: RankGroup[];
  /** It is this hand's turn, so the cards that cannot be laid step back. */
  onTurn: boolean;
  suggested?: Rank;
  who: Who;
  onPick(group: RankGroup): void;
}

function stepAlong({ key, currentTarget: card }: { key: string; currentTarget: Element }): void {
  const next = { ArrowLeft: card.previousSibling, ArrowRight: card.nextSibling }[key];
  (next as HTMLElement | null | undefined)?.focus();
}

export function Hand({ groups, onTurn, suggested, who, onPick }: HandProps): JSX.Element {
  const t = text();
  const elements = useContext(TableElementsContext);
  return (
    <fieldset
      class="hand"
      aria-label={t.tableScreen.yourHand}
      data-turn={onTurn}
      style={{ "--ranks": groups.length, "--half": Math.ceil(groups.length / 2) }}
      tabIndex={-1}
      ref={elements?.ref("hand")}
    >
      {groups.map((group) => {
        const { rank, cards, explanation } = group;
        // Which of the group is laid can change from turn to turn, and its face should not.
        const [card] = cards;
        const move = explanation.legal ? explanation : null;
        const label = [
          t.cards.name(card),
          cards.length > 1 && `×${cards.length}`,
          move ? t.table.effects[move.effect] : onTurn && t.tableScreen.unplayable,
          move?.targets.length === 1 && t.tableScreen.blastAt(move.sends, labelOf(who(move.targets[0]))),
        ];
        return (
          <button
            key={rank}
            type="button"
            class="rank"
            aria-label={label.filter(Boolean).join(", ")}
            data-rank={rank}
            data-count={cards.length}
            data-effect={move?.effect}
            data-suggested={rank === suggested}
            tabIndex={onTurn && !move ? -1 : 0}
            onClick={() => onPick(group)}
            onKeyDown={stepAlong}
            ref={elements?.ref(`rank ${rank}`)}
          >
            <CardFace card={card} />
            {cards.length > 1 && <span class="times">×{cards.length}</span>}
            <span class="effect">{move && t.table.effects[move.effect]}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
