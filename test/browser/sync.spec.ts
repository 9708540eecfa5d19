// Progress and past games that the server keeps a copy of, as players meet them on several devices.
import { readFileSync } from "node:fs";
import {
  createPlayer,
  exportPlayer,
  newRecoveryCode,
  playerOverview,
  revokeDevice,
  signIn as signInByLibrary,
} from "../../src/client/index.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { expectAccessible } from "./accessible.ts";
import { button, downloadText, expect, importText, playToEnd, restore, startServer, test } from "./player.ts";

const FILE = readFileSync("test/fixtures/my-games-9e5dfd9.json", "utf8");
const COUNT = JSON.parse(FILE).games.length;
const KEPT = "The server keeps a copy of your games and progress.";

const go = (page, route) => page.evaluate((hash) => void location.assign(hash), `#/${route}`);
const expectGames = (page, count) => expect(page.locator(".game-list li")).toHaveCount(count);
const confirm = (page, name) => button(page.getByRole("dialog"), name).click();
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(`detonator.${name}`)), key);
const wake = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const ladderOf = (page) => stored(page, "progress-1.ladder");

/** Resolves when the server has answered a request that carried something, and the page has noted that. */
async function uploading(page, act) {
  const sent = page.waitForResponse((response) => /"items":\[\[/.test(response.request().postData() ?? ""));
  await act();
  await sent;
  await page.evaluate(() => navigator.locks.request("detonator-sync", () => {}));
}

async function withGames(visit, options) {
  const page = await visit("games", options);
  await uploading(page, () => importText(page, FILE));
  return page;
}

async function signIn(page, code) {
  await go(page, "me");
  await button(page, "I play on another device already").click();
  await page.getByLabel("Device code or recovery code").fill(code);
  await button(page, "Sign in").click();
}

async function playerWithGames(visit, server) {
  const player = await createPlayer(server.url, { name: "Ada" });
  const code = await newRecoveryCode(server.url, player);
  return { player, code, first: await withGames(visit, { stored: { player, name: "Ada" } }) };
}

async function signedIn(visit, code) {
  const page = await visit("");
  await signIn(page, code);
  await expect(button(page, "Sign out")).toBeVisible();
  await go(page, "games");
  await expectGames(page, COUNT);
  return page;
}

async function signOut(page) {
  await go(page, "me");
  await expect(button(page, "Add a device")).toBeVisible();
  await button(page, "Sign out").press("Enter");
  await confirm(page, "Sign out");
}

/** All that the page's scripts have stored, as text. */
const everything = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("detonator"));
    const rows = await done(database.transaction("games").objectStore("games").getAllKeys());
    database.close();
    return JSON.stringify([{ ...localStorage }, rows]);
  });

test("looking round sends nothing, the first game begins a copy, and the cookie brings it back", async ({
  visit,
  server,
}) => {
  const page = await visit("daily", { stored: { name: "Ada", toldOfCopy: [] } });
  const syncs = [];
  page.on("request", (request) => request.url().endsWith("player/sync") && syncs.push(request.postData()));
  await go(page, "games");
  await expect(page.getByText("Games that you finish appear here")).toBeVisible();
  await page.evaluate(() => navigator.locks.request("detonator-sync", () => {}));
  expect([syncs, await stored(page, "guest"), await page.context().cookies()]).toEqual([[], null, []]);

  await button(page, /^Play/).click();
  await playToEnd(page);
  await expect(page.getByText("Your progress is now backed up")).toBeVisible();
  await go(page, "games");
  await expect(page.getByText("Your progress is now backed up")).toBeHidden();
  await expect
    .poll(async () => (await exportPlayer(server.url, await stored(page, "guest"))).copy.progress.reviews)
    .not.toEqual({});

  await page.goto("about:blank");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: server.url, storageTypes: "local_storage,indexeddb" });
  await page.context().addInitScript(() => localStorage.removeItem("detonator.name"));
  await page.goto(`${server.url}/#/games`);
  await expectGames(page, 1);
  await expect(page.getByText(KEPT)).toBeVisible();
  expect([await stored(page, "name"), await stored(page, "game")]).toEqual(["Ada", null]);
  expect(Object.keys(await stored(page, "progress-1.reviews"))).toHaveLength(1);
});

