// What the server's copy costs: a first upload, a visit with nothing new, and a new device.
import { randomBytes } from "node:crypto";
import type { Browser, Page } from "@playwright/test";
import { createPlayer } from "../../dist/client/index.js";
import { figure, median, printTable } from "../measure.ts";
import { newDevice, timeOf } from "./device.ts";
import { gamesBySeed, recordAgainstBots } from "./features.ts";
import { withBrowserAndServer } from "./index.ts";

const KEPT = "The server keeps a copy";
const PATIENT = { timeout: 600_000 };
const VISITS = 3;

/** Every game is a rated one that has been reviewed, as far as progress keeps those. */
function exportOf(count: number): Buffer {
  const facts = (most: number, fields: object): object =>
    Object.fromEntries(
      Array.from({ length: Math.min(count, most) }, (_, back) => [
        randomBytes(10).toString("hex"),
        { at: Date.now() - back * 3_600_000, ...fields },
      ]),
    );
  const progress = {
    ladder: facts(4000, { rung: "goat", won: true }),
    reviews: facts(2000, { accuracy: 81.5, mistakes: [3, 9] }),
  };
  const games = gamesBySeed(count).map(recordAgainstBots);
  return Buffer.from(JSON.stringify({ format: "detonator-games", version: 1, games, progress }));
}

async function timeUpload(page: Page, url: string, count: number): Promise<number> {
  await page.goto(`${url}/#/games`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: exportOf(count) });
  await page.locator(".game-list").waitFor(PATIENT);
  const start = performance.now();
  await page.getByText(KEPT).waitFor(PATIENT);
  return performance.now() - start;
}

async function measureVisit(page: Page): Promise<string> {
  const sizes: Promise<number>[] = [];
  page.on("response", (response) => {
    if (!response.url().includes("/player/sync")) return;
    sizes.push(response.body().then(({ length }) => length + (response.request().postData()?.length ?? 0)));
  });
  await page.reload();
  await page.getByText(KEPT).waitFor(PATIENT);
  await page.waitForTimeout(3000);
  return `${sizes.length} of ${(await Promise.all(sizes)).join(" and ")} bytes`;
}

/** From opening the page with an empty cache and nothing stored but the player, as just after signing in. */
async function timeNewDevice(
  browser: Browser,
  url: string,
  player: object,
  count: number,
  slow: boolean,
): Promise<string[]> {
  const samples: number[][] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await newDevice(browser, slow, { player });
    await page.goto(`${url}/#/games`, { waitUntil: "commit" });
    const [drawn, progress] = await Promise.all([timeOf(page, ".game-files"), timeOf(page, ".erase")]);
    await page.getByRole("heading", { name: `${count.toLocaleString("en")} games` }).waitFor(PATIENT);
    samples.push([drawn, progress, await page.evaluate("performance.now()")]);
    await page.close();
  }
  return samples[0].map((_, step) => `${figure(median(samples.map((sample) => sample[step])))} ms`);
}

export const run = (): Promise<void> =>
  withBrowserAndServer(async (browser, { url }) => {
    const first = [["Games", "First upload", "Requests in a visit with nothing new"]];
    const later = [["New device", "Screen drawn", "Progress shown", "All games there"]];
    for (const count of [500, 5000]) {
      const player = await createPlayer(url, { name: "Ada" });
      const page = await newDevice(browser, false, { player });
      first.push([figure(count), `${figure(await timeUpload(page, url, count))} ms`, await measureVisit(page)]);
      await page.close();
      for (const slow of [false, true]) {
        const name = `${figure(count)} games, ${slow ? "on the slow phone" : "at full speed"}`;
        later.push([name, ...(await timeNewDevice(browser, url, player, count, slow))]);
      }
    }
    printTable(first);
    console.log();
    printTable(later);
    console.log(
      `\nA new device is timed from opening the page, median of ${VISITS}. Target: its progress within 1,000 ms.`,
    );
  });
