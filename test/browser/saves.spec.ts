import { readFileSync } from "node:fs";
import { button, downloadText, expect, link, movesShown, playable, playToEnd, savedRecord, test } from "./player.ts";
import { earlyTurn, saveOf } from "./positions.ts";

const myTurn = (page) => expect(page.locator('.hand[data-turn="true"]')).toBeVisible();

test("a version 1 save opens whole, and plays on", async ({ visit }) => {
  const stored = JSON.parse(readFileSync("test/fixtures/browser-v1.json", "utf8"));
  const page = await visit("", { stored });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await link(page, "Continue your game").click();
  await expect(page.locator("h1")).toContainText("Game 3");
  expect(await movesShown(page)).toBe(stored.game.record.moves.length);
  await playToEnd(page);
  const wins = await page.locator(".result td:last-child").allTextContents();
  expect(wins.reduce((sum, each) => sum + Number(each), 0)).toBe(3);
});

test("a reload and a closed tab resume the game", async ({ visit, server }) => {
  const page = await visit("game", { stored: { game: saveOf(earlyTurn()) } });
  await playable(page).first().click();
  await myTurn(page);
  const hand = await page.locator(".hand").ariaSnapshot();
  await page.reload();
  expect(await page.locator(".hand").ariaSnapshot()).toBe(hand);
  const later = await page.context().newPage();
  await page.close();
  await later.goto(server.url);
  await link(later, "Continue your game").click();
  expect(await later.locator(".hand").ariaSnapshot()).toBe(hand);
});

test("two tabs follow one game, and lose no move", async ({ visit }) => {
  const game = earlyTurn();
  const first = await visit("game", { stored: { game: saveOf(game) } });
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const [turn, page] of [first, second, first, second].entries()) {
    await playable(page).first().click();
    for (const tab of [first, second]) {
      await expect(tab.locator(".table")).toHaveAttribute("data-moves", String(game.moveCount + 2 * turn + 2));
    }
  }
  expect((await savedRecord(first)).moves).toHaveLength(game.moveCount + 8);
});

test("a tab that missed the other's moves catches up instead of overwriting them", async ({ visit }) => {
  const game = earlyTurn();
  const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  const first = await visit("game", { stored: { game: saveOf(game) }, before: deaf });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await playable(first).first().click();
  await expect.poll(async () => (await savedRecord(second)).moves.length).toBe(game.moveCount + 2);
  const kept = await savedRecord(first);
  await playable(second).last().click();
  await expect(second.locator(".notice")).toContainText("another tab");
  expect(await savedRecord(second)).toEqual(kept);
  expect(await movesShown(second)).toBe(game.moveCount + 2);
});

for (const [kind, game] of Object.entries({ broken: "half a save", newer: { ...saveOf(earlyTurn()), version: 2 } })) {
  test(`a ${kind} save is reported, and kept when a new game starts`, async ({ visit }) => {
    const page = await visit("game", { stored: { game } });
    await expect(page.getByText("A saved game cannot be read")).toBeVisible();
    await button(page, "Play a bot").click();
    await link(page, "Home").click();
    await page.reload();
    expect(JSON.parse(await downloadText(page, () => button(page, "Download").click()))).toEqual(game);
    await button(page, "Discard").click();
    await expect(page.getByText("A saved game cannot be read")).toHaveCount(0);
    await expect(link(page, "Continue your game")).toBeVisible();
  });
}

const STORAGE_FAULTS = {
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  blocked() {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  },
};

for (const [kind, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${kind}, the player is told and can play to the end`, async ({ visit }) => {
    const page = await visit("", { before: `(function ${fault})()` });
    await button(page, "Play a bot").click();
    await expect(page.locator(".notice").first()).toContainText("full or blocked");
    await playToEnd(page);
    await expect(page.locator(".notice")).toHaveCount(kind === "blocked" ? 2 : 1);
  });
}
