// What a phone does to a page: it sleeps, it freezes the tab, and it has a share sheet.
import { createClub, createPlayer, hostTable, joinClub, joinTable } from "../../src/client/index.ts";
import { safariWakeLock, setHidden, shareSheet } from "../phone.ts";
import { playSeat, until } from "../server/harness.ts";
import { startRelay } from "../server/relay.ts";
import { host } from "./friends.ts";
import { button, expect, playable, playToEnd, test } from "./player.ts";

const expectLocks = (page, state) => expect.poll(() => page.evaluate(() => window.wakeLocks)).toMatchObject(state);

test("by Safari's rule, a tap keeps the screen on in a lobby, between games and in a club", async ({
  visit,
  server,
}) => {
  const player = await createPlayer(server.url, { name: "Ben" });
  const club = await createClub(server.url, { key: player.key, name: "Thursdays" });
  const own = await hostTable(server.url, { key: player.key, seats: 2 });
  const ada = await joinTable(server.url, own.code, { name: "Ada" });
  own.close();
  async function openAndTap(route) {
    const page = await visit(route, { stored: { player }, before: safariWakeLock, hasTouch: true });
    await expectLocks(page, { held: 0, refused: 1 });
    await page.locator("h1").tap();
    await expectLocks(page, { held: 1 });
    return page;
  }
  await openAndTap(`c/${club.code}`);
  const page = await openAndTap(`t/${own.code}`);

  await button(page, "Deal").click();
  await Promise.all([playToEnd(page), playSeat(ada)]);
  await expectLocks(page, { held: 1 });
  ada.close();
  await expectLocks(page, { held: 0 });
  club.close();
});

test("a phone that sleeps through a break has its seat, and someone who went home is dealt in only once", async ({
  visit,
  server,
}) => {
  const players = await Promise.all(["Ada", "Ben", "Cleo"].map((name) => createPlayer(server.url, { name })));
  const [ada, ben, cleo] = players;
  const club = await createClub(server.url, { key: ada.key, name: "Thursdays" });
  const goingHome = await joinClub(server.url, club.code, cleo);
  (await joinClub(server.url, club.code, ben)).close();
  const network = await startRelay(Number(new URL(server.url).port));
  const page = await visit(`c/${club.code}`, { url: network.url, stored: { player: ben } });
  await expect(page.getByRole("heading", { name: "Here now: 3" })).toBeVisible();
  const seatedIn = async (round) => {
    const { night } = await until(club, ({ night }) => night.round === round);
    return night.tables.flatMap(({ players }) => players).sort();
  };

  await club.startNight({ rounds: 3, breakSeconds: 4, clockSeconds: 5 });
  const tables = await Promise.all([club.sit(), goingHome.sit()]);
  await Promise.all([playToEnd(page), ...tables.map((table) => playSeat(table))]);
  for (const each of [goingHome, ...tables]) each.close();

  // A phone hides the tab, freezes it and drops its connections.
  const devTools = await page.context().newCDPSession(page);
  await page.evaluate(setHidden, true);
  await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
  const { ports } = network;
  network.ports = [];
  network.cut();
  await until(club, ({ members }) => members.filter(({ here }) => here).length === 1);
  expect(await seatedIn(2)).toEqual(players.map(({ id }) => id).sort());

  network.ports = ports;
  await devTools.send("Page.setWebLifecycleState", { state: "active" });
  await page.evaluate(setHidden, false);
  const second = await club.sit();
  const adasGame = playSeat(second);
  await expect(page).toHaveURL(new RegExp(second.code));
  await expect(playable(page).first()).toBeVisible();
  await Promise.all([playToEnd(page), adasGame]);
  expect(await seatedIn(3)).toEqual([ada.id, ben.id].sort());
  for (const each of [second, club, network]) each.close();
});

test("the share sheet gets the link, and only a refusal is reported", async ({ visit }) => {
  const { page, code } = await host(visit, { before: shareSheet });
  const refusal = page.getByRole("alert").filter({ hasText: "Copy the link instead" });
  for (const error of ["NotAllowedError", "AbortError", "DataError", undefined]) {
    await page.evaluate((name) => (window.shareError = name), error);
    // A second tap on the same spot, sooner than a person could make it, would be taken for a stray one.
    await button(page, /^Share/).dispatchEvent("click");
    await expect(refusal).toHaveCount(error && error !== "AbortError" ? 1 : 0);
  }
  const shared = await page.evaluate(() => window.shared.map(({ url }) => url));
  expect(shared).toEqual(Array(4).fill(expect.stringContaining(`#/t/${code}`)));
});

test("with no share sheet, the link is copied", async ({ visit }) => {
  const before = () => delete Navigator.prototype.share;
  const { page, code } = await host(visit, { before, permissions: ["clipboard-read"] });
  await expect(button(page, /^Share/)).toHaveCount(0);
  await button(page, "Copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`#/t/${code}`);
});
