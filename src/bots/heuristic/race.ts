// How the race to go out stands.
import { cardsLeft, nextSeat, type Position } from "../../rules/position.ts";

/** The opponent with the fewest cards; on a tie, the first clockwise from `seat`. */
export function leaderAgainst(position: Position, seat: number): number {
  let leader = nextSeat(position, seat);
  for (let rival = nextSeat(position, leader); rival !== seat; rival = nextSeat(position, rival)) {
    if (cardsLeft(position, rival) < cardsLeft(position, leader)) leader = rival;
  }
  return leader;
}
