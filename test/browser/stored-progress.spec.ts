// A browser's whole storage and its export, both written by commit 9e5dfd9, which counted the daily's dates in UTC.
// The player did the daily from December 28 to 30, played on the ladder, and is in the middle of the deal of the 31st.
import { readFileSync } from "node:fs";
import { createPlayer, hostTable, joinTable } from "../../src/client/index.ts";
import { button, downloadText, expect, importText, link, movesShown, playToEnd, restore, test } from "./player.ts";

const device = JSON.parse(readFileSync("test/fixtures/browser-9e5dfd9.json", "utf8"));
const exported = readFileSync("test/fixtures/my-games-9e5dfd9.json", "utf8");
const measures = (page) => page.locator("[data-measure] > b");
const exportOf = async (page) => JSON.parse(await downloadText(page, () => button(page, "Export all").click()));

async function oldBrowser(
  visit,
  server,
  route,
  { timezoneId = "America/Los_Angeles", now = "2026-12-31T18:00Z" } = {},
) {
  const page = await visit("", { timezoneId });
  await page.clock.setFixedTime(now);
  await page.evaluate(() => indexedDB.deleteDatabase("detonator"));
  await restore(page, server.url, device);
  await page.goto(`${server.url}/#/${route}`);
  return page;
}

test("its games and progress open whole, and are exported as they were", async ({ visit, server }) => {
  const page = await oldBrowser(visit, server, "games");
  await expect(page.locator(".game-list li")).toHaveCount(6);
  await expect(measures(page)).toHaveText([/^\d+\?$/, /%$/, "2", "3"]);
  expect(await exportOf(page)).toMatchObject(JSON.parse(exported));
});

test("its export opens whole in another browser", async ({ visit }) => {
  const page = await visit("games");
  await importText(page, exported);
  await expect(page.getByRole("status")).toHaveText(
    "Games added: 6. Already here: 0. The file's progress is now part of yours.",
  );
  const { games, seenDeals, progress } = JSON.parse(exported);
  const again = await exportOf(page);
  expect(again.games).toEqual(expect.arrayContaining(games));
  expect(again).toMatchObject({ seenDeals: seenDeals.toSorted(), progress });
});

test("its settings and its set-up are kept", async ({ visit, server }) => {
  const page = await oldBrowser(visit, server, "");
  await expect(button(page, "Play 2 bots")).toContainText("Medium");
  await button(page, "Settings").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  for (const name of ["Fast", "Dark"]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await expect(page.getByLabel("Sound")).not.toBeChecked();
  await page.goto(`${server.url}/#/new`);
  await expect(page.getByRole("radio", { name: "4" })).toBeChecked();
  await expect(page.getByLabel("Name in seat 1")).toHaveValue("Ada");
});

test("its daily deal goes on, and joins the streak", async ({ visit, server }) => {
  const page = await oldBrowser(visit, server, "");
  await link(page, "Continue the daily deal").click();
  expect(await movesShown(page)).toBe(JSON.parse(device.localStorage["detonator.game"]).record.moves.length);
  await playToEnd(page);
  await link(page, "Back to the daily").click();
  await expect(page.locator(".streak")).toContainText("4 days in a row");
});

test("the games that it gave up leave its mean accuracy when My games next changes", async ({ visit, server }) => {
  const page = await oldBrowser(visit, server, "games");
  await expect(page.getByText("Mean of the last 5 games")).toBeVisible();
  await button(page, "Delete this game").first().click();
  await button(page, "Delete").click();
  await expect(page.getByText("Mean of the last 2 games")).toBeVisible({ timeout: 90_000 });
});

test("its streak survives the upgrade in Auckland, where the date has moved on by two", async ({ visit, server }) => {
  const page = await oldBrowser(visit, server, "daily", { timezoneId: "Pacific/Auckland" });
  await expect(page.locator(".streak")).toContainText("January 1, 2027");
  await expect(page.locator(".streak")).toContainText("3 days in a row");
});

test("another browser of that commit keeps its player, whom they muted and what they turned off", async ({
  visit,
  server,
}) => {
  const online = JSON.parse(readFileSync("test/fixtures/browser-player-9e5dfd9.json", "utf8"));
  const page = await visit("");
  await restore(page, server.url, online);
  await page.goto(server.url);
  await expect(link(page, "The server does not know you")).toBeVisible();
  await expect(page.getByText("New here?")).toHaveCount(0);
  // The server says afresh whether it has an open club.
  const { "detonator.openClub": _, ...kept } = online.localStorage;
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(kept);

  // The fixture's server is gone, so a player of this one takes over the browser.
  const player = await createPlayer(server.url, { name: "Ada" });
  await restore(page, server.url, { localStorage: { "detonator.player": JSON.stringify(player) }, games: [] });
  await page.goto(`${server.url}/#/me`);
  await expect(button(page, "Unmute Ben")).toBeVisible();
  const table = await hostTable(server.url, { name: "Cleo", seats: 2 });
  (await joinTable(server.url, table.code, { key: player.key })).close();
  await table.start();
  await page.goto(`${server.url}/#/t/${table.code}`);
  await button(page, "Reactions").click();
  await expect(page.getByLabel("Show reactions")).not.toBeChecked();
  table.close();
});
