// What the server answers to each kind of request.
import * as v from "valibot";
import type { ClubGame } from "../club/game.ts";
import type { SeasonView } from "../club/view.ts";
import type { GameRecord } from "../rules/record/record.ts";
import type { Profile } from "../table/profile.ts";
import { ERROR_CODES } from "./errors.ts";
import { type Account, KEY_STATUSES, type PlayedTable, type PlayerOverview, type ShownCode } from "./player-replies.ts";
import { pushStatusSchema } from "./push-requests.ts";
import type { RequestType } from "./requests.ts";
import { code, count, fromRules, seat, secret } from "./schemas.ts";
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

const headToHead = v.strictObject({ rival: v.string(), games: count, won: count, lost: count });
/** Of the rated games that a member shared with a rival, how many the member won, and how many the rival did. */
export type HeadToHead = v.InferOutput<typeof headToHead>;

/** Where others can reach the server, if the client cannot tell. */
const address = v.nullable(v.string());
/** `token` is for a seat that a key holds. */
const atTable = { welcome: v.strictObject({ code, longCode: code, address, token: v.optional(secret) }) };
/** `me` is who they are in the club. */
const inClub = { clubWelcome: v.strictObject({ me: v.string(), address }) };
const games = v.array(finishedGame);
const profile = fromRules<Profile>();
const shownCode = fromRules<ShownCode>();

/** The fields of each request's reply. A request that is not listed is answered with none. */
const REPLIES = {
  host: atTable,
  join: atTable,
  resume: atTable,
  watch: atTable,
  /** Only a share that will be used gets a receipt. */
  share: { receipt: v.optional(v.string()) },
  status: { statuses: v.array(tableStatus) },
  /** For each claim, the finished games that it was dealt into, oldest first. */
  "game-ids": { gameIds: v.array(v.array(v.string())) },
  games: { games },

  "create-player": { profile },
  "sign-in": { profile },
  "update-player": { profile },
  "key-status": { keyStatus: v.picklist(KEY_STATUSES) },
  /** The codes of the tables whose seat stays the guest's. */
  "merge-guest": { kept: v.array(code) },
  overview: { overview: fromRules<PlayerOverview>() },
  account: { account: fromRules<Account>() },
  "own-tables": { ownTables: v.strictObject({ tables: v.array(fromRules<PlayedTable>()), more: v.boolean() }) },
  "own-games": { games },
  "pairing-code": { shownCode },
  "recovery-code": { recoveryCode: v.string() },
  "push-status": { push: pushStatusSchema },

  "found-club": inClub,
  "enter-club": inClub,
  "club-name": { clubName: v.string() },
  "club-games": { clubGames: v.array(fromRules<ClubGame>()) },
  "club-record": { record: fromRules<GameRecord>() },
  "head-to-head": { headToHead: v.array(headToHead) },
  season: { season: fromRules<SeasonView>() },
} satisfies Partial<Record<RequestType, v.ObjectEntries>>;

type Fields<Entries> = Entries extends v.ObjectEntries ? v.InferOutput<v.ObjectSchema<Entries, undefined>> : never;

/** The reply to one kind of request. It is `unknown` for those that are only acknowledged. */
export type Reply<Type extends RequestType> = Type extends keyof typeof REPLIES
  ? Fields<(typeof REPLIES)[Type]>
  : unknown;

const envelope = {
  /** A refusal has this in place of the reply's fields. */
  error: v.optional(v.strictObject({ code: v.picklist(ERROR_CODES), message: v.string() })),
  /** Updates that arose while the request was handled are sent along, which saves a write to the socket. */
  updates: v.optional(v.array(updateSchema)),
};
/** What any answer may hold beside the reply's own fields. */
export type Envelope = Fields<typeof envelope>;

/** The whole answer to one kind of request, as it is sent. */
export const answerSchema = (type: RequestType): v.GenericSchema =>
  v.union([
    v.strictObject({ ...envelope, ...REPLIES[type as keyof typeof REPLIES] }),
    v.required(v.strictObject(envelope), ["error"]),
  ]);
