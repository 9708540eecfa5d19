import type { JSX } from "preact";
import { percentBeside } from "../../coach/grades.ts";
import type { Option } from "../../coach/weigh.ts";
import { actionOfMove } from "../../rules/action.ts";
import { review } from "../../text/en/page/review.ts";
import { reviewSummary } from "../../text/en/shared/review-summary.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { describeChoice } from "../table/describe.ts";
import { CardFace } from "../ui/card.tsx";
import { labelOf } from "../ui/player-names.ts";
import "./options.css";

interface OptionsProps {
  options: readonly Option[];
  played: Option["move"];
  seat: number;
  who: Who;
}

/** Every option of a move with its chance, best first. */
export function Options({ options, played, seat, who }: OptionsProps): JSX.Element {
  const t = text({ review, reviewSummary });
  const title = t.review.options(who(seat));
  return (
    <div class="options">
      <small aria-hidden="true">{title}</small>
      <ol aria-label={title}>
        {options.map(({ move, chance }) => {
          const wasPlayed = actionOfMove(move) === actionOfMove(played);
          return (
            <li key={actionOfMove(move)} data-played={wasPlayed}>
              <span class="unseen">{describeChoice(move, who)}: </span>
              <span class="option-face" aria-hidden="true">
                {move ? <CardFace card={move.card} largeIndex /> : <span class="no-card">{t.review.wait}</span>}
              </span>
              <b>{percentBeside(options[0].chance, chance)}%</b>
              {move?.target !== undefined && <small aria-hidden="true">→ {labelOf(who(move.target))}</small>}
              {wasPlayed && <small> {t.reviewSummary.played}</small>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
