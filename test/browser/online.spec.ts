import { hostTable } from "../../src/client/index.ts";
import { parseRecord } from "../../src/index.ts";
import { spawnServer } from "../server/process.ts";
import { startRelay } from "../server/relay.ts";
import { PLAIN_HOST } from "./chromium.ts";
import { host, join, twoAtTable } from "./friends.ts";
import {
  button,
  downloadText,
  expect,
  fromMenu,
  link,
  movesShown,
  playable,
  playToEnd,
  startServer,
  test,
  unfold,
} from "./player.ts";

test("three friends and a bot play a game and a rematch, on plain http", async ({ visit, server }) => {
  const url = `http://${PLAIN_HOST}:${server.port}`;
  const { page: ada, code } = await host(visit, { url });
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await button(ada, "Copy").click();
  await expect(button(ada, "Copied")).toBeVisible();
  await expect(ada.getByRole("img", { name: "QR code" })).toBeVisible();

  const ben = await visit("online", { url, realTime: true });
  await ben.getByLabel("Code or link").fill(` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase());
  await button(ben, "Join").click();
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Sit down").click();
  await expect(ada.locator(".lobby-seat").nth(1)).toContainText("Ben");
  const namesake = await join(visit, code, "ada", { url });
  await expect(ada.locator(".lobby-seat b")).toHaveText(["Ada", "Ben", "ada 2"]);
  for (const page of [ada, ben]) await unfold(page);
  await ada.getByLabel("Jokers").click();
  await expect(ben.getByText("Two jokers join the pack")).toBeVisible();
  await button(ada, "Deal, adding a bot").click();

  const watcher = await visit(`t/${code}`, { url });
  await expect(watcher.getByText("You are watching")).toBeVisible();
  await expect(watcher.locator(".rank")).toHaveCount(0);
  await expect(button(ada, "Hint")).toHaveCount(0);
  await watcher.close();

  const pages = [ada, ben, namesake];
  await playToEnd(...pages);
  await ben.reload();
  for (const page of pages) await expect(button(page, /it holds/)).toBeVisible();
  await button(ben, /it holds/).click();
  await expect(ben.getByText("its randomness went into the shuffle")).toBeVisible();
  await button(ben, "Close").click();

  await button(ada, "Next game").click();
  for (const page of pages) await expect(page.locator("h1")).toContainText(/Game 2.*Jokers/);
  await playToEnd(...pages);
  const wins = await ben.locator(".result td:last-child").allTextContents();
  expect(wins.reduce((sum, each) => sum + Number(each), 0)).toBe(2);
  await button(ben, "Share").click();
  expect(parseRecord(await downloadText(ben, () => button(ben, "Download the record").click())).players).toHaveLength(
    4,
  );
  const [review] = await Promise.all([ada.context().waitForEvent("page"), link(ada, "Review").click()]);
  await expect(review.locator(".board .seat")).toHaveCount(4);
});

test("on loopback the invitation says how to open it up, and the host can free a seat", async ({ visit }) => {
  const { page: ada, code } = await host(visit);
  await expect(ada.getByText("works on this computer alone")).toContainText("npm run lan");
  const ben = await join(visit, code, "Ben");
  await button(ada, "Free Ben's seat").click();
  await expect(ben.getByText("no longer yours")).toBeVisible();
});

test("with two seconds of lag my move shows at once, and a double tap plays once", async ({ visit, server }) => {
  const relay = await startRelay(server.port);
  const { ada, ben } = await twoAtTable(visit, { url: relay.url });
  relay.delay = 2000;
  await playable(ada).first().dblclick();
  await expect(ada.locator(".pile .card")).toHaveCount(2);
  expect(await movesShown(ben)).toBe(0);
  await expect(ada.locator(".table")).toHaveAttribute("data-moves", "1");
  await expect(ada.locator('.mine [data-heap="hand"] b')).toHaveText("9");
  expect(await movesShown(ben)).toBe(1);
  await relay.close();
});

test("a private link opens a seat on another device, and leaves the address bar", async ({ visit }) => {
  const { ada } = await twoAtTable(visit);
  await fromMenu(ada, "Play on another device");
  const route = (await ada.getByLabel("Private link").inputValue()).split("#/")[1];
  await button(ada, "Close").click();
  const phone = await visit(route, { realTime: true });
  await expect(playable(phone).first()).toBeVisible();
  expect(await phone.locator(".hand").ariaSnapshot()).toBe(await ada.locator(".hand").ariaSnapshot());
  expect(phone.url()).not.toContain(route.split("/")[2]);
  await phone.reload();
  await playable(phone).first().click();
  await expect(ada.locator(".table")).toHaveAttribute("data-moves", "1");
});

test("a move that the server refuses is taken back, with the reason", async ({ visit, server }) => {
  const relay = await startRelay(server.port);
  const { ada } = await twoAtTable(visit, { url: relay.url });
  const hand = await ada.locator(".hand").ariaSnapshot();
  await ada.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace('"after":0', '"after":7'));
    };
  });
  relay.delay = 500;
  await playable(ada).first().click();
  await expect(ada.locator(".pile .card")).toHaveCount(2);
  await expect(ada.locator(".prompt")).toContainText("The table had moved on");
  await expect(ada.locator(".pile .card")).toHaveCount(1);
  expect(await ada.locator(".hand").ariaSnapshot()).toBe(hand);
  await relay.close();
});

test("seats survive a killed server, and the first screen marks my turn", async ({ visit }) => {
  const server = await startServer();
  const { ada, ben } = await twoAtTable(visit, { url: server.url }, { url: server.url });
  await playable(ada).first().click();
  await expect(playable(ben).first()).toBeVisible();
  await server.stop("SIGKILL");
  await expect(ben.getByText("Reconnecting")).toBeVisible();
  const again = await spawnServer(server.database, ["--port", String(server.port)]);
  await expect(ben.getByText("Reconnecting")).toHaveCount(0);

  await link(ben, "Home").click();
  await expect(ada.locator(".rivals .presence")).toHaveText("Away");
  await expect(ada.locator(".tip")).toContainText("Ben is away");
  await link(ben, /Your turn · Table/).click();
  await playable(ben).first().click();
  await expect(ada.locator(".table")).toHaveAttribute("data-moves", "2");
  await expect(ada.locator(".presence")).toHaveCount(0);
  await again.stop();
  server.remove();
});

test("reactions can be muted, and leaving is a loss that drops the table", async ({ visit }) => {
  const { ada, ben } = await twoAtTable(visit);
  await button(ada, "Reactions").click();
  await button(ada, /Hello/).click();
  await expect(ben.locator(".reaction")).toContainText("Hello");
  await button(ben, "Reactions").click();
  await ben.getByLabel("Show reactions").uncheck();
  await button(ben, /Boom/).click();
  await expect(ada.locator(".rivals .reaction")).toContainText("Boom");
  await expect(ben.locator(".reaction")).toHaveCount(0);

  await fromMenu(ada, "Leave for good");
  await button(ada, "Leave for good").click();
  await expect(ben.locator(".rivals .presence")).toHaveText("Left");
  await expect(link(ada, /Table/)).toHaveCount(0);
  await link(ada, "My games").click();
  await expect(ada.locator(".game-list li")).toContainText(/Lost · Ben.*Left early/);
});

test("when the turn clock runs out, a bot moves and the player is told", async ({ visit, server }) => {
  const table = await hostTable(server.url, { name: "Ada", seats: 2, dealer: 0, pace: "clock", clockSeconds: 5 });
  const ben = await join(visit, table.code, "Ben");
  await table.start();
  await expect(ben.locator(".tip")).toHaveText("Your time ran out, so a bot made that move for you.");
  table.close();
});
