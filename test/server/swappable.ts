// A server process that keeps its port while its database is changed under it.
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnServer } from "./process.ts";

/** Databases go by name, and the first is "right". */
export async function swappableServer() {
  const root = mkdtempSync(join(tmpdir(), "detonator-swap-"));
  function start(name, port) {
    mkdirSync(join(root, name), { recursive: true });
    return spawnServer(join(root, name, "games.db"), ["--quick-bots", "--no-rate-limit", "--port", String(port)]);
  }
  let running = await start("right", 0);
  const { url, port } = running;
  return {
    url,
    port,
    async restartOn(name) {
      await running.stop();
      running = await start(name, port);
    },
    async backUpAs(name) {
      await running.stop();
      cpSync(join(root, "right"), join(root, name), { recursive: true });
      running = await start("right", port);
    },
    async close() {
      await running.stop();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
