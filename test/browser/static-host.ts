import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** A copy of the built page on a plain file server, under a sub-path. `policyFor` gives a path its content security policy. */
export async function staticHost(policyFor = () => undefined) {
  const root = mkdtempSync(join(tmpdir(), "detonator-static-"));
  const folder = join(root, "cards/detonator");
  cpSync("dist/web", folder, { recursive: true });
  const app = new Hono().use(async (context, next) => {
    await next();
    context.header("Content-Security-Policy", policyFor(context.req.path));
  });
  const server = serve({ fetch: app.use(serveStatic({ root })).fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const { port } = server.address();
  const disconnect = () => {
    server.close();
    server.closeAllConnections();
  };
  const reconnect = () => once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => {
    disconnect();
    rmSync(root, { recursive: true });
  };
  return { url: `http://127.0.0.1:${port}/cards/detonator`, folder, disconnect, reconnect, close };
}

/** Makes a host's copy a newer release, whose page has `data-release` on its root element. */
export function deployRelease({ folder }, name) {
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  edit("index.html", (html) => html.replace("<html", `<html data-release="${name}"`));
  edit("sw.js", (script) => script.replace(/(url:"index.html",revision:")/, `$1${name}`));
}
