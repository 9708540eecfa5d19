import type { JSX } from "preact";
import { chanceInPercent, percentBeside } from "../../coach/grades.ts";
import type { Judgement } from "../../coach/review.ts";
import type { Swing } from "../../table/review.ts";
import { review } from "../../text/en/page/review.ts";
import { reviewSummary } from "../../text/en/shared/review-summary.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { CardFace } from "../ui/card.tsx";
import { Grade, reasonOf } from "./verdict.tsx";
import "./moments.css";

interface MomentsProps {
  moments: readonly Judgement[];
  complete: boolean;
  /** Told in their place, when there are none. */
  swing?: Swing;
  who: Who;
  onShow(number: number): void;
  onRetry(number: number): void;
}

/** The costliest moves. Each says why, but keeps the better move back for whoever wants to try it again. */
export function Moments({ moments, complete, swing, who, onShow, onRetry }: MomentsProps): JSX.Element {
  const t = text({ review, reviewSummary });
  const costliest = Math.max(...moments.map(({ loss }) => loss));
  return (
    <section class="stack moments">
      <h2>{t.reviewSummary.moments}</h2>
      {complete && moments.length === 0 && (
        <div class="panel">
          <p>
            <b class="good">{t.reviewSummary.flawless}</b>{" "}
            {swing && t.reviewSummary.turningPoint(swing.number, swing.from, swing.to)}
          </p>
          {swing && <Button onClick={() => onShow(swing.number)}>{t.review.show}</Button>}
        </div>
      )}
      <ol>
        {moments.map((moment) => {
          const { number, move, options, chance, loss } = moment;
          const best = options[0].chance;
          return (
            <li key={number} class="panel moment" data-move={number}>
              <CardFace card={move.card} largeIndex />
              <div>
                <h3>{t.reviewSummary.move(number)}</h3> <Grade judgement={moment} />
              </div>
              <p>
                {reasonOf(moment, who)}{" "}
                <small>{t.reviewSummary.cost(chanceInPercent(best), percentBeside(best, chance))}</small>
              </p>
              <div class="buttons">
                <Button primary={loss === costliest} onClick={() => onRetry(number)}>
                  {t.review.retry}
                </Button>
                <button type="button" class="link" onClick={() => onShow(number)}>
                  {t.review.show}
                </button>
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
