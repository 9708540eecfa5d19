import { appendFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { setHidden } from "../phone.ts";
import { button, expect, link, movesShown, playable, playToEnd, test } from "./player.ts";
import { earlyTurn, saveOf } from "./positions.ts";
import { deployRelease, staticHost } from "./static-host.ts";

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

const showAgain = (page) => page.evaluate(setHidden, false);

test("an update is offered when the page is next shown, once no other tab is open", async ({ visit }) => {
  const host = await staticHost();
  const page = await visit("", { url: host.url, serviceWorkers: "allow" });
  await installed(page);
  // The page holds this lock while it renews its subscription to notifications.
  await page.evaluate(() => void navigator.locks.request("detonator-push", () => new Promise(() => {})));
  deployRelease(host, "second");
  await showAgain(page);
  const offer = button(page, /new version/);
  await expect(offer).toBeVisible();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator("main").waitFor();
  await showAgain(page);
  await expect(offer).toHaveCount(0);
  await other.close();
  await expect.poll(() => showAgain(page).then(() => offer.count())).toBe(1);
  host.close();
});

test("a release whose download is cut short changes nothing, and arrives with the network", async ({ visit }) => {
  const host = await staticHost();
  const page = await visit("", { url: host.url, serviceWorkers: "allow" });
  await installed(page);
  deployRelease(host, "second");
  const [file, hidden] = ["index.html", "lost"].map((name) => join(host.folder, name));
  renameSync(file, hidden);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.addEventListener("updatefound", () => (window.download = registration.installing));
  });
  await expect.poll(() => showAgain(page).then(() => page.evaluate(() => window.download?.state))).toBe("redundant");
  host.disconnect();
  renameSync(hidden, file);
  await page.reload();
  await expect(button(page, "Play a bot")).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-release");

  await host.reconnect();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(button(page, /new version/)).toBeVisible();
  host.disconnect();
  await Promise.all([page.waitForEvent("load"), button(page, /new version/).click()]);
  await expect(page.locator("html")).toHaveAttribute("data-release", "second");
  await button(page, "Play a bot").click();
  await expect(page.locator(".hand")).toBeVisible();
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
