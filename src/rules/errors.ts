/** Every error that a user can cause carries a stable `code` and a message that names the cause. */
export class DetonatorError<Code extends string = string> extends Error {
  override name = "DetonatorError";
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

export type SetupCode =
  "bad-setup" | "bad-players" | "bad-dealer" | "bad-rule" | "bad-deck" | "bad-seed" | "deck-and-seed";

export class SetupError extends DetonatorError<SetupCode> {
  override name = "SetupError";
}

/** Each way in which a move can be illegal, and the rule that says so. */
export const ILLEGAL_MOVES = {
  "game-over": "The game is over.",
  "no-such-seat": "Only a player at the table can lay a card.",
  "not-in-hand": "That card is not in the player's hand.",
  "not-your-turn": "It is another player's turn.",
  "must-beat": "A player who holds a higher card must beat the top card (R1).",
  "must-lay-lowest": "A player who cannot beat the top card must lay their lowest card (rule 5).",
  "target-required": "A live seven needs a target (R5).",
  "bad-target": "A live seven must be fired at an opponent (R5).",
  "target-not-allowed": "Only a live seven chooses a target (rule 6).",
} as const;

export type IllegalMoveCode = keyof typeof ILLEGAL_MOVES;

export class IllegalMoveError extends DetonatorError<IllegalMoveCode> {
  override name = "IllegalMoveError";

  constructor(code: IllegalMoveCode) {
    super(code, ILLEGAL_MOVES[code]);
  }
}

/** Untrusted input as it may stand in a message: quoted, escaped and short. */
export function quoted(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "string") return typeof value === "bigint" ? `${value}n` : String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value).replace(/\p{C}/gu, "?");
}
