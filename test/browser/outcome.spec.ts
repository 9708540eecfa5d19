import { copyFileSync } from "node:fs";
import Database from "libsql";
import { playerGames, playerOverview } from "../../src/client/index.ts";
import { formatCollection } from "../../src/table/collection.ts";
import third from "../fixtures/server-v3.json" with { type: "json" };
import { ABSENT_WINNER } from "../server/absent-winner.ts";
import { spawnServer } from "../server/process.ts";
import { test as base, expect, importText } from "./player.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  upgraded: async ({}, use, testInfo) => {
    const database = testInfo.outputPath("games.db");
    copyFileSync("test/fixtures/server-v5.db", database);
    const db = new Database(database);
    db.exec(ABSENT_WINNER);
    db.close();
    const server = await spawnServer(database, []);
    await use(server);
    await server.stop();
  },
});

const REASON = "You left, so the win goes to Player 2, who had the fewest cards.";

test("a club game that a browser kept as a win is corrected, and My games, the review and the table say why", async ({
  visit,
  upgraded: { url },
}) => {
  const [key] = third.keys;
  const [{ code, at, seat, record }] = await playerGames(url, { key });
  const asKeptBefore = { ...record, clubScoring: undefined, played: { at, seat, online: true, excused: true } };
  const page = await visit("games", { url });
  await importText(page, formatCollection([JSON.stringify(asKeptBefore)]));
  const games = page.locator(".game-list li");
  await expect(games).toHaveText([/^Won/]);

  const player = { ...(await playerOverview(url, { key })).profile, key };
  await page.evaluate((text) => localStorage.setItem("detonator.player", text), JSON.stringify(player));
  await page.reload();
  await expect(games).toHaveText([/^Lost/, new RegExp(`^Lost.*${REASON}`)]);

  await games.last().getByRole("link").click();
  await expect(page.locator(".review-summary")).toContainText(`Player 2 wins!${REASON}`);
  await page.keyboard.press("End");
  await expect(page.locator('.seat[data-mood="won"]')).toHaveText([/Player 2/]);

  await page.goto(`${url}/#/c/${third.code}/t/${code}`);
  await expect(page.locator(".result")).toContainText(`Player 2 wins!${REASON}`);
  await expect(page.locator('.seat[data-mood="won"]')).toHaveText([/Player 2/]);
});
