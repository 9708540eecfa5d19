// The first screen, and how the screens before a deal fit a phone.
import { joinTable } from "../../src/client/index.ts";
import { host, join } from "./friends.ts";
import { button, expect, fromMenu, link, savedRecord, test, unfold } from "./player.ts";
import { earlyTurn, finishedGame, LONG_NAMES, saveOf } from "./positions.ts";

const levels = async (page) => (await savedRecord(page)).bots.map((bot) => bot?.level);
const overflow = (page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

test("the first screen has five choices, one of them gold, and all in view", async ({ visit }) => {
  const page = await visit();
  await expect(page.locator(".starts").locator("a, button, input, select")).toHaveCount(5);
  await expect(page.locator(".primary")).toHaveAccessibleName("Play a bot");
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [568, 320],
    [820, 1180],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => overflow(page), `${width}x${height}`).toBe(0);
  }
});

test("a phone on its side shows the gold button of each screen, and the whole menu", async ({ visit }) => {
  const page = await visit("", { viewport: { width: 568, height: 320 }, stored: { game: saveOf(earlyTurn()) } });
  for (const [route, name] of Object.entries({ daily: "Play this deal", new: "Deal", online: "Open a table" })) {
    await page.evaluate((route) => location.assign(`#/${route}`), route);
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
  await expect(button(page, "Join")).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => location.assign("#/game"));
  await button(page, "Menu").click();
  await expect(button(page, "Give up")).toBeInViewport({ ratio: 1 });
});

test("a long dialog keeps its title and its way out in view", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(earlyTurn()) } });
  await fromMenu(page, "How to play");
  await page.locator("dialog .credit").scrollIntoViewIfNeeded();
  await expect(page.locator(".sheet > .band")).toBeInViewport();
  await expect(button(page, "Close")).toBeInViewport({ ratio: 1 });
});

test("Play remembers the level and the number of bots", async ({ visit }) => {
  const page = await visit();
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByRole("radio", { name: "3" }).check();
  await page.reload();
  await button(page, "Play 3 bots").click();
  expect(await levels(page)).toEqual([undefined, "medium", "medium", "medium"]);
});

test("a lobby of four fits a phone, and a small one keeps Deal and its messages in view", async ({ visit, server }) => {
  const { page: ada, code } = await host(visit);
  const guest = await join(visit, code, LONG_NAMES[0]);
  const others = await Promise.all([1, 2].map((each) => joinTable(server.url, code, { name: LONG_NAMES[each] })));
  for (const page of [ada, guest]) {
    await expect(page.locator(".lobby-seat .portrait")).toHaveCount(4);
    await expect.poll(() => overflow(page)).toBe(0);
  }

  await ada.setViewportSize({ width: 320, height: 568 });
  await unfold(ada);
  await ada.getByRole("radio", { name: "2" }).click();
  await expect(ada.locator(".problem:not(:empty)")).toBeInViewport({ ratio: 1 });
  await expect(button(ada, "Deal")).toBeInViewport({ ratio: 1 });
  for (const other of others) other.close();
});

test("an invitation shows who is at the table, with the faces that they have in the lobby", async ({ visit }) => {
  const faces = (page) => page.locator(".chair .portrait").evaluateAll((all) => all.map((each) => each.dataset.animal));
  const { page: ada, code } = await host(visit);
  await ada.getByLabel("Seat 3").selectOption("Hard bot");
  await expect(ada.locator(".chair .portrait")).toHaveCount(2);
  const ben = await visit(`t/${code}`);
  await expect(ben.locator(".chair")).toHaveText(["Ada", /A seat is free/, /Sparky\s*Bot/, /A seat is free/]);
  expect(await faces(ben)).toEqual(await faces(ada));
});

test("from a result, other rivals are dealt in, and Back leads to the first screen", async ({ visit }) => {
  const page = await visit("", { stored: { game: saveOf(finishedGame(2)) } });
  await link(page, "Continue the series").click();
  await button(page, "Change rivals").click();
  await page.getByRole("radio", { name: "2" }).check();
  await button(page, "Play 2 bots").click();
  await expect(page.locator("dialog, .result")).toHaveCount(0);
  await expect(page.locator(".seat")).toHaveCount(3);
  expect(await levels(page)).toEqual([undefined, "easy", "easy"]);
  await page.goBack();
  await expect(link(page, "Continue your game")).toBeVisible();
});

test("the longest Russian name stays on the ladder's cloth", async ({ visit }) => {
  for (const width of [320, 1440]) {
    const page = await visit("ladder", { locale: "ru", viewport: { width, height: 900 } });
    await expect(page.locator(".rung")).toHaveCount(10);
    await page.evaluate(() => document.fonts.ready);
    const overflows = await page.locator(".rung").evaluateAll((all) => all.map((r) => r.scrollWidth - r.clientWidth));
    expect(Math.max(...overflows)).toBeLessThanOrEqual(2);
  }
});
