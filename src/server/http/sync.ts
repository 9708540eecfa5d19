// A device's exchange with its player's copy. It is plain HTTP, so that a visit with nothing new opens no socket.
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import * as v from "valibot";
import { dateSchema } from "../../progress/facts.ts";
import { OnlineError, type OnlineErrorCode, refusal } from "../../protocol/errors.ts";
import { secret } from "../../protocol/schemas.ts";
import { type Items, isGameKey, readItem } from "../../sync/items.ts";
import {
  MAX_GAMES_SENT,
  MAX_ITEMS_SENT,
  MAX_SYNC_BYTES,
  SYNC_VERSION,
  type SyncReply,
  type SyncRequest,
} from "../../sync/messages.ts";
import { refused } from "../diagnostics.ts";
import { logFailure } from "../failures.ts";
import { callerAddress } from "./caller.ts";
import type { NodeServices } from "./handler.ts";
import type { KeyCookie, Served } from "./key-cookie.ts";
import type { Limits } from "./limits.ts";
import type { Site } from "./page.ts";

const requestSchema = v.object({
  version: v.literal(SYNC_VERSION),
  key: secret,
  cursor: v.object({ latest: dateSchema, progress: dateSchema, games: dateSchema }),
  items: v.pipe(
    v.array(v.tuple([v.pipe(v.string(), v.maxLength(200)), v.unknown()])),
    v.maxLength(MAX_ITEMS_SENT),
    v.check((items) => items.filter(([key]) => isGameKey(key)).length <= MAX_GAMES_SENT),
  ),
  choice: v.optional(v.object({ on: v.boolean(), at: dateSchema })),
});

/** What storing an item takes beside its own text. */
const ITEM_KILOBYTES = 0.1;
/** Smaller replies gain nothing from compression. */
const COMPRESS_FROM_ITEMS = 3;
const STATUS: Partial<Record<OnlineErrorCode, 429 | 500 | 503>> = {
  "rate-limited": 429,
  "server-error": 500,
  unavailable: 503,
};

function checkRequest(text: string): SyncRequest {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  const version = parsed.success ? parsed.output.version : SYNC_VERSION;
  if (version !== SYNC_VERSION) throw refusal(version < SYNC_VERSION ? "client-too-old" : "server-too-old");
  const request = v.safeParse(requestSchema, parsed.output, { abortEarly: true });
  if (!request.success) throw refusal("bad-message");
  return request.output;
}

async function exchange({ key, cursor, items: sent, choice }: SyncRequest, node: NodeServices): Promise<SyncReply> {
  const identity = await node.players.identify(key);
  if (typeof identity === "string") return { status: identity };
  const items: Items = new Map();
  const invalid: string[] = [];
  for (const [name, data] of sent) {
    const item = readItem(name, data);
    if (item) items.set(name, item);
    else invalid.push(name);
  }
  const reply = await node.copies.exchange(identity.player.id, cursor, items, choice);
  return reply.status === "ok" ? { ...reply, refused: [...invalid, ...reply.refused] } : reply;
}

export function syncRoute(
  node: NodeServices,
  limits: Limits | null,
  { proxies = 0 }: Site,
): (cookie: KeyCookie) => Hono<Served> {
  const tooLarge = (): never => {
    throw refusal("bad-message");
  };
  return (cookie) =>
    new Hono<Served>()
      .post("/", bodyLimit({ maxSize: MAX_SYNC_BYTES, onError: tooLarge }), compress(), async (context) => {
        const allowance = limits?.of(callerAddress(context.env.incoming, proxies));
        allowance?.messages.spend();
        allowance?.syncMilliseconds.spend();
        const text = await context.req.text();
        allowance?.syncedKilobytes.spend(text.length / 1000);
        const request = checkRequest(text);
        allowance?.syncedKilobytes.spend(request.items.length * ITEM_KILOBYTES);
        // A small request can ask for much work, so it pays for the time that it takes.
        const begunAt = performance.now();
        const reply = await exchange(request, node);
        allowance?.syncMilliseconds.charge(performance.now() - begunAt);

        // Another key that still works stays in the cookie, as that may be the only way to its copy.
        const held = cookie.read(context) ?? request.key;
        const mayReplace = held === request.key || typeof (await node.players.identify(held)) === "string";
        if (mayReplace && reply.status !== "unknown" && reply.status !== "revoked") cookie.write(context, request.key);
        const read = reply.status === "ok" ? reply.items.length : 0;
        return context.json(reply, 200, {
          "Cache-Control": read < COMPRESS_FROM_ITEMS ? "no-store, no-transform" : "no-store",
        });
      })
      .onError((err, context) => {
        logFailure(node.logger, err, "request failed");
        const { code, message } = err instanceof OnlineError ? err : refusal("server-error");
        refused.publish(code);
        return context.json({ error: { code, message } }, STATUS[code] ?? 400);
      });
}
