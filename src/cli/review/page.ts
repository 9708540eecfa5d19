// The review of a game that has just ended, to read at its table.

import { historyOf } from "../../rules/history.ts";
import type { Match } from "../../table/match.ts";
import type { CardStyle, Person } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import { judgeMoves } from "./judge.ts";
import { notesOn, seatReview, summaryLines } from "./lines.ts";

/** The summary of each of these seats, and then every move with what the coach says to them. */
export function reviewPage(match: Match, seats: number[], people: readonly Person[], style: CardStyle): string[] {
  const moves = historyOf(match.game);
  const reviews = seats.map((seat) => {
    const numbers = moves.flatMap((move, index) => (move.seat === seat ? [index + 1] : []));
    return seatReview(
      match,
      seat,
      people,
      judgeMoves(match, numbers, () => {}),
    );
  });
  return [
    ...reviews.flatMap((review) => [...summaryLines(review), ""]),
    ...moves.flatMap((move, index) => [
      `${index + 1}. ${t.narration.move(move, (seat) => people[seat], style)}`,
      ...reviews.flatMap((review) => notesOn(index + 1, review)).map((note) => `    ${note}`),
    ]),
  ];
}
