import { DetonatorError } from "../rules/errors.ts";
import { ILLEGAL_MOVE_CODES, type IllegalMoveCode } from "../rules/faults.ts";
import { refusals } from "../text/en/refusals.ts";

/** Each way in which online play can fail. */
export const ERROR_CODES = [...ILLEGAL_MOVE_CODES, ...Object.keys(refusals)] as OnlineErrorCode[];

/** The `code` of every rejection in online play. */
export type OnlineErrorCode = keyof typeof refusals | IllegalMoveCode;

export class OnlineError extends DetonatorError<OnlineErrorCode> {
  override name = "OnlineError";
}

export const refusal = (code: keyof typeof refusals, detail?: string): OnlineError =>
  new OnlineError(code, detail ? `${refusals[code]} ${detail}` : refusals[code]);
