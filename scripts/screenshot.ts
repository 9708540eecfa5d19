// Takes the README's picture from the built page. Run it with `npm run build && npx tsx scripts/screenshot.ts`.
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import type { View } from "../src/rules/view.ts";
import { launchOptions } from "../test/browser/chromium.ts";
import { canAim, gameWhere, saveOf } from "../test/browser/positions.ts";
import { staticHost } from "../test/browser/static-host.ts";

const DESKTOP = { width: 1280, height: 844 };
const PHONE = { width: 390, height: 844 };
/** How far into the detonation its star is at its largest. */
const BLAST_PEAK_MS = 500;

/** A live seven in a hand with court cards, and a stock at every seat. */
const isTense = (view: View): boolean =>
  canAim(view) &&
  view.deckCount > 2 &&
  view.pile.length < 16 &&
  view.hand.length >= 6 &&
  view.hand.length <= 10 &&
  ["Q", "K"].every((rank) => view.hand.some((card) => card.startsWith(rank))) &&
  view.seats.every(({ stockCount }) => stockCount > 0);

const save = saveOf(gameWhere(4, isTense), { names: ["Player", "Sparky", "Flint", "Ember"] });
const host = await staticHost();
const browser = await chromium.launch(launchOptions());

async function open(route: string, device: BrowserContextOptions, stored: object = {}): Promise<Page> {
  const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block", deviceScaleFactor: 2, ...device });
  await page.addInitScript((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(`detonator.${key}`, JSON.stringify(value));
  }, stored);
  await page.goto(`${host.url}/#/${route}`, { waitUntil: "networkidle" });
  // An initial stands in for each portrait until the art has come.
  await page.waitForFunction(() => !document.querySelector("[data-initial]"));
  return page;
}

/** Fires the seven, and stops the page in the middle of the blast. */
async function detonate(page: Page): Promise<Page> {
  await page.keyboard.press("7");
  await page.locator(".target").last().waitFor();
  // With the animations' clock stopped and later timers dropped, the picture is the same on any machine.
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.evaluate((peak) => {
    const later = setTimeout;
    Reflect.set(window, "setTimeout", (run: () => void, ms = 0) => ms < peak && later(run, ms));
  }, BLAST_PEAK_MS);
  await page.locator(".target").last().dispatchEvent("click");
  await page.locator(".boom").waitFor({ state: "attached" });
  await page.evaluate((peak) => {
    for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + peak;
  }, BLAST_PEAK_MS);
  return page;
}

const picture = async (page: Page): Promise<string> =>
  `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;

const pictures = [
  await picture(await open("", { viewport: PHONE }, { learned: true })),
  await picture(await open("game", { viewport: DESKTOP }, { game: save })),
  await picture(await detonate(await open("game", { viewport: PHONE, colorScheme: "dark" }, { game: save }))),
];
const sheet = await browser.newPage({ viewport: { width: 1760, height: 720 } });
await sheet.setContent(`<style>
  body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0 }
  img { height: 690px; border: 4px solid #1b1f3b; border-radius: 20px }
</style>${pictures.join("")}`);
await sheet.screenshot({ path: "docs/screenshot.png", omitBackground: true });
await browser.close();
host.close();
