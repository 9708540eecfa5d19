// What a client may ask, and the gate from anything that a socket sends to a trusted request.
import * as v from "valibot";
import { LEVELS } from "../bots/bot.ts";
import { type Card, isCard } from "../rules/cards.ts";
import { MAX_PLAYERS } from "../rules/deal.ts";
import { refusalDetails } from "../text/en/refusals.ts";
import { quoted } from "../text/quoted.ts";
import { clubRequests } from "./club-requests.ts";
import { refusal } from "./errors.ts";
import { MAX_GAMES_ASKED } from "./limits.ts";
import { playerRequests } from "./player-requests.ts";
import { pushRequests } from "./push-requests.ts";
import { claim, claims, code, count, dealer, id, request, seat, secret } from "./schemas.ts";
import { REACTIONS, settingsChangeSchema as settings } from "./settings.ts";

const move = v.object({ seat, card: v.custom<Card>(isCard), target: v.optional(seat) });

const commands = [
  /** `after` is the number of moves that the player had seen. */
  request("move", { round: count, after: count, move }),
  /** It is for the deal with that commitment alone. `replaces` is the receipt of a share that has been dealt before. */
  request("share", {
    round: count,
    share: secret,
    commitment: v.optional(v.string()),
    replaces: v.optional(v.string()),
  }),
  /** Proves that a deal's secret has been revealed. */
  request("seen", { secret }),
  request("deal", { round: count, dealer: v.optional(dealer) }),
  request("configure", { settings }),
  request("bot", { seat, level: v.picklist(LEVELS) }),
  /** `name` is who the host saw in the seat, so that a newcomer is not put out in their place. */
  request("free", { seat, name: v.string() }),
  request("stand-in", { seat }),
  request("release", { seat }),
  request("return", {}),
  request("leave", {}),
] as const;
/** A change to a table. Each can be resent safely: one that has been made already succeeds and does nothing. */
export type Command = v.InferOutput<(typeof commands)[number]>;

/** With a key, the server makes the token, and the name is used only if the player is a guest. */
const key = v.optional(secret);
const name = v.optional(v.string());
const joins = [
  request("host", { token: secret, key, name, settings, club: v.optional(id) }),
  /** For a `bot`, the key only opens a club's table: the seat is the token's, and never the player's. */
  request("join", { code, token: secret, key, name, bot: v.optional(v.boolean()) }),
  request("resume", { code, token: secret, key }),
  request("watch", { code, key }),
] as const;
/** Brings a connection to a table. The client makes the token, so that asking twice takes one seat. */
export type JoinRequest = v.InferOutput<(typeof joins)[number]>;

export type SeatClaim = v.InferOutput<typeof claim>;

/** What the holder of a seat's token may ask without sitting down. */
const queries = [
  request("status", { claims }),
  /**
   * These seats were left. If a restored backup has brought one back, it is left again. `leavers` are the players that a
   * spectator saw leave the table that they are watching. Of those, the server acts only for the spectator's own player.
   */
  request("leave-again", { claims, leavers: v.optional(v.pipe(v.array(id), v.maxLength(MAX_PLAYERS))) }),
  request("game-ids", { claims }),
  request("games", { ...claim.entries, ids: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(MAX_GAMES_ASKED)) }),
] as const;

const tableRequests = [
  ...commands,
  request("react", { reaction: v.picklist(REACTIONS) }),
  ...joins,
  ...queries,
] as const;
export type TableRequest = v.InferOutput<(typeof tableRequests)[number]>;

const requestSchema = v.variant("type", [
  /** Answered with the whole table or club if `version` is not the latest. */
  request("sync", { version: count }),
  ...tableRequests,
  ...playerRequests,
  ...clubRequests,
  ...pushRequests,
]);
export type Request = v.InferOutput<typeof requestSchema>;

export type RequestType = Request["type"];
export type RequestOf<Type extends RequestType> = Request & { type: Type };

const schemasByType = new Map<unknown, v.GenericSchema<unknown, Request>>(
  requestSchema.options.map((schema) => [schema.entries.type.literal, schema]),
);

export function checkRequest(message: unknown): Request {
  // A variant tries its options in turn, so the right one is looked up first.
  const schema = schemasByType.get((message as Partial<Request> | null)?.type) ?? requestSchema;
  const parsed = v.safeParse(schema, message, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = issue.path?.map(({ key }) => key) ?? [];
  if (path[0] === "settings" && path.length > 1) {
    throw refusal("bad-settings", refusalDetails.expects(quoted(path.slice(1).join(".")), issue.message));
  }
  throw refusal("bad-message", path.length > 0 ? refusalDetails.faultIn(quoted(path.join("."))) : undefined);
}
