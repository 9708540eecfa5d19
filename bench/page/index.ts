import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../../test/browser/chromium.ts";
import { spawnServer } from "../../test/server/process.ts";
import { timeFeatures } from "./features.ts";
import { timePlay } from "./play.ts";

export async function withBrowserAndServer(
  job: (browser: Browser, server: { url: string; port: number }) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const folder = mkdtempSync(join(tmpdir(), "detonator-bench-"));
  const server = await spawnServer(join(folder, "games.db"));
  try {
    await job(browser, server);
  } finally {
    await browser.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

export const run = (): Promise<void> =>
  withBrowserAndServer(async (browser, { url }) => {
    await timePlay(browser, url);
    await timeFeatures(browser, url);
  });
