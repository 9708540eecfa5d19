// A server for each worker, and what a player does with a page.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { matchFromRecord } from "../../src/table/match.ts";
import { hasMoved } from "../../src/web/local/stakes.ts";
import { spawnServer } from "../server/process.ts";

export { expect };

export async function startServer(flags = ["--quick-bots", "--no-rate-limit"]) {
  const folder = mkdtempSync(join(tmpdir(), "detonator-browser-"));
  const database = join(folder, "games.db");
  const server = await spawnServer(database, flags);
  return { ...server, database, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Shortens the page's pauses, so that a whole game takes seconds. Long time limits stay as they are. */
function hurry() {
  const later = setTimeout;
  window.setTimeout = (callback, ms, ...rest) => later(callback, ms >= 400 && ms < 5000 ? ms / 40 : ms, ...rest);
}

/** That notice comes whenever a sync happens to end, and would move the page under tests that are about other things. */
const TOLD_OF_COPY = { toldOfCopy: ["kept", "nowhere"] };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
      server.remove();
    },
    { scope: "worker" },
  ],

  /** Opens the page on a device of its own. Any error in the page, or request to another host, fails the test. */
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (route = "", { stored = {}, realTime = false, url = server.url, before, ...device } = {}) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
      });
      if (!realTime) await context.addInitScript(hurry);
      await context.addInitScript(
        (values) => {
          if (!location.host || localStorage.getItem("seeded")) return;
          localStorage.setItem("seeded", "yes");
          for (const [key, value] of Object.entries(values))
            localStorage.setItem(`detonator.${key}`, JSON.stringify(value));
        },
        { ...TOLD_OF_COPY, ...stored },
      );
      if (before) await context.addInitScript(before);
      const page = await context.newPage();
      await page.goto(`${url}/#/${route}`);
      await page.locator("main").waitFor();
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name });
export const playable = (page) => page.locator(".rank[data-effect]");
export const movesShown = async (page) => Number(await page.locator(".table").getAttribute("data-moves"));
export const savedRecord = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("detonator.game")).record);
export const isOver = (page) => page.locator(".result").isVisible();

export async function fromMenu(page, item) {
  await button(page, "Menu").click();
  await button(page, item).click();
}

/** Slides the knob that shows a hand on a shared device. */
export async function openHand(page) {
  const { x, y, width, height } = await page.locator(".hand-slider").boundingBox();
  await page.mouse.move(x + height / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - height / 2, y + height / 2);
  await page.mouse.up();
}

const TO_TAP = [".target", '.hand[data-turn="true"] .rank[data-effect]'];

/** Taps the next thing that a player would, and says whether there was one. */
export async function tapNext(page) {
  if (await page.locator(".hand-slider").isVisible()) await openHand(page);
  for (const selector of TO_TAP) {
    const target = page.locator(selector).first();
    // A bot or a rival may move between the look and the tap; then the player looks again.
    if (!(await target.isVisible())) continue;
    await target.click({ timeout: 2000, force: true }).catch(() => {});
    return true;
  }
  await page.waitForTimeout(10);
  return false;
}

/** Plays until the person has chosen a move. Leaving a game costs nothing before that. */
export async function makeOwnMove(page) {
  await page.locator(".table").waitFor();
  while (!hasMoved(matchFromRecord(await savedRecord(page)))) await tapNext(page);
}

export async function playToEnd(...pages) {
  await Promise.all(
    pages.map(async (page) => {
      while (!(await isOver(page))) await tapNext(page);
    }),
  );
}

export async function downloadText(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

export const importText = (page, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** Fills the browser's storage before the page first runs, so that any migration finds it as the fixture `device` has it. */
export async function restore(page, url, device) {
  await page.goto(`${url}/manifest.webmanifest`);
  await page.evaluate(async ({ localStorage: items, games }) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open("detonator");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("games");
      for (const [key, value] of games) store.put(value, key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, device);
}

/** Opens the rarer settings of the set-up or a lobby. */
export const unfold = (page) => page.locator(".fold summary").click();
