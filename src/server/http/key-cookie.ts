// The page's second copy of its key. Safari clears a script's storage after a week away, but not a server's cookie.
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie } from "hono/cookie";
import { SECRET_PATTERN } from "../../protocol/codes.ts";
import { calledHost, originAllowed } from "./caller.ts";
import type { Site } from "./page.ts";

export type Served = { Bindings: HttpBindings };

export interface KeyCookie {
  read(context: Context<Served>): string | null;
  write(context: Context<Served>, key: string): void;
}

/** The longest that browsers allow, in seconds. */
const LIFE = 400 * 86_400;
const MAX_BODY_BYTES = 256;

const asKey = (value: unknown): string | null =>
  typeof value === "string" && SECRET_PATTERN.test(value) ? value : null;

/** The routes under `player/`. A sync renews the cookie, so that a visit needs no second request for that. */
export function playerRoutes(site: Site, sync?: (cookie: KeyCookie) => Hono<Served>): Hono<Served> {
  const { proxies = 0 } = site;
  /** Browsers share cookies between a host's ports, so each port has a name of its own. */
  const nameFor = ({ env }: Context<Served>): string =>
    `detonator-key${/:(\d+)$/.exec(calledHost(env.incoming, proxies))?.[0].replace(":", "-") ?? ""}`;

  /** A proxy may have ended TLS without saying so, but the page knows how it was served. */
  function isHttps({ req, env }: Context<Served>): boolean {
    const page = req.header("Origin") ?? req.header("Referer");
    if (page) return page.startsWith("https:");
    const forwarded = proxies > 0 ? req.header("X-Forwarded-Proto") : undefined;
    const { publicUrl } = site;
    const isPublic = publicUrl?.startsWith("https:") && new URL(publicUrl).host === calledHost(env.incoming, proxies);
    return forwarded ? forwarded.startsWith("https") : Boolean(isPublic);
  }

  const readKey = (context: Context<Served>): string | null => asKey(getCookie(context, nameFor(context)));

  function setKey(context: Context<Served>, key: string | null): void {
    // With no Path it is sent to this folder alone, under whatever path a proxy serves the page.
    const attributes = `Max-Age=${key ? LIFE : 0}; HttpOnly; SameSite=Strict${isHttps(context) ? "; Secure" : ""}`;
    context.header("Set-Cookie", `${nameFor(context)}=${key ?? ""}; ${attributes}`);
  }

  const routes = new Hono<Served>()
    .use(async (context, next) => {
      context.header("Cache-Control", "no-store");
      const from = context.req.header("Sec-Fetch-Site") ?? "same-origin";
      const isOwn = from === "same-origin" && originAllowed(context.env.incoming, proxies, site.publicUrl);
      return isOwn ? next() : context.body(null, 403);
    })
    .get("/key", (context) => {
      const key = readKey(context);
      if (key) setKey(context, key);
      return context.json({ key });
    })
    .put("/key", bodyLimit({ maxSize: MAX_BODY_BYTES }), async (context) => {
      const key = asKey((await context.req.json().catch(() => null))?.key);
      if (key) setKey(context, key);
      return context.body(null, key ? 204 : 400);
    })
    .delete("/key", (context) => {
      setKey(context, null);
      return context.body(null, 204);
    });
  return sync ? routes.route("/sync", sync({ read: readKey, write: setKey })) : routes;
}
