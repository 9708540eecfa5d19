// When the server next owes a table something, as far as its log alone can tell. Each commit stores this time, so that
// any node can take the table over. It is the earliest possible time: `room/schedule.ts` adds downtime and presence.
import { turnOf } from "../../rules/game.ts";
import { type BotSpec, botAt, type Match, STAND_IN } from "../../table/match.ts";
import { hasStandIn, type Seat } from "./seat.ts";
import { matchInPlay, type RoomState } from "./state.ts";

/** The bot that plays a seat now, its own or a stand-in. */
export function botFor(state: RoomState, match: Match, seat: number): BotSpec | null {
  return hasStandIn(state.seats[seat] as Seat) ? { level: STAND_IN, seed: match.botSeeds[seat] } : botAt(match, seat);
}

export const botIsOnTurn = (state: RoomState, match: Match): boolean =>
  botFor(state, match, turnOf(match.game) as number) !== null;

/** The milliseconds that a person has for a turn. Null if there is no limit. */
export function turnLimit({ timeLimits, settings }: RoomState): number | null {
  if (timeLimits) return Math.round(timeLimits.turnSeconds * 1000);
  return settings.pace === "clock" ? settings.clockSeconds * 1000 : null;
}

/** The milliseconds from the deal until bots finish the game. Null if there is no limit. */
export const gameLimit = ({ timeLimits }: RoomState): number | null =>
  timeLimits && Math.round(timeLimits.gameSeconds * 1000);

/** In milliseconds since 1970. Null if only a person can go on. */
export function dueAt(state: RoomState): number | null {
  if (!state.kind.hosted && !state.match) return state.turnBeganAt;
  const match = matchInPlay(state);
  if (!match) return null;
  if (botIsOnTurn(state, match)) return state.changedAt;
  const turn = turnLimit(state);
  const gameEndsAt = state.dealtAt + (gameLimit(state) ?? Number.POSITIVE_INFINITY);
  return turn === null ? null : Math.min(state.turnBeganAt + turn, gameEndsAt);
}

/** `dueAt` as it is stored. What may be days away has a column of its own, so that no node loads it early. */
export const dueTimes = (state: RoomState): [near: number | null, far: number | null] =>
  isFarOff(state) ? [null, dueAt(state)] : [dueAt(state), null];

/** A slow game is waiting for a person. */
export function isFarOff(state: RoomState): boolean {
  const match = state.settings.pace === "slow" ? matchInPlay(state) : null;
  return match !== null && !botIsOnTurn(state, match);
}
