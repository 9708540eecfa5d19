// The first screen and a local game, on a slow phone.
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { build } from "vite";
import { figure, median, printTable } from "../measure.ts";
import { CPU_SLOWDOWN, newDevice } from "./device.ts";

const VISITS = 5;
const GAMES = 3;
const SETTINGS = { speed: "fast", level: "medium" };

const OBSERVE = `
  window.longTasks = [];
  window.taps = [];
  window.redraws = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  const timeToFrame = (times, click) => requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - click.timeStamp)));
  // The first frame after a click shows its card taking off. The frame that counts the move shows all that it changed.
  let laying = null;
  addEventListener("click", (click) => {
    timeToFrame(taps, click);
    laying = click.target.closest(".rank, .target") && click;
  }, true);
  new MutationObserver(() => {
    if (laying) timeToFrame(redraws, laying);
    laying = null;
  }).observe(document.body, { subtree: true, attributeFilter: ["data-moves"] });`;

/** Resolves with the middle of the next thing to tap, or with null when the game is over. */
const NEXT_TAP = `new Promise((resolve) => {
  const timer = setInterval(() => {
    const box = document.querySelector(".target, .hand[data-turn=true] [data-effect]")?.getBoundingClientRect();
    if (!box && !document.querySelector(".result")) return;
    clearInterval(timer);
    resolve(box ? [box.x + box.width / 2, box.y + box.height / 2] : null);
  }, 300);
})`;

/** Taps Play a bot as soon as it is there. Building the table is timed by itself, as it happens once and before play. */
async function startGame(page: Page, url: string): Promise<number> {
  await page.goto(url);
  await page.evaluate(OBSERVE);
  await page.getByRole("button", { name: "Play a bot" }).click();
  await page.waitForFunction(() => Reflect.get(globalThis, "taps").length > 0);
  return page.evaluate("(longTasks.length = 0, taps.pop())");
}

async function playToEnd(page: Page): Promise<void> {
  for (;;) {
    const point: [number, number] | null = await page.evaluate(NEXT_TAP);
    if (!point) return;
    await page.mouse.click(...point, { delay: 60 });
  }
}

function spreadOf(times: number[]): string {
  const p95 = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
  return `${[median(times), p95, Math.max(...times)].map(figure).join(" / ")} ms`;
}

async function peerClientBytes(): Promise<number> {
  const input = new URL("../peer/bare-client.ts", import.meta.url).pathname;
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input } },
  });
  const chunks = "output" in built ? built.output : [];
  return chunks.reduce((sum, chunk) => sum + (chunk.type === "chunk" ? gzipSync(chunk.code).length : 0), 0);
}

export async function timePlay(browser: Browser, url: string): Promise<void> {
  const loads: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await newDevice(browser, true);
    await page.goto(url);
    await page.getByRole("button", { name: "Play a bot" }).waitFor();
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
    loads.push(await page.evaluate('performance.getEntriesByName("first-contentful-paint")[0].startTime'));
    await page.close();
  }

  const openings: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await newDevice(browser, true, SETTINGS);
    openings.push(await startGame(page, url));
    await page.close();
  }

  const page = await newDevice(browser, true, SETTINGS);
  const fetched: Promise<number>[] = [];
  page.on("response", (response) => {
    if (/html|css|javascript/.test(response.headers()["content-type"]))
      fetched.push(response.body().then((body) => gzipSync(body).length));
  });
  await startGame(page, url);
  let bytes = 0;
  for (let game = 1; game <= GAMES; game++) {
    await playToEnd(page);
    await page.locator(".result a.button[href]").waitFor();
    // The coach is fetched a little later, to judge the game in the background.
    if (game === 1) bytes = (await Promise.all(fetched)).reduce((sum, each) => sum + each, 0);
    if (game < GAMES) await page.getByRole("button", { name: "Next game" }).click();
  }
  const { taps, redraws, longTasks }: Record<string, number[]> = await page.evaluate("({ taps, redraws, longTasks })");
  await page.close();

  console.log(
    `Headless Chromium at 390×844, CPU slowed ${CPU_SLOWDOWN} times, 1.6 Mbit/s with 150 ms, empty cache, sound on.`,
  );
  printTable([
    ["Page", "Measured", "Target"],
    ["HTML, CSS and script from the first screen to a game's end, gzipped", `${figure(bytes / 1000)} kB`, "90 kB"],
    ["boardgame.io's bare client, same bundler, gzipped", `${figure((await peerClientBytes()) / 1000)} kB`, ""],
    [`First screen drawn and playable, median of ${VISITS}`, `${figure(median(loads))} ms`, "1,000 ms"],
    [`Play a bot to the table's first frame, ${VISITS} visits: median / p95 / worst`, spreadOf(openings), "100 ms"],
    [`Tap to frame over ${taps.length} taps: median / p95 / worst`, spreadOf(taps), "50 ms"],
    ["Tap to the frame with the whole move drawn: the same", spreadOf(redraws), ""],
    [
      `Tasks over 50 ms in ${GAMES} games`,
      `${longTasks.length}${longTasks.length ? `, longest ${Math.max(...longTasks)} ms` : ""}`,
      "0",
    ],
  ]);
}
