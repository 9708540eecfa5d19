// Coming back to an online table: after being away, after leaving, and after the server has lost something.
import { createPlayer, deletePlayer, hostTable, joinTable } from "../../src/client/index.ts";
import { finishAndDealAgain, playFirstMoves } from "../first-moves.ts";
import { playOut } from "../server/harness.ts";
import { startRelay } from "../server/relay.ts";
import { swappableServer } from "../server/swappable.ts";
import { join, twoAtTable } from "./friends.ts";
import { test as base, button, expect, fromMenu, link, playable, playToEnd } from "./player.ts";

const DAY = 86_400_000;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  swappable: async ({}, use) => {
    const server = await swappableServer();
    await use(server);
    await server.close();
  },
});

const games = (page) => page.locator(".game-list li");
const storedSeats = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("detonator.seats")));

/** What My games holds, read without opening it, which would fetch what is missing. */
const keptGames = (page) =>
  page.evaluate(async () => {
    if (!(await indexedDB.databases()).some(({ name }) => name === "detonator")) return 0;
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("detonator"));
    const summaries = IDBKeyRange.bound("summary/", "summary/~");
    return result(database.transaction("games").objectStore("games").count(summaries));
  });

/** Ada's table in its second game, and the seat of Ben, whose browser saw nothing of the first. */
async function missedGame({ url }, name = "Ada") {
  const ada = await hostTable(url, { name, seats: 2 });
  const ben = await joinTable(url, ada.code, { name: "Ben" });
  ben.close();
  await ada.start();
  await finishAndDealAgain(url, ada, ben.token);
  ada.close();
  return { code: ada.code, token: ben.token };
}

test("a game that I missed arrives by the first screen, My games or the table, and stays deleted", async ({
  visit,
  server,
}) => {
  const seat = await missedGame(server);
  const stored = { seats: [seat] };
  for (const route of ["", `t/${seat.code}`]) {
    const page = await visit(route, { stored });
    await expect.poll(() => keptGames(page)).toBe(1);
  }
  const page = await visit("games", { stored });
  await expect(games(page)).toHaveText([/(Won|Lost) · Ada/]);

  await games(page).getByRole("button").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(games(page)).toHaveCount(0);
  // Another seat's game shows that the server has been asked again.
  const seats = JSON.stringify([seat, await missedGame(server, "Cat")]);
  await page.evaluate((text) => localStorage.setItem("detonator.seats", text), seats);
  await page.reload();
  await expect(games(page)).toHaveText([/(Won|Lost) · Cat/]);
});

test("a game is not kept a second time when a rival's name is erased from it", async ({ visit, server }) => {
  const { key } = await createPlayer(server.url, { name: "Ada" });
  const ada = await hostTable(server.url, { key, seats: 2 });
  const ben = await joinTable(server.url, ada.code, { name: "Ben" });
  await ada.start();
  await playOut([ada, ben]);
  ben.close();
  const page = await visit(`t/${ben.code}`, { stored: { seats: [{ code: ben.code, token: ben.token }] } });
  await expect.poll(() => keptGames(page)).toBe(1);

  await deletePlayer(server.url, { key });
  await page.reload();
  await expect(page.getByText("Former player").first()).toBeVisible();
  await page
    .locator(".result")
    .getByRole("link", { name: /review/i })
    .click();
  expect(await keptGames(page)).toBe(1);
});

test("a game that ended while my line was down arrives when it is back", async ({ visit, server }) => {
  const relay = await startRelay(server.port);
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  const ben = await join(visit, ada.code, "Ben", { url: relay.url });
  await ada.start();
  const ports = relay.ports.splice(0);
  relay.cut();
  await finishAndDealAgain(server.url, ada, (await storedSeats(ben))[0].token);
  relay.ports.push(...ports);
  await expect.poll(() => keptGames(ben)).toBe(1);
  ada.close();
  relay.close();
});

test("a seat long missing is forgotten, but only after its games have come", async ({ visit, server }) => {
  const seat = await missedGame(server);
  await (await joinTable(server.url, seat.code, { name: "", token: seat.token })).leave();
  const recent = { code: "ZZZZZZ", token: "0".repeat(32), missingSince: Date.now() - 170 * DAY };
  const page = await visit("", { stored: { seats: [{ ...seat, missingSince: Date.now() - 190 * DAY }, recent] } });
  await expect.poll(() => storedSeats(page)).toEqual([recent]);
  expect(await keptGames(page)).toBe(2);
});

