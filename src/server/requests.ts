// The gate from anything that a socket sends to a trusted request.
import * as v from "valibot";
import { LEVELS } from "../bots/bot.ts";
import { type Card, isCard } from "../rules/cards.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../rules/deal.ts";
import { quoted } from "../rules/errors.ts";
import { refusal } from "../table/online/errors.ts";
import { CODE_PATTERN, SECRET_PATTERN } from "../table/online/identity.ts";
import { MAX_GAMES_ASKED, MAX_STATUS_TABLES, type Request } from "../table/online/messages.ts";
import { MAX_CLOCK_SECONDS, MIN_CLOCK_SECONDS, PACES, REACTIONS } from "../table/online/settings.ts";

const whole = (min: number, max: number) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
    `a whole number from ${min} to ${max}`,
  );

const seat = whole(0, MAX_PLAYERS - 1);
const count = whole(0, 2 ** 31);
const code = v.pipe(v.string(), v.regex(CODE_PATTERN));
const secret = v.pipe(v.string(), v.regex(SECRET_PATTERN));
const dealer = v.optional(v.union([v.literal("lot"), seat], '"lot" or a seat'));
const flag = v.optional(v.boolean("true or false"));

const text = v.optional(v.string());
const claims = v.pipe(v.array(v.object({ code, token: secret })), v.maxLength(MAX_STATUS_TABLES));

const settings = v.strictObject(
  {
    seats: v.optional(whole(MIN_PLAYERS, MAX_PLAYERS)),
    rules: v.optional(v.strictObject({ jokers: flag, matching: flag, jumpIn: flag }, "jokers, matching or jumpIn")),
    dealer,
    pace: v.optional(v.picklist(PACES, PACES.join(", "))),
    clockSeconds: v.optional(whole(MIN_CLOCK_SECONDS, MAX_CLOCK_SECONDS)),
  },
  "seats, rules, dealer, pace or clockSeconds",
);

const move = v.object({ seat, card: v.custom<Card>(isCard), target: v.optional(seat) });

const request = v.variant("type", [
  v.object({ type: v.literal("move"), round: count, after: count, move }),
  v.object({ type: v.literal("sync"), version: count }),
  v.object({ type: v.literal("share"), round: count, share: secret, commitment: text, replaces: text }),
  v.object({ type: v.literal("seen"), secret }),
  v.object({ type: v.literal("deal"), round: count, dealer }),
  v.object({ type: v.literal("host"), token: secret, name: v.string(), settings }),
  v.object({ type: v.literal("join"), code, token: secret, name: v.string() }),
  v.object({ type: v.literal("resume"), code, token: secret }),
  v.object({ type: v.literal("watch"), code }),
  v.object({ type: v.literal("configure"), settings }),
  v.object({ type: v.literal("bot"), seat, level: v.picklist(LEVELS) }),
  v.object({ type: v.literal("free"), seat, name: v.string() }),
  v.object({ type: v.literal("stand-in"), seat }),
  v.object({ type: v.literal("return") }),
  v.object({ type: v.literal("leave") }),
  v.object({ type: v.literal("react"), reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal("status"), claims }),
  v.object({ type: v.literal("game-ids"), claims }),
  v.object({
    type: v.literal("games"),
    code,
    token: secret,
    ids: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(MAX_GAMES_ASKED)),
  }),
]);

export function checkRequest(message: unknown): Request {
  const parsed = v.safeParse(request, message, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = issue.path?.map(({ key }) => key) ?? [];
  if (path[0] === "settings" && path.length > 1) {
    throw refusal("bad-settings", `For ${quoted(path.slice(1).join("."))} it expects ${issue.message}.`);
  }
  throw refusal("bad-message", path.length > 0 ? `The fault is in ${quoted(path.join("."))}.` : undefined);
}
