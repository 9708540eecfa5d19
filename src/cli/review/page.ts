// The review of a game that has just ended, to read at its table.
import { setImmediate as nextTick } from "node:timers/promises";
import type { Judgement } from "../../coach/review.ts";
import { historyOf } from "../../rules/history.ts";
import type { Match } from "../../table/match.ts";
import { movesOf } from "../../table/review.ts";
import type { CardStyle, Person } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import { judgeMoves } from "./judge.ts";
import { notesOn, seatReview, summaryLines } from "./lines.ts";

/** The summary of each of these seats, and then every move with what the coach says to them. */
export async function reviewPage(
  match: Match,
  seats: number[],
  people: readonly Person[],
  style: CardStyle,
): Promise<string[]> {
  const moves = historyOf(match.game);
  const judgements: Judgement[] = [];
  const numbers = seats.flatMap((seat) => movesOf({ moves }, seat));
  for (const judgement of judgeMoves(match, numbers)) {
    judgements.push(judgement);
    // The table is still drawn, and Ctrl-C heard.
    await nextTick();
  }
  const reviews = seats.map((seat) =>
    seatReview(
      match,
      seat,
      people,
      judgements.filter(({ move }) => move.seat === seat),
    ),
  );
  return [
    ...reviews.flatMap((review) => [...summaryLines(review), ""]),
    ...moves.flatMap((move, index) => [
      `${index + 1}. ${t.narration.move(move, (seat) => people[seat], style)}`,
      ...reviews.flatMap((review) => notesOn(index + 1, review)).map((note) => `    ${note}`),
    ]),
  ];
}
