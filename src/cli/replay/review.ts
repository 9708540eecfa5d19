// `replay --review`: whose review it is, its progress, and what it adds to the text or the JSON.
import { countVerdicts, VERDICTS } from "../../coach/grades.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Match } from "../../table/match.ts";
import { type KeptRecord, playedOf } from "../../table/played.ts";
import { movesOf, seatToReview, summaryOf } from "../../table/review.ts";
import { findSeat } from "../game/typing.ts";
import { t } from "../language/languages.ts";
import { judgeMoves, type OnProgress, reviewMoves } from "../review/judge.ts";
import { notesOn, seatReview, summaryLines } from "../review/lines.ts";
import { shownNames } from "../screen/names.ts";

export interface ReviewOptions {
  /** A name, or a seat counted from 0. */
  seat?: string;
  rivals?: boolean;
}

export interface Commentary {
  notesOn(number: number): string[];
  summary: string[];
}

/** A log gets this many lines of progress, however long the game. */
const LOGGED_STEPS = 4;

const showProgress: OnProgress = (done, total) => {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? t.replay.reviewing(done, total) : ""}`);
  else if ((done * LOGGED_STEPS) % total < LOGGED_STEPS) console.error(t.replay.reviewing(done, total));
};

/** The seat asked for, or else the one that the export calls its owner's, or else the first person's. */
function typedSeat(record: KeptRecord, names: string[], typed: string): number {
  const seat = findSeat(typed, names, record.players);
  if (seat !== null) return seat;
  const seats = names.map((name, each) => `${each} (${name})`);
  throw new DetonatorError("usage", t.replay.badSeat(typed, seats));
}

export function commentary(record: KeptRecord, match: Match, options: ReviewOptions): Commentary {
  const names = shownNames(match.players);
  const seat =
    options.seat === undefined
      ? seatToReview(match, playedOf(record).seat ?? null)
      : typedSeat(record, names, options.seat);
  const seats = options.rivals ? [...names.keys()] : [seat];
  const numbers = seats.flatMap((each) => movesOf(record, each));
  const judgements = Array.from(judgeMoves(match, numbers), (judgement, index) => {
    showProgress(index + 1, numbers.length);
    return judgement;
  });
  const people = names.map((name) => ({ name, you: false }));
  const review = seatReview(match, seat, people, judgements);
  const counts = seats.map((each) => {
    const verdicts = VERDICTS.map((verdict) =>
      t.replay.verdictCount(verdict, countVerdicts(judgements, each, verdict)),
    );
    return `${names[each]}: ${verdicts.join(", ")}.`;
  });
  const more = options.rivals || options.seat !== undefined ? [] : [t.replay.otherSeats];
  return { notesOn: (number) => notesOn(number, review), summary: [...summaryLines(review), "", ...counts, ...more] };
}

/** A program gets every seat, and no progress unless a person is watching. */
export function reviewFields(record: KeptRecord, match: Match): object {
  const review = reviewMoves(record, process.stderr.isTTY ? showProgress : () => {});
  const summaries = match.players.map((_, seat) =>
    summaryOf(
      match,
      seat,
      review.filter(({ move }) => move.seat === seat),
    ),
  );
  return { review, summaries };
}
