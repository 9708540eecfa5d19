// A move tried again, in a review or as practice, with only the cards that its player could see.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { chanceInPercent, percentBeside, verdictFor } from "../../coach/grades.ts";
import type { Judgement } from "../../coach/review.ts";
import type { Option } from "../../coach/weigh.ts";
import { actionOfMove } from "../../rules/action.ts";
import { timeline } from "../../rules/game.ts";
import { viewFor } from "../../rules/view.ts";
import { type Match, matchRecord, playInMatch, resultOf, stateFor } from "../../table/match.ts";
import { review } from "../../text/en/page/review.ts";
import { useStart } from "../local/use-start.tsx";
import { text } from "../platform/language.ts";
import { describeChoice, describeMove } from "../table/describe.ts";
import { Button } from "../ui/button.tsx";
import { whoIs } from "../ui/player-names.ts";
import { Board } from "./board.tsx";
import { HouseRules } from "./house-rules.tsx";
import { judgeMoves } from "./judges.ts";
import { MovePicker } from "./move-picker.tsx";
import { Options } from "./options.tsx";
import { playingOn } from "./play-on.ts";
import { reasonOf } from "./verdict.tsx";
import "./retry.css";

interface RetryProps {
  match: Match;
  /** Of the move that was made in the game. */
  original: Judgement;
  /** Which move of which game it is. */
  caption: string;
  /** Nobody plays on with the cards of a bot or a rival. */
  mayPlayOn?: boolean;
  /** Called once, at the first answer, with whether it was about as good as the best. */
  onFirstAnswer?(good: boolean): void;
  /** The ways on, before and after the answer is out. */
  children(over: boolean): ComponentChildren;
}

export function Retry({
  match,
  original,
  caption,
  mayPlayOn = true,
  onFirstAnswer,
  children,
}: RetryProps): JSX.Element {
  const t = text({ review });
  const { number, options, move: played } = original;
  const { seat } = played;
  const [best] = options;
  const before = useMemo((): Match => ({ ...match, game: timeline(match.game)[number - 1], resigned: [] }), []);
  const view = useMemo(() => viewFor(before.game, seat), []);
  const { seats } = useMemo(() => stateFor(before, seat), []);
  const who = whoIs(seats, seat);
  const [tried, setTried] = useState<Option | null>(null);
  const [revealed, setRevealed] = useState(false);
  const [why, setWhy] = useState<Judgement | null>(null);
  const answered = useRef(false);
  const root = useRef<HTMLDivElement>(null);
  const [start, question] = useStart();

  const isGood = ({ chance }: Option): boolean => verdictFor(best.chance - chance) === null;
  const after = ({ move }: Option): Match => (move ? playInMatch(before, move) : before);
  const good = tried !== null && isGood(tried);
  const over = good || revealed;
  const isAsPlayed = tried !== null && actionOfMove(tried.move) === actionOfMove(played);

  function answer(move: Option["move"]): void {
    const option = options.find((each) => actionOfMove(each.move) === actionOfMove(move)) as Option;
    setTried(option);
    if (!answered.current) onFirstAnswer?.(isGood(option));
    answered.current = true;
  }

  useEffect(() => {
    setWhy(null);
    if (answered.current) root.current?.querySelector<HTMLElement>(".feedback, .hand")?.focus();
    if (!tried) return;
    if (good || isAsPlayed || !tried.move) return;
    let current = true;
    // The feedback stands without its reason, should the worker fail.
    judgeMoves(matchRecord(after(tried)), [number]).then(([judged]) => current && setWhy(judged), console.warn);
    return () => {
      current = false;
    };
  }, [tried]);

  const onward = tried && after(revealed ? best : tried);
  const explained = over || isAsPlayed ? original : why;
  const heading = good ? t.review[tried === best ? "best" : "asGood"] : t.review[isAsPlayed ? "same" : "worse"];
  return (
    <div
      class="retry"
      ref={root}
      data-move={number}
      data-state={good ? "good" : revealed ? "shown" : tried ? "wrong" : "open"}
    >
      <header>
        <h2>{t.review.findBetter}</h2>
        <small>
          {caption}. {number > 1 && describeMove(view.history[number - 2], who)} <HouseRules rules={view.rules} />
        </small>
      </header>
      <Board game={before.game} seats={seats} eyes={seat} facing={seat} who={who}>
        {!tried && <MovePicker view={view} who={who} onPick={answer} />}
      </Board>
      <div class="stack answer">
        {tried && (
          <div class="panel feedback" tabIndex={-1}>
            <h3 class={good ? "good" : "bad"}>
              {revealed ? t.review.answer(describeChoice(best.move, who)) : heading}
            </h3>
            <p aria-live="polite">
              {over && t.review.inTheGame(describeChoice(played, who))} {explained && reasonOf(explained, who)}{" "}
              {!over && t.review.against(percentBeside(best.chance, tried.chance), chanceInPercent(best.chance))}
            </p>
            {over && <Options options={options} played={played} seat={seat} who={who} />}
            {!over && (
              <div class="buttons">
                <Button primary onClick={() => setTried(null)}>
                  {t.review.again}
                </Button>
                <Button onClick={() => setRevealed(true)}>{t.review.reveal}</Button>
              </div>
            )}
          </div>
        )}
        <div class="buttons">
          {children(over)}
          {over && mayPlayOn && onward && !resultOf(onward) && (
            <Button onClick={() => start(playingOn(onward, seat))}>{t.review.playOn}</Button>
          )}
        </div>
      </div>
      {question}
    </div>
  );
}
