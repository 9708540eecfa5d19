// What the server answers to a request.
import * as v from "valibot";
import type { GameRecord } from "../rules/record/record.ts";
import { ERROR_CODES } from "./errors.ts";
import { code, count, fromRules, seat } from "./schemas.ts";
import { updateSchema } from "./updates.ts";

const tableStatus = v.strictObject({
  code,
  /** "gone": the server has no such seat, as when it was freed or left. "unavailable": it cannot read the table. */
  status: v.picklist(["gone", "unavailable", "lobby", "my-turn", "waiting", "over"]),
  seat: v.nullable(seat),
  /** One a seat; null for an empty one. */
  names: v.array(v.nullable(v.string())),
});
export type TableStatus = v.InferOutput<typeof tableStatus>;

const finishedGame = v.strictObject({
  /** The same on every device. */
  id: v.string(),
  code,
  round: count,
  seat,
  /** When it ended, in milliseconds since 1970. */
  at: v.number(),
  /** It ended without them, and does not count against them. */
  excused: v.boolean(),
  record: fromRules<GameRecord>(),
});
/** A finished game as one of its players gets it. */
export type FinishedGame = v.InferOutput<typeof finishedGame>;

export const replySchema = v.partial(
  v.strictObject({
    error: v.strictObject({ code: v.picklist(ERROR_CODES), message: v.string() }),
    /** Those that arose while the request was handled ride along, which saves a write to the socket. */
    updates: v.array(updateSchema),
    /** To a join. `address` is where others can reach the server, if the client cannot tell. */
    welcome: v.strictObject({ code, longCode: code, address: v.nullable(v.string()) }),
    /** To a share that will be used. */
    receipt: v.string(),
    statuses: v.array(tableStatus),
    /** For each claim, the finished games that it was dealt into, oldest first. */
    gameIds: v.array(v.array(v.string())),
    games: v.array(finishedGame),
  }),
);
export type Reply = v.InferOutput<typeof replySchema>;
