// A review in lines of text, the same as the page's. It prints nothing and loads no bot.
import { percentBeside, pointsLost, VERDICT_MARKS } from "../../coach/grades.ts";
import type { Judgement } from "../../coach/review.ts";
import type { Summary } from "../../coach/summary.ts";
import { actionOfMove } from "../../rules/action.ts";
import type { Match } from "../../table/match.ts";
import { eventAt, signed, sumInPercent, summaryOf, turningPoint, wonBy } from "../../table/review.ts";
import type { Person } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import { advice } from "../screen/words.ts";

/** The least change by luck that is told, in percent. */
const SWING = 10;

/** A game through one seat's eyes. */
export interface SeatReview {
  match: Match;
  seat: number;
  people: readonly Person[];
  /** By the move's number: all of the seat's moves, and any of the rivals'. */
  judged: ReadonlyMap<number, Judgement>;
  summary: Summary;
}

export function seatReview(
  match: Match,
  seat: number,
  people: readonly Person[],
  judgements: readonly Judgement[],
): SeatReview {
  const own = judgements.filter(({ move }) => move.seat === seat);
  const judged = new Map(judgements.map((judgement) => [judgement.number, judgement]));
  return { match, seat, people, judged, summary: summaryOf(match, seat, own) };
}

const namesOf = (people: readonly Person[]): string[] => people.map(({ name }) => name);

function verdictLines(judgement: Judgement, people: readonly Person[]): string[] {
  const { verdict, reason, better } = judgement;
  if (!verdict) return [];
  const grade = `${VERDICT_MARKS[verdict]} ${t.coach.verdicts[verdict]}, ${t.replay.points(pointsLost(judgement))}.`;
  const why = reason ? [t.mistakes.why(reason, (seat) => people[seat])] : [];
  return [`${grade} ${t.coach.better(advice(better, namesOf(people)))}`, ...why];
}

function optionsLine({ options, move: played }: Judgement, people: readonly Person[]): string {
  const listed = options.map(({ move, chance }) => {
    const mark = actionOfMove(move) === actionOfMove(played) ? ` (${t.reviewSummary.played})` : "";
    return `${advice(move, namesOf(people))} ${percentBeside(options[0].chance, chance)}%${mark}`;
  });
  return t.replay.options(listed.join("; "));
}

/** What the coach has to say after a move: of the seat's own, every option; of a rival's, only an error. */
export function notesOn(number: number, { seat, people, judged, summary }: SeatReview): string[] {
  const judgement = judged.get(number);
  const notes: string[] = [];
  if (judgement && !judgement.forced && (judgement.move.seat === seat || judgement.verdict)) {
    if (judgement.excused) notes.push(t.reviewSummary.excuses[judgement.excused]);
    notes.push(...verdictLines(judgement, people), optionsLine(judgement, people));
  }
  const event = eventAt(summary, number);
  // Every small drift would bury the moves.
  if (event && Math.abs(event.to - event.from) >= SWING)
    notes.push(t.reviewSummary.happened(people[seat], event.from, event.to));
  return notes;
}

/** The sum, the accuracy and the moments that mattered. */
export function summaryLines({ match, seat, people, judged, summary }: SeatReview): string[] {
  const words = t.reviewSummary;
  const { start, luck, skill, result } = sumInPercent(summary);
  const end = wonBy(match, seat) === null ? words.lastChance : words.result;
  const swing = turningPoint(summary);
  const moments = summary.moments.flatMap((number) => {
    const moment = judged.get(number) as Judgement;
    const [grade, ...why] = verdictLines(moment, people);
    return [`  ${words.move(number)}: ${grade}`, ...[...why, optionsLine(moment, people)].map((line) => `    ${line}`)];
  });
  return [
    t.replay.reviewOf(people[seat].name),
    summary.accuracy === null ? words.noChoices : `${words.accuracy}: ${Math.round(summary.accuracy)}.`,
    `${words.start}: ${start}%. ${words.luck}: ${signed(luck)}. ${words.skill}: ${signed(skill)}. ${end}: ${result}%.`,
    words.method(people[seat]),
    "",
    `${words.moments}:`,
    ...(moments.length > 0
      ? moments
      : [`  ${words.flawless}`, ...(swing ? [`  ${words.turningPoint(swing.number, swing.from, swing.to)}`] : [])]),
  ];
}
