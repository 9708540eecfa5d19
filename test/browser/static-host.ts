import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/**
 * A copy of the built page on a plain file server, under a sub-path. `policyFor` gives a path its content security policy.
 * With `pageForAnyPath`, the host answers with index.html wherever it has no file.
 */
export async function staticHost(policyFor = () => undefined, { pageForAnyPath = false } = {}) {
  const root = mkdtempSync(join(tmpdir(), "detonator-static-"));
  const folder = join(root, "cards/detonator");
  cpSync("dist/web", folder, { recursive: true });
  const app = new Hono().use(async (context, next) => {
    await next();
    context.header("Content-Security-Policy", policyFor(context.req.path));
  });
  app.use(serveStatic({ root }));
  if (pageForAnyPath) app.use(serveStatic({ root: folder, path: "index.html" }));
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const { port } = server.address();
  const disconnect = () => {
    server.close();
    server.closeAllConnections();
  };
  const reconnect = () => once(server.listen(port, "127.0.0.1"), "listening");
  /** Passes WebSockets on to a game server, as a proxy in front of both would. */
  const forwardSocketsTo = (gameServer) => {
    answerAsServer({ folder });
    server.on("upgrade", ({ url, rawHeaders }, socket) => {
      const upstream = connect(gameServer.port, "127.0.0.1");
      const headers = rawHeaders.map((part, index) => part + (index % 2 ? "\r\n" : ": ")).join("");
      upstream.write(`GET ${url.replace("/cards/detonator", "")} HTTP/1.1\r\n${headers}\r\n`);
      pipeline(socket, upstream, socket, () => {});
    });
  };
  const close = () => {
    disconnect();
    rmSync(root, { recursive: true });
  };
  return { url: `http://127.0.0.1:${port}/cards/detonator`, folder, disconnect, reconnect, forwardSocketsTo, close };
}

/** Makes the page take this host for a game server, and so offer online play. */
export const answerAsServer = ({ folder }) => writeFileSync(join(folder, "open-club"), JSON.stringify({ open: false }));

/** Makes a host's copy a newer release, whose page has `data-release` on its root element. */
export function deployRelease({ folder }, name) {
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  edit("index.html", (html) => html.replace("<html", `<html data-release="${name}"`));
  edit("sw.js", (script) => script.replace(/(url:"index.html",revision:")/, `$1${name}`));
}

/** Gives every asset a new name, as a new build does. */
export function deployBuild({ folder }) {
  const assets = readdirSync(join(folder, "assets"));
  const renamed = (text) => assets.reduce((result, name) => result.replaceAll(name, `next-${name}`), text);
  for (const path of ["index.html", "sw.js", ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), "utf8");
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed(path)), renamed(text));
  }
  deployRelease({ folder }, "next");
}
