import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Judgement } from "../../coach/review.ts";
import { summarize } from "../../coach/summary.ts";
import { timeline, turnOf } from "../../rules/game.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import { type Match, stateFor } from "../../table/match.ts";
import { eventAt, movesOf, seatToReview, summaryOf, turningPoint } from "../../table/review.ts";
import { review } from "../../text/en/page/review.ts";
import { share } from "../../text/en/page/share.ts";
import { reviewSummary } from "../../text/en/shared/review-summary.ts";
import type { Who } from "../../text/types.ts";
import { NoWebAssembly } from "../local/no-webassembly.tsx";
import { useStart } from "../local/use-start.tsx";
import { text } from "../platform/language.ts";
import { practice } from "../progress/progress.ts";
import { ShareDialog } from "../share/share-dialog.tsx";
import { Button } from "../ui/button.tsx";
import { Select, Switch } from "../ui/fields.tsx";
import { labelOf, whoIs } from "../ui/player-names.ts";
import { canThink } from "../worker/can-think.ts";
import { Board } from "./board.tsx";
import { Chart } from "./chart.tsx";
import { noteJudged } from "./judge-seat.ts";
import { judgementsOf } from "./judges.ts";
import { Moments } from "./moments.tsx";
import { playingOn, seatToPlayOn } from "./play-on.ts";
import { Retry } from "./retry.tsx";
import { Stepper } from "./stepper.tsx";
import { SummaryPanel } from "./summary.tsx";
import { useAnalysis } from "./use-analysis.ts";
import { usePlace, useTrying } from "./use-place.ts";
import { Grade, reasonOf } from "./verdict.tsx";
import "./review.css";

export interface ReviewProps {
  record: GameRecord;
  match: Match;
  /** The reader's own seat, if they played. */
  me: number | null;
  /** Its id in My games. Only a game opened from there counts for the progress. */
  keptAs?: string;
}

