import { createServer, type Server } from "node:http";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { builtFile } from "../built-file.ts";
import { StartupError } from "../startup-error.ts";
import { playerRoutes } from "./key-cookie.ts";
import { type Site, servePage } from "./page.ts";
import type { syncRoute } from "./sync.ts";

const PAGE_FOLDER = fileURLToPath(builtFile("web"));

const SELF = ["'self'"];
const NOTHING = ["'none'"];

/** The page, what it asks over HTTP, and `/healthz`. `problem` says why the server cannot take moves, or null if it can. */
export function createHttpServer(
  problem: () => Promise<string | null>,
  site: Site & { isPublic?: boolean; isTemporary?: boolean; notice?(): string | null } = {},
  sync?: ReturnType<typeof syncRoute>,
): Server {
  const app = new Hono();
  app.use(
    secureHeaders({
      contentSecurityPolicy: {
        defaultSrc: NOTHING,
        // The bots' arithmetic is WebAssembly. This allows no other kind of evaluation.
        scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
        styleSrc: SELF,
        workerSrc: SELF,
        manifestSrc: SELF,
        connectSrc: SELF,
        fontSrc: SELF,
        imgSrc: [...SELF, "data:"],
        baseUri: NOTHING,
        formAction: NOTHING,
        frameAncestors: NOTHING,
      },
      xFrameOptions: "DENY",
      // TLS is the proxy's business, and browsers complain of these two on plain http.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get("/healthz", async (context) => {
    const cause = await problem();
    context.header("Cache-Control", "no-store");
    return cause === null ? context.json({ status: "ok" }) : context.json({ status: "unavailable", cause }, 503);
  });
  app.get("/open-club", (context) =>
    context.json(
      { open: site.isPublic ?? false, notice: site.notice?.() ?? undefined, temporary: site.isTemporary || undefined },
      200,
      {
        "Cache-Control": "no-cache",
      },
    ),
  );
  app.route("/player", playerRoutes(site, sync));
  app.get("*", servePage(PAGE_FOLDER, site));
  return createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
}

/** The settings that say where each listens. */
const FLAGS = {
  page: { port: "--port", all: "--host, --port, HOST, PORT" },
  metrics: { port: "--metrics-port", all: "--metrics-host, --metrics-port, METRICS_HOST, METRICS_PORT" },
};
type Purpose = keyof typeof FLAGS;

export async function listen(server: Server, port: number, host: string, what: Purpose = "page"): Promise<void> {
  try {
    await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, host, resolve));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") {
      throw new StartupError("port-in-use", (text) => text.portInUse(port, FLAGS[what].port));
    }
    throw new StartupError("cannot-listen", (text) => text.cannotListen(host, port, message, FLAGS[what].all));
  }
}
