// Service workers are blocked here, as they are on a plain-http page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, button, expect, fromMenu, link, movesShown, playable, savedRecord } from "./player.ts";
import { earlyTurn, finishedGame, saveOf } from "./positions.ts";
import { answerAsServer, deployBuild, staticHost } from "./static-host.ts";

const game = earlyTurn();

/** Its code is not in the first load. */
async function openOnlinePlay(page) {
  await link(page, "Home").click();
  await link(page, "Play with friends").click();
}

async function backToGame(page) {
  await page.goBack();
  await link(page, "Continue your game").click();
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await staticHost();
    answerAsServer(host);
    await use(host);
    host.close();
  },
  atTable: ({ visit, host }, use) =>
    use((save = saveOf(game), options = {}) => visit("game", { url: host.url, stored: { game: save }, ...options })),
});

test("after a deploy, a screen opens and the game is kept", async ({ atTable, host }) => {
  const page = await atTable();
  deployBuild(host);
  await link(page, "Home").click();
  await link(page, "Play with friends").click();
  await expect(button(page, "Open a table")).toBeVisible();
  await link(page, "Home").click();
  await link(page, "Continue your game").click();
  expect(await movesShown(page)).toBe(game.moveCount);
});

test("after a deploy, a dialog and a language open", async ({ atTable, host }) => {
  const page = await atTable();
  deployBuild(host);
  await fromMenu(page, "Settings");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await page.getByLabel("Language").selectOption("Русский");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  expect(await movesShown(page)).toBe(game.moveCount);
});

test("after a deploy, a hint is given", async ({ atTable, host }) => {
  const page = await atTable();
  deployBuild(host);
  await button(page, "Hint").click();
  await expect(page.locator(".tip")).toContainText("Hint:");
});

test("after a deploy, a strong bot moves", async ({ atTable, host }) => {
  const save = saveOf(game);
  save.record.bots[1].level = "hard";
  const page = await atTable(save);
  deployBuild(host);
  await Promise.all([page.waitForEvent("load"), playable(page).first().click()]);
  await expect.poll(() => movesShown(page)).toBe(game.moveCount + 2);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("after a deploy, a finished game is shared", async ({ atTable, host }) => {
  const page = await atTable(saveOf(finishedGame()));
  await expect(link(page, "Review")).toHaveAttribute("href", /review/);
  deployBuild(host);
  await button(page, "Share").click();
  await expect(page.getByLabel("Link to this game")).toHaveValue(/#\/shared\//);
});

test("after a deploy, a game that a new one replaces reaches My games", async ({ atTable, host }) => {
  const page = await atTable();
  await link(page, "Home").click();
  deployBuild(host);
  await button(page, "Play a bot").click();
  await page.locator("dialog .primary").click();
  await link(page, "Home").click();
  await link(page, "My games").click();
  await expect(page.locator(".game-list li")).toContainText(`${game.moveCount} moves`);
});

test("with the network down the page stays, and opens the screen once it is back", async ({ atTable }) => {
  const page = await atTable();
  let loads = 0;
  page.on("load", () => loads++);
  await page.context().setOffline(true);
  await openOnlinePlay(page);
  await Promise.all([page.waitForEvent("requestfailed"), button(page, "Try again").click()]);
  await backToGame(page);
  await playable(page).first().click();
  await expect.poll(async () => (await savedRecord(page)).moves.length).toBe(game.moveCount + 2);
  expect(loads).toBe(0);

  await page.context().setOffline(false);
  await openOnlinePlay(page);
  await button(page, "Try again").click();
  await expect(button(page, "Open a table")).toBeVisible();
});

test("a cache that keeps answering with the old page causes one reload only", async ({ atTable, host }) => {
  const page = await atTable();
  const old = readFileSync(join(host.folder, "index.html"), "utf8");
  await page.route("**/assets/friends-*", (route) => route.fulfill({ status: 404 }));
  await page.route(`${host.url}/`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: route.request().isNavigationRequest() ? old : old.replaceAll("assets/", "assets/next-"),
    }),
  );
  let loads = 0;
  page.on("load", () => loads++);
  await openOnlinePlay(page);
  await expect(button(page, "Try again")).toBeVisible();
  expect(loads).toBe(1);
});

test("a game that could not be saved is not reloaded away", async ({ atTable, host }) => {
  const page = await atTable();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await playable(page).first().click();
  await expect.poll(() => movesShown(page)).toBe(game.moveCount + 2);
  deployBuild(host);
  await openOnlinePlay(page);
  await expect(button(page, "Try again")).toBeVisible();
  await backToGame(page);
  expect(await movesShown(page)).toBe(game.moveCount + 2);
});