test("a game that I left is one entry and a loss, even if the bot goes out in my place", async ({ visit, server }) => {
  // The deal is the server's, so tables are opened until the bot does go out.
  for (let wentOut = false; !wentOut; ) {
    const ada = await hostTable(server.url, { name: "Ada", seats: 3 });
    const cat = await joinTable(server.url, ada.code, { name: "Cat" });
    const ben = await join(visit, ada.code, "Ben");
    const [{ token }] = await storedSeats(ben);
    await ada.start();
    await fromMenu(ben, "Leave for good");
    await button(ben, "Leave for good").click();
    await expect(link(ben, "My games")).toBeVisible();
    for (const table of [ada, cat]) playFirstMoves(table);
    await expect.poll(() => ada.state.record, { timeout: 60_000 }).not.toBeNull();
    wentOut = ada.view.winner === 2;

    await ben.goto(`${server.url}/#/t/${ada.code}/${token}`);
    await button(ben, "Just watch").click();
    await expect(link(ben, "Review")).toBeVisible();
    await expect(ben.locator('.result [data-seat="2"]')).toHaveAttribute("data-won", "false");
    await expect(ben.locator('.result [data-seat="2"] td:last-child')).toHaveText("0");
    await ben.goto(`${server.url}/#/games`);
    await expect(games(ben)).toHaveText([/Lost · Ada, Cat/]);
    for (const table of [ada, cat]) table.close();
  }
});

test("a finished table can be put away, and is listed again when the next game is dealt", async ({ visit, server }) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  const ben = await joinTable(server.url, ada.code, { name: "Ben" });
  const stops = [ada, ben].map(playFirstMoves);
  await ada.start();
  await expect.poll(() => ada.state.record, { timeout: 60_000 }).not.toBeNull();
  for (const stop of stops) stop();
  const seat = { code: ben.code, token: ben.token };

  const page = await visit("", { stored: { seats: [seat] } });
  await button(page, /^Hide/).click();
  await expect(link(page, /Table/)).toHaveCount(0);
  const later = await visit("", { stored: { seats: [{ ...seat, finishedSince: Date.now() - DAY }] } });
  await expect.poll(() => keptGames(later)).toBe(1);
  await expect(link(later, /Table/)).toHaveCount(0);
  await ada.rematch();
  await later.reload();
  await expect(link(later, /Table/)).toBeVisible();
  for (const table of [ada, ben]) table.close();
});

test("seats work again when the right database is back, in tabs that stayed open", async ({ visit, swappable }) => {
  const { ada, ben } = await twoAtTable(visit, { url: swappable.url }, { url: swappable.url });
  await swappable.restartOn("wrong");
  await expect(ada.getByText("cannot find this table")).toBeVisible();
  await link(ben, "Home").click();
  await ben.reload();
  await expect.poll(async () => (await storedSeats(ben))[0].missingSince).toBeDefined();
  await expect(link(ben, /Table/)).toHaveCount(0);

  await swappable.restartOn("right");
  await playable(ada).first().click();
  await link(ben, /Table/).click({ timeout: 60_000 });
  await expect(playable(ben).first()).toBeVisible();
});

test("an open page follows a backup to an earlier move, and the deal holds", async ({ visit, swappable }) => {
  const { ada, ben } = await twoAtTable(visit, { url: swappable.url }, { url: swappable.url });
  await swappable.backUpAs("backup");
  await playable(ada).first().click();
  await playable(ben).first().click();
  await expect(ada.locator(".table")).toHaveAttribute("data-moves", "2");
  await swappable.restartOn("backup");
  for (const page of [ada, ben]) await expect(page.locator(".table")).toHaveAttribute("data-moves", "0");
  await playToEnd(ada, ben);
  const notice = ada.locator(".notice", { hasText: "lost its latest moves" });
  await button(notice, "Close").click();
  await expect(notice).toHaveCount(0);
  for (const page of [ada, ben]) await expect(button(page, /it holds/)).toBeVisible();
});

test("an open page follows a backup to the lobby, and gets other cards", async ({ visit, swappable }) => {
  const ada = await hostTable(swappable.url, { name: "Ada", seats: 2, dealer: 0 });
  const ben = await join(visit, ada.code, "Ben", { url: swappable.url });
  await swappable.backUpAs("backup");
  await expect(ben.getByText("Reconnecting")).toHaveCount(0);
  playFirstMoves(ada);
  await ada.start();
  await playToEnd(ben);
  await expect.poll(() => ada.state.record).not.toBeNull();
  const seen = ada.state.record.deck;

  await swappable.restartOn("backup");
  await expect(ben.locator(".lobby-seat")).toHaveCount(2);
  await expect(ben.getByText("the cards are dealt again")).toBeVisible();
  await expect.poll(() => ada.view).toBeNull();
  await ada.start();
  await playToEnd(ben);
  await expect.poll(() => ada.state.record).not.toBeNull();
  expect(ada.state.record.deck).not.toEqual(seen);
  await button(ben, /it holds/).click();
  await expect(ben.getByText("replaced its first promise")).toBeVisible();
  await expect.poll(() => keptGames(ben)).toBe(2);
  ada.close();
});

test("a game is played through a proxy that blocks WebSockets", async ({ visit, server }) => {
  const relay = await startRelay(server.port);
  relay.towardsServer = (text) => text.replace("Upgrade: websocket", "Blocked: websocket");
  const { ada, ben } = await twoAtTable(visit, { url: relay.url });
  await playToEnd(ada, ben);
  await expect(button(ada, /it holds/)).toBeVisible();
  expect(relay.heard).not.toContain("Switching Protocols");
  relay.close();
});