test("a visit with nothing new makes one small request, and opens no socket", async ({ visit }) => {
  const page = await withGames(visit);
  await expect(page.getByText(KEPT)).toBeVisible();
  await page.goto("about:blank");
  const asked = [];
  page.on("request", (request) => /player\/|socket/.test(request.url()) && asked.push(request.postData()));
  page.on("websocket", () => asked.push("a socket"));
  await page.goBack();
  await expect(page.getByText(KEPT)).toBeVisible();
  expect(asked).toEqual([expect.stringMatching(/^.{50,250}$/)]);
});

test("deleting and erasing reach a device that was offline, which keeps what it did since, and a file brings all back", async ({
  visit,
  server,
}) => {
  const { code, first } = await playerWithGames(visit, server);
  const second = await signedIn(visit, code);
  expect(Object.keys(await ladderOf(second))).toEqual(Object.keys(JSON.parse(FILE).progress.ladder));

  await second.context().setOffline(true);
  await uploading(first, async () => {
    await button(first, /^Delete this game/)
      .first()
      .click();
    await confirm(first, "Delete");
  });
  await uploading(first, async () => {
    await button(first, "Erase my progress").click();
    await confirm(first, "Erase my progress");
  });
  const later = { later: { at: Date.now() + 1000, rung: "goat", won: true } };
  await importText(
    second,
    JSON.stringify({ format: "detonator-games", version: 1, games: [], progress: { ladder: later } }),
  );
  await expect(second.getByText("cannot be reached just now")).toBeVisible();

  await second.context().setOffline(false);
  await expectGames(second, COUNT - 1);
  await expect(second.getByText(KEPT)).toBeVisible();
  await wake(first);
  for (const page of [first, second]) await expect.poll(() => ladderOf(page)).toEqual(later);

  await uploading(second, () => importText(second, FILE));
  await wake(first);
  await expectGames(first, COUNT);
  expect(Object.keys(await ladderOf(first))).toEqual([...Object.keys(JSON.parse(FILE).progress.ladder), "later"]);
});

