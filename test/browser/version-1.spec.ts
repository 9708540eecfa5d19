// Links that version 1 gave out, and a browser as it left it: seated at an online table, with a local game under way.
import { copyFileSync, readFileSync } from "node:fs";
import { joinTable } from "../../src/client/index.ts";
import { spawnServer } from "../server/process.ts";
import { button, downloadText, expect, link, movesShown, restore, savedRecord, test } from "./player.ts";

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
const device = fixture("browser-seated-v1");
const table = fixture("server-v1-seats");
const routeOf = (address) => address.split("#/")[1];

const withOldTable = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  url: async ({}, use) => {
    const database = test.info().outputPath("server.db");
    copyFileSync("test/fixtures/server-v1-seats.db", database);
    const server = await spawnServer(database);
    await use(server.url);
    await server.stop();
  },
});

async function sharedRecord(page) {
  await button(page, "Share").click();
  return JSON.parse(await downloadText(page, () => button(page, "Download the record").click()));
}

for (const [kind, { link: address, challenge, record }] of Object.entries(fixture("links-v1"))) {
  // When a game was played is its owner's business, and no link holds it.
  const { played, ...game } = record;

  test(`a version 1 game link opens whole (${kind})`, async ({ visit }) => {
    expect(await sharedRecord(await visit(routeOf(address)))).toEqual(game);
  });

  test(`a version 1 challenge deals the same cards against the same bots (${kind})`, async ({ visit }) => {
    const page = await visit(routeOf(challenge));
    const outcome = game.resigned ? "gave up" : "lost";
    await expect(page.getByText(`${game.players[0]} ${outcome} with these cards`)).toBeVisible();
    const strong = game.bots.some((bot) => ["hard", "expert"].includes(bot?.level));
    await expect(page.getByText("The bots have changed")).toHaveCount(strong ? 1 : 0);
    await button(page, "Play this deal").click();
    const { deck, dealer, rules, bots } = game;
    expect(await savedRecord(page)).toMatchObject({ deck, dealer, rules, bots });
  });
}

withOldTable("a version 1 browser keeps its game, its past games and what it set aside", async ({ page, url }) => {
  await restore(page, url, device);
  await page.goto(url);
  const setAside = await downloadText(page, () => button(page, "Download").click());
  expect(setAside).toBe(device.localStorage["detonator.unreadable"]);
  await link(page, "Continue your game").click();
  await expect(page.locator("h1")).toContainText("Game 2");
  expect(await movesShown(page)).toBe(JSON.parse(device.localStorage["detonator.game"]).record.moves.length);

  await page.goto(`${url}/#/games`);
  const records = device.games.flatMap(([key, text]) => (key.startsWith("record/") ? JSON.parse(text) : []));
  await expect(page.locator(".game-list li")).toHaveCount(records.length);
  const { games } = JSON.parse(await downloadText(page, () => button(page, "Export all").click()));
  expect(games).toHaveLength(records.length);
  expect(games).toEqual(expect.arrayContaining(records));

  await page.goto(`${url}/#/${routeOf(device.review)}`);
  expect((await sharedRecord(page)).moves).toEqual(fixture("links-v1").finished.record.moves);
});

withOldTable("a version 1 browser keeps its seat, and holds the server to its promise", async ({ page, url }) => {
  await restore(page, url, device);
  await page.goto(url);
  await link(page, /Your turn · Table/).click();
  await expect(page.locator(".table")).toHaveAttribute("data-moves", String(table.moves));

  const [, bobsSeat] = Object.entries(fixture("data-folder-v1")).find(([path]) => path.startsWith("seats/"));
  const bob = await joinTable(url, table.code, JSON.parse(bobsSeat));
  await bob.leave();
  await button(page, /it holds/).click();
  await expect(page.getByText("its randomness went into the shuffle")).toBeVisible();
});

withOldTable("a version 1 private link takes its seat, and an invitation finds its table", async ({ visit, url }) => {
  const seated = await visit(routeOf(table.seatLink), { url, realTime: true });
  await expect(seated.locator('.hand[data-turn="true"]')).toBeVisible();
  const invited = await visit(routeOf(table.invitation), { url, realTime: true });
  await expect(invited.getByText("You are watching")).toBeVisible();
  expect([await movesShown(seated), await movesShown(invited)]).toEqual([table.moves, table.moves]);
});
