import { DetonatorError, type IllegalMoveCode } from "../../rules/errors.ts";
import { MAX_NAME_LENGTH } from "../names.ts";

/** Each way in which online play can fail, but for an illegal move. */
export const ONLINE_ERRORS = {
  "bad-address": "That is not a server's address. It looks like http://127.0.0.1:7777.",
  unreachable: "The server cannot be reached.",
  offline: "The connection to the server was lost before it answered.",
  closed: "This table has been closed.",
  unavailable: "The server cannot use its database just now, so nothing can be stored. Try again in a moment.",
  "server-error": "The server failed to do that.",
  "bad-message": "The server did not understand that message.",
  "rate-limited": "Too many requests. Wait a moment and try again.",
  "bad-code": "That is not a table's code or link. A code has six letters and digits, or twenty in a link.",
  "no-such-table": "No table in use has that code. After a day of rest, a table opens only by its link.",
  "bad-token": "That seat is no longer yours: it was freed or left, or the link is incomplete.",
  "bad-name": `A name needs 1 to ${MAX_NAME_LENGTH} characters.`,
  "bad-settings": "Those settings are not possible.",
  "too-many-spectators": "This table has no room for more spectators.",
  "not-seated": "Only a player at the table can do that.",
  "not-host": "Only the host can do that.",
  "seat-taken": "A person has that seat.",
  "already-started": "The game has already started.",
  "not-started": "The game has not started yet.",
  "game-not-over": "This game is not over yet.",
  "move-pending": "Your last move is still on its way.",
  "stale-move": "The table had moved on before that move arrived.",
  "lost-race": "Another player's card reached the table first.",
  "too-soon": "A seat can go to a bot only after its player has kept the table waiting for two minutes.",
  "slow-game": "This is a slow game, in which everyone may take their time.",
} as const;

/** The `code` of every rejection in online play. */
export type OnlineErrorCode = keyof typeof ONLINE_ERRORS | IllegalMoveCode;

export class OnlineError extends DetonatorError<OnlineErrorCode> {
  override name = "OnlineError";
}

export const refusal = (code: keyof typeof ONLINE_ERRORS, detail?: string): OnlineError =>
  new OnlineError(code, detail ? `${ONLINE_ERRORS[code]} ${detail}` : ONLINE_ERRORS[code]);
