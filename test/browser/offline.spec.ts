import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, link, movesShown, playable, playToEnd, test } from "./player.ts";
import { earlyTurn, saveOf } from "./positions.ts";
import { staticHost } from "./static-host.ts";

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("after one visit to a static host, everything local works with no network", async ({ visit }) => {
  const host = await staticHost();
  const page = await visit("", { url: host.url, serviceWorkers: "allow" });
  await installed(page);
  const manifest = await page.evaluate(async () => (await fetch(document.querySelector("[rel=manifest]").href)).json());
  expect(manifest).toMatchObject({ display: "standalone", start_url: "./" });
  host.close();

  await page.reload();
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.keyboard.press("Escape");
  await button(page, "Play a bot").click();
  await playToEnd(page);
  await link(page, "Review").click();
  await expect(page.locator('.review[data-done="true"]')).toBeVisible({ timeout: 90_000 });
  await page.goBack();
  await button(page, "Next game").click();
  await page.reload();
  await expect(page.locator("h1")).toContainText("Game 2");
  await expect(page.locator(".notice")).toHaveCount(0);
  await link(page, "Home").click();
  await link(page, "Learn").click();
  await link(page, "Learn in two minutes").click();
  await expect(page.locator(".tip")).toContainText("Beat the 4");
});

test("an update waits until it is asked for, and keeps the game", async ({ visit }) => {
  const host = await staticHost();
  const game = earlyTurn();
  const page = await visit("game", { url: host.url, serviceWorkers: "allow", stored: { game: saveOf(game) } });
  await installed(page);
  appendFileSync(join(host.folder, "sw.js"), "\n// A newer release.");
  await page.evaluate(async () => {
    window.undisturbed = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await playable(page).first().click();
  await expect.poll(() => movesShown(page)).toBe(game.moveCount + 2);
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);

  // A request that reaches the old worker as it hands over wakes it, and Chromium then puts the update off.
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute("href", /^data:/);
  await link(page, "Home").click();
  await Promise.all([page.waitForEvent("load"), button(page, /new version/).click()]);
  await link(page, "Continue your game").click();
  expect(await movesShown(page)).toBe(game.moveCount + 2);
  host.close();
});

test("a link with a query opens with no network", async ({ visit }) => {
  const host = await staticHost();
  const page = await visit("", { url: host.url, serviceWorkers: "allow" });
  await installed(page);
  host.close();
  await page.goto(`${host.url}/?ref=chat#/daily`);
  await button(page, "Play this deal").click();
  await expect(page.locator(".hand")).toBeVisible();
});