test("signing out leaves nothing in any tab, and a revoked device cleans itself at its next contact", async ({
  visit,
  server,
}) => {
  const { player, code, first } = await playerWithGames(visit, server);
  const [second, third] = [await signedIn(visit, code), await signedIn(visit, code)];
  const otherTab = await second.context().newPage();
  await otherTab.goto(`${server.url}/#/games`);
  await expectGames(otherTab, COUNT);
  await signOut(second);
  await expectGames(otherTab, 0);
  await expect(second.locator(".home")).toBeVisible();
  expect(await everything(second)).not.toMatch(/Ada|progress-1|record\/|deal\//);
  await expect.poll(() => second.context().cookies()).toEqual([]);

  const { id } = (await playerOverview(server.url, player)).devices.at(-1);
  await revokeDevice(server.url, { key: player.key, id });
  await third.reload();
  await expect(third.getByRole("heading", { name: "This device was signed out" })).toBeVisible();
  expect(await everything(third)).not.toMatch(/Ada|progress-1|record\/|deal\//);
  await expectGames(first, COUNT);
});

test("with the copy off, the server has nothing, and cleaning first offers an export", async ({ visit, server }) => {
  const { player, first } = await playerWithGames(visit, server);
  await go(first, "");
  await button(first, "Settings").click();
  await first.getByLabel("Back up my progress").uncheck();
  await expect.poll(async () => (await exportPlayer(server.url, player)).copy).toBeNull();
  await first.keyboard.press("Escape");

  await signOut(first);
  await expect(first.getByRole("heading", { name: "Save your games?" })).toBeVisible();
  await first.reload();
  await expectAccessible(first, "the offer of an export");
  const file = await downloadText(first, () => button(first, "Export them to a file").click());
  expect(JSON.parse(file).games).toHaveLength(COUNT);
  await button(first, "Remove them from this device").click();
  await expect(first.locator(".home")).toBeVisible();
  expect(await everything(first)).not.toMatch(/Ada|progress-1|record\//);
});

test("signing out with the server out of reach offers an export, and the cookie does not undo it", async ({
  visit,
  server,
}) => {
  const { player, first } = await playerWithGames(visit, server);
  await go(first, "me");
  await expect(button(first, "Add a device")).toBeVisible();
  await first.route(/player\/|socket\.io/, (route) => route.abort());
  await first.evaluate(() => Object.assign(window, { realSocket: WebSocket, WebSocket: undefined }));
  await signOut(first);
  await button(first, "Remove them from this device").click();
  await confirm(first, "Remove them");
  await expect(first.locator(".home")).toBeVisible();
  expect(await first.context().cookies()).toHaveLength(1);

  await first.unrouteAll();
  await first.reload();
  await expect.poll(() => first.context().cookies()).toEqual([]);
  await expect(playerOverview(server.url, player)).rejects.toMatchObject({ code: "bad-key" });
  expect(await everything(first)).not.toMatch(/Ada|progress-1|record\//);
});

test("a guest's games stay apart from whoever signs in, return at sign-out, and join the player if claimed", async ({
  visit,
  server,
}) => {
  const player = await createPlayer(server.url, { name: "Ben" });
  const code = await newRecoveryCode(server.url, player);
  const page = await withGames(visit);
  await signIn(page, code);
  await button(page, "No, that was someone else").click();
  await go(page, "games");
  await expect(page.getByText("Games that you finish appear here")).toBeVisible();
  expect([await ladderOf(page), (await exportPlayer(server.url, player)).copy]).toEqual([null, null]);

  await signOut(page);
  await expect(page.locator(".home")).toBeVisible();
  await go(page, "games");
  await expectGames(page, COUNT);

  await signIn(page, code);
  await button(page, "Yes, they are mine").click();
  await expect.poll(async () => (await exportPlayer(server.url, player)).copy?.games.length).toBe(COUNT);
  expect(Object.keys(await ladderOf(page))).toEqual(Object.keys(JSON.parse(FILE).progress.ladder));
});

test("a server that does not know the player wipes nothing, and gets a new copy", async ({ visit }) => {
  const [known, other] = [await startServer(), await startServer()];
  const player = await createPlayer(known.url, { name: "Ada" });
  const page = await withGames(visit, { url: other.url, stored: { player } });
  await expect.poll(async () => (await stored(page, "guest"))?.key).toBeTruthy();
  await expect
    .poll(async () => (await exportPlayer(other.url, await stored(page, "guest"))).copy?.games.length)
    .toBe(COUNT);
  await expectGames(page, COUNT);
  expect(await stored(page, "player")).toEqual(player);
  await page.context().close();
  for (const each of [known, other]) await each.stop().then(each.remove);
});

test("a device that lost its key and signs in again is not asked, and does not bring back a deleted game", async ({
  visit,
  server,
}) => {
  const { code, first } = await playerWithGames(visit, server);
  const second = await signedIn(visit, code);
  await first.goto("about:blank");
  for (let devices = 2; devices <= LIMITS.devicesOfPlayer; devices++) await signInByLibrary(server.url, { code });
  await uploading(second, async () => {
    await button(second, /^Delete this game/)
      .first()
      .click();
    await confirm(second, "Delete");
  });

  await first.goto(`${server.url}/#/games`);
  await expect(first.getByText(KEPT)).toBeVisible();
  await expectGames(first, COUNT);
  await go(first, "me");
  await button(first, "Sign in").click();
  await first.getByLabel("Device code or recovery code").fill(code);
  await button(first, "Sign in").press("Enter");
  await expect(button(first, "Add a device")).toBeVisible();
  await go(first, "games");
  await expectGames(first, COUNT - 1);
});

test("a browser with a player's games, and a guest's set aside, opens whole", async ({ visit, server }) => {
  const device = JSON.parse(readFileSync("test/fixtures/browser-synced-v1.json", "utf8"));
  const page = await visit("rules");
  await page.goto("about:blank");
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", { origin: server.url, storageTypes: "indexeddb" });
  await restore(page, server.url, device);
  await page.goto(`${server.url}/#/games`);
  await expectGames(page, 1);
  await expect(page.getByText("79%")).toBeVisible();

  // This server does not know the player, so forgetting them is the way to sign out.
  await go(page, "me");
  await button(page, "Forget me on this device").press("Enter");
  await confirm(page, "Forget me on this device");
  await button(page, "Remove them from this device").press("Enter");
  await confirm(page, "Remove them");
  await go(page, "games");
  await expectGames(page, COUNT - 1);
  expect(Object.keys(await ladderOf(page))).toEqual(Object.keys(JSON.parse(FILE).progress.ladder));
});
