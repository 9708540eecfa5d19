// What the server tells everyone at a table or in a club, asked or not.
import * as v from "valibot";
import { EXTERNAL, LEVELS } from "../bots/levels.ts";
import type { SharedView } from "../club/view.ts";
import { type Card, isCard } from "../rules/cards.ts";
import type { PublicMove } from "../rules/history.ts";
import type { GameRecord } from "../rules/record/record.ts";
import type { View } from "../rules/view.ts";
import { PORTRAITS } from "../table/profile.ts";
import { dealSourceSchema } from "./fair-deal.ts";
import type { Patch } from "./patch.ts";
import { count, fromRules, seat } from "./schemas.ts";
import { REACTIONS, settingsSchema } from "./settings.ts";

const seatInfo = v.strictObject({
  name: v.string(),
  /** The player's. Both are null for a bot, and for someone who sat down with no key. */
  id: v.nullable(v.string()),
  portrait: v.nullable(v.picklist(PORTRAITS)),
  /** Null for a person. An external bot holds its seat and connects as a person does. */
  bot: v.nullable(v.picklist([...LEVELS, EXTERNAL])),
  /** Games won at this table. */
  score: count,
  /** They left during this game, and a bot plays their cards. */
  resigned: v.boolean(),
  /** A person with no connection to the table. */
  away: v.boolean(),
  /** A bot plays for them until they return. In a bot's seat: it has failed, and the medium bot finishes this game. */
  standIn: v.boolean(),
  /** They have left for good. */
  left: v.boolean(),
  /** The game ended without them, and does not count against them. */
  excused: v.boolean(),
  /** They have been away for so long that the others may call `releaseSeat`. */
  releasable: v.boolean(),
  /** The name of whoever has taken the seat for the next deal. */
  newcomer: v.nullable(v.string()),
});
export type SeatInfo = v.InferOutput<typeof seatInfo>;

const tableInfo = v.strictObject({
  seat: v.nullable(seat),
  nextSeat: v.nullable(seat),
  host: v.nullable(seat),
  club: v.nullable(v.string()),
  arranged: v.boolean(),
  canSit: v.boolean(),
  settings: settingsSchema,
  seats: v.array(v.nullable(seatInfo)),
  spectators: count,
  /** 0 in the lobby. */
  round: count,
  result: v.nullable(v.strictObject({ winner: v.nullable(seat), passedOver: v.optional(seat) })),
  /** For this deal and the next: the hash of its secret, the entry that drew it, and that of the viewer's share. */
  commitment: v.nullable(v.string()),
  promise: v.nullable(v.string()),
  receipt: v.nullable(v.string()),
  nextCommitment: v.string(),
  nextPromise: v.string(),
  nextReceipt: v.nullable(v.string()),
  dealReplaced: v.boolean(),
});
/** All of a table but its cards. */
export type TableInfo = v.InferOutput<typeof tableInfo>;

const timers = v.strictObject({
  deadline: v.nullable(v.number()),
  standIn: v.nullable(v.number()),
  end: v.optional(v.number()),
});
/** Milliseconds from now, because devices' clocks differ. `end` is that of an arranged game; the others concern the seat on turn. */
export type Timers = v.InferOutput<typeof timers>;

const clubUpdate = v.union([
  /** In a `whole` update. `now` is the server's date, because devices' clocks differ. */
  v.strictObject({ view: fromRules<SharedView>(), now: v.number() }),
  /** What has changed in the view that was last sent. */
  v.strictObject({ patch: fromRules<Patch>() }),
]);

const tunnel = v.strictObject({
  /** Null until the tunnel has first connected. */
  url: v.nullable(v.string()),
  /** "moved": it is connected, but at another address than the one that it began with. "expired": it is lost for good. */
  status: v.picklist(["connecting", "connected", "lost", "moved", "expired"]),
});
export type TunnelInfo = v.InferOutput<typeof tunnel>;

export const updateSchema = v.strictObject({
  /** One more than the last, unless the update is `whole`. */
  version: count,
  /** It follows from nothing sent before: the table may even have gone back. */
  whole: v.optional(v.literal(true)),
  table: v.optional(tableInfo),
  view: v.optional(fromRules<View>()),
  move: v.optional(fromRules<PublicMove>()),
  /** With a move after which the viewer took up their stock. */
  hand: v.optional(v.array(v.custom<Card>(isCard))),
  /** When a game has ended. */
  revealed: v.optional(v.strictObject({ source: dealSourceSchema, record: fromRules<GameRecord>() })),
  timers: v.optional(timers),
  reaction: v.optional(v.strictObject({ seat, reaction: v.picklist(REACTIONS) })),
  /** On a connection to a club, in place of all the above. */
  club: v.optional(clubUpdate),
  /** The host's notice to all players, in an update of its own that has no place in the order. */
  notice: v.optional(v.nullable(v.string())),
  /** Beside `notice`, on a server that is shared through a tunnel, and only to its own computer. */
  tunnel: v.optional(tunnel),
  /** The last update. */
  end: v.optional(v.picklist(["unseated", "table-gone", "not-member", "signed-out"])),
});
/** What changed. Parts that did not are left out, but for `timers`, which is left out when none runs. */
export type Update = v.InferOutput<typeof updateSchema>;
