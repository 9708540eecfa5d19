import { turnOf } from "../../rules/game.ts";
import { type BotSpec, botAt, type Match, STAND_IN } from "../../table/match.ts";
import { matchInPlay, type RoomState } from "./state.ts";

/** The bot that plays a seat now, its own or a stand-in. */
export function botFor(state: RoomState, match: Match, seat: number): BotSpec | null {
  return state.seats[seat]?.standIn ? { level: STAND_IN, seed: match.botSeeds[seat] } : botAt(match, seat);
}

/** From when the server owes the table a move, in milliseconds since 1970. Null if only a person can go on. */
export function dueAt(state: RoomState): number | null {
  const match = matchInPlay(state);
  if (!match) return null;
  if (botFor(state, match, turnOf(match.game) as number)) return state.changedAt;
  return state.settings.pace === "clock" ? state.turnBeganAt + state.settings.clockSeconds * 1000 : null;
}