export function Review({ record, match, me, keptAs }: ReviewProps): JSX.Element {
  const t = text({ review, reviewSummary, share });
  const games = useMemo(() => timeline(match.game), [match]);
  const end = useMemo(() => stateFor(match, null), [match]);
  const { seats } = end;
  const last = record.moves.length;
  const who = whoIs(seats, me);
  const [{ at, seat, rivals, openHands }, move] = usePlace(
    { at: 0, seat: seatToReview(match, me), rivals: false, openHands: false },
    (place) => place.at <= last && place.seat < seats.length,
  );
  const [trying, beginTry] = useTrying();
  const [sharing, setSharing] = useState(false);
  const [start, question] = useStart();

  const own = useMemo(() => movesOf(record, seat), [seat]);
  const wanted = useMemo(
    () => [...own, ...[...seats.keys()].flatMap((each) => (rivals && each !== seat ? movesOf(record, each) : []))],
    [own, rivals],
  );
  const { judged, failed } = useAnalysis(record, wanted, trying ?? at);
  const shown = judgementsOf(judged, wanted);
  // The chart grows from the left, whatever order the moves are judged in.
  const firstOpen = own.findIndex((number) => !judged.has(number));
  const complete = firstOpen === -1;
  const judgements = judgementsOf(judged, complete ? own : own.slice(0, firstOpen));
  const summary = complete
    ? summaryOf(match, seat, judgements)
    : summarize(judgements, { players: seats.length, won: null });
  useEffect(() => {
    if (complete && keptAs) noteJudged(record, match, seat, judgements);
  }, [complete, seat]);

  const stepper = useRef<HTMLDivElement>(null);
  const seek = (moves: number): void => move({ at: moves });
  function show(number: number): void {
    seek(number);
    stepper.current?.focus({ preventScroll: true });
    stepper.current?.parentElement?.scrollIntoView();
  }

  const original = trying && judged.get(trying);
  if (original) {
    // This puts no mistake right: the review has just said what was wrong with the move.
    return (
      <Retry
        key={trying}
        match={match}
        original={original}
        caption={t.reviewSummary.move(trying)}
        mayPlayOn={seatToPlayOn(match, me, [seat]) === seat}
      >
        {(over) => (
          <Button primary={over} onClick={() => history.back()}>
            {t.review.backToReview}
          </Button>
        )}
      </Retry>
    );
  }

  const current = judged.get(at);
  const graded = rivals || current?.move.seat === seat;
  const turn = turnOf(games[at]);
  const coached = canThink();
  const progress = shown.length < wanted.length && !failed && (
    <label class="progress">
      {t.review.progress(shown.length, wanted.length)} <progress max={wanted.length} value={shown.length} />
    </label>
  );
  const chooseSeat = (
    <Select
      label={t.review.whose}
      options={[...seats.keys()]}
      value={seat}
      text={(each) => labelOf(who(each))}
      onChange={(each) => move({ seat: each })}
    />
  );
  return (
    <div class="review" data-done={shown.length === wanted.length}>
      {coached ? failed && <p class="panel warning">{t.review.failed}</p> : <NoWebAssembly need="review" />}
      {coached && (
        <div class="opening">
          <SummaryPanel summary={summary} complete={complete} end={end} seat={seat} who={who}>
            {!complete && progress}
            {me === null && chooseSeat}
          </SummaryPanel>
          <Moments
            moments={judgementsOf(judged, summary.moments)}
            complete={complete}
            who={who}
            onShow={show}
            swing={turningPoint(summary)}
            onRetry={beginTry}
          />
        </div>
      )}
      <div class="walk">
        {coached && (
          <Chart summary={summary} judgements={judgements} player={who(seat)} moves={last} at={at} onSeek={seek} />
        )}
        <Stepper
          end={end}
          at={at}
          judgement={current}
          graded={graded}
          seat={seat}
          event={eventAt(summary, at)}
          who={who}
          panel={stepper}
          onSeek={seek}
        />
        <Board
          game={games[at]}
          seats={seats}
          eyes={openHands ? null : seat}
          facing={seat}
          who={who}
          winner={at === match.game.moveCount ? end.result?.winner : null}
        />
        <div class="stack">
          <div class="buttons">
            {graded && current?.verdict && current.move.seat === seat && (
              <Button onClick={() => beginTry(at)}>{t.review.retry}</Button>
            )}
            {turn !== null && (
              <Button
                onClick={() => start(playingOn({ ...match, game: games[at] }, seatToPlayOn(match, me, [seat, turn])))}
              >
                {t.review.playOn}
              </Button>
            )}
            <Button onClick={() => setSharing(true)}>{t.share.title}</Button>
          </div>
          {(me !== null || !coached) && chooseSeat}
          <Switch
            label={t.review.allHands}
            note={t.review.allHandsNote}
            checked={openHands}
            onChange={(checked) => move({ openHands: checked })}
          />
          {coached && (
            <>
              <h2>{t.review.findings}</h2>
              <Switch
                label={t.review.rivals}
                note={t.review.rivalsNote}
                checked={rivals}
                onChange={(checked) => move({ rivals: checked })}
              />
              {complete && progress}
              {shown.length === wanted.length && !shown.some(({ verdict }) => verdict) && (
                <p class="no-findings">{t.reviewSummary.flawless}</p>
              )}
              <Findings judgements={shown} at={at} who={who} onShow={show} />
            </>
          )}
          {keptAs && practice.value.length > 0 && (
            <a class="button" href="#/practice">
              {t.review.toPractice}
            </a>
          )}
        </div>
      </div>
      {sharing && <ShareDialog record={record} onClose={() => setSharing(false)} />}
      {question}
    </div>
  );
}

interface FindingsProps {
  judgements: readonly Judgement[];
  at: number;
  who: Who;
  onShow(number: number): void;
}

/** Every marked move, in the order of play. */
function Findings({ judgements, at, who, onShow }: FindingsProps): JSX.Element {
  const t = text({ reviewSummary });
  const marked = judgements.filter(({ verdict }) => verdict).sort((a, b) => a.number - b.number);
  return (
    <ol class="stack findings">
      {marked.map((judgement) => (
        <li key={judgement.number}>
          <button
            type="button"
            class="finding"
            data-seat={judgement.move.seat}
            aria-current={judgement.number === at}
            onClick={() => onShow(judgement.number)}
          >
            <small>{`${t.reviewSummary.move(judgement.number)} · ${labelOf(who(judgement.move.seat))}`}</small>{" "}
            <Grade judgement={judgement} /> <span class="verdict">{reasonOf(judgement, who)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
