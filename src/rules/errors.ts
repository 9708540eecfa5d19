import type { Fault, IllegalMoveCode } from "./faults.ts";

/** Every error that a user can cause carries a stable `code`, and names the cause. */
export class DetonatorError<Code extends string = string> extends Error {
  override name = "DetonatorError";
  readonly code: Code;
  readonly #cause: Fault | string;

  /**
   * Code that does not know its reader's language gives a fault. Other code gives the message itself.
   * A fault is put into words by `errorText`, and until then its kind stands in for the message.
   */
  constructor(code: Code, cause: Fault | string) {
    super(typeof cause === "string" ? cause : cause.kind);
    this.code = code;
    this.#cause = cause;
  }

  /** The facts of what went wrong, or null if there is only the message. */
  get fault(): Fault | null {
    return typeof this.#cause === "string" ? null : this.#cause;
  }
}

export type SetupCode =
  "bad-setup" | "bad-players" | "bad-dealer" | "bad-rule" | "bad-deck" | "bad-seed" | "deck-and-seed";

export class SetupError extends DetonatorError<SetupCode> {
  override name = "SetupError";
}

export class IllegalMoveError extends DetonatorError<IllegalMoveCode> {
  override name = "IllegalMoveError";

  constructor(code: IllegalMoveCode) {
    super(code, { kind: "illegal-move", code });
  }
}

export type RecordCode = "record-too-large" | "bad-record" | "newer-record" | "illegal-record";

export class RecordError extends DetonatorError<RecordCode> {
  override name = "RecordError";
  /** The move at fault, counting from 1. */
  readonly moveNumber: number | undefined;

  constructor(code: RecordCode, cause: Fault | string, moveNumber?: number) {
    super(code, cause);
    this.moveNumber = moveNumber;
  }
}

/** The fault in an error that was caught, to be the cause of another. Anything else is thrown on. */
export function faultIn(error: unknown): Fault {
  if (error instanceof DetonatorError && error.fault) return error.fault;
  throw error;
}
