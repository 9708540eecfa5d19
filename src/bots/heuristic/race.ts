// How the race to go out stands.
import { cardsLeft, NONE, nextSeat, type Position } from "../../rules/position.ts";

/** The move on which a seat would go out if every turn shed a card. */
export function finishTime(position: Position, seat: number): number {
  const wait = seat - position.turn;
  return cardsLeft(position, seat) * position.players + (wait < 0 ? wait + position.players : wait);
}

/** The opponent with the fewest cards; on a tie, the first clockwise from `seat`. */
export function leaderAgainst(position: Position, seat: number): number {
  let leader = nextSeat(position, seat);
  for (let rival = nextSeat(position, leader); rival !== seat; rival = nextSeat(position, rival)) {
    if (cardsLeft(position, rival) < cardsLeft(position, leader)) leader = rival;
  }
  return leader;
}

/** The least `finishTime` among a seat's rivals, leaving out `except`. With no rival left it is later than any. */
export function soonestRivalFinish(position: Position, seat: number, except: number = NONE): number {
  let soonest = 999;
  for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
    if (rival !== except) soonest = Math.min(soonest, finishTime(position, rival));
  }
  return soonest;
}
