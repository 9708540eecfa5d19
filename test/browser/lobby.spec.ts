// The way in to an online table, and the time before the deal.
import { hostTable, joinTable, seatLink, shortCode } from "../../src/client/index.ts";
import { playFirstMoves } from "../first-moves.ts";
import { startRelay } from "../server/relay.ts";
import { host, join, twoAtTable } from "./friends.ts";
import { button, expect, fromMenu, link, playable, playToEnd, test, unfold } from "./player.ts";

const names = (page) => page.locator(".lobby-seat b");

test("a mistyped code can be typed again, and each message goes when it no longer holds", async ({ visit, server }) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  const ben = await visit("t/ZZZZZ");
  await expect(ben.getByText("not a table's code")).toBeVisible();
  await ben.getByLabel("Code or link").fill("ZZZZZZ");
  await button(ben, "Join").click();
  await expect(ben.getByText("There is no table with that code")).toContainText("ask for the link");
  await ben.getByLabel("Code or link").fill(shortCode(ada.code).toLowerCase());
  await ben.keyboard.press("Enter");
  await button(ben, "Sit down").click();
  await expect(ben.getByText("A name needs 1 to 20 characters")).toBeVisible();
  await ben.getByLabel("Your name").fill("Alexandra Konstantinova");
  await expect(ben.getByText("The limit is 20 characters")).toBeVisible();
  await ben.getByLabel("Your name").fill("Ben");
  await expect(ben.locator(".problem:not(:empty)")).toHaveCount(0);
  ada.close();
});

test("the entrance stops saying that the server is out of reach once it answers", async ({ visit, server }) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  const ben = await visit("t/ZZZZZZ");
  await expect(ben.getByText("There is no table")).toBeVisible();
  await ben.context().setOffline(true);
  await ben.getByLabel("Code or link").fill(ada.code);
  await button(ben, "Join").click();
  await expect(ben.getByText("cannot be reached")).toBeVisible();
  await ben.context().setOffline(false);
  await expect(button(ben, "Sit down")).toBeVisible();
  await expect(ben.getByText("cannot be reached")).toHaveCount(0);
  ada.close();
});

test("links open with punctuation after them, and a private one in a tab that is open", async ({ visit, server }) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 3 });
  const page = await visit(`t/${ada.code}).`);
  await expect(button(page, "Sit down")).toBeVisible();
  await page.goto(`${seatLink(server.url, ada.code, ada.token)}.`);
  await expect(button(page, /^Deal/)).toBeVisible();
  expect(page.url()).not.toContain(ada.token);

  const wrong = "0".repeat(32);
  await page.goto(seatLink(server.url, ada.code, wrong));
  await expect(page.getByText("no longer yours")).toBeVisible();
  expect(page.url()).not.toContain(wrong);
  await button(page, "Go to my seat").click();
  await expect(button(page, /^Deal/)).toBeVisible();
  await link(page, "Home").click();
  expect(await link(page, /Table/).getAttribute("href")).not.toContain(ada.token);
  ada.close();
});

test("a seat stored with a six-character code opens by either form", async ({ visit, server }) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  const stored = { seats: [{ code: shortCode(ada.code), token: ada.token }] };
  for (const code of [ada.code, shortCode(ada.code)]) {
    await expect(button(await visit(`t/${code}`, { stored }), /^Deal/)).toBeVisible();
  }
  ada.close();
});

test("on a slow line every change that the host makes quickly holds, up to the deal", async ({ visit, server }) => {
  const relay = await startRelay(server.port);
  const { page: ada, code } = await host(visit, { url: relay.url });
  const ben = await joinTable(server.url, code, { name: "Ben" });
  await expect(names(ada)).toHaveText(["Ada", "Ben"]);
  await unfold(ada);
  relay.delay = 400;
  for (const rule of await ada.getByRole("checkbox").all()) await rule.check();
  await ada.getByLabel("Seat 3").selectOption({ index: 1 });
  await ada.getByLabel("Seat 3").selectOption({ index: 0 });
  for (const pace of ["Turn clock", "Slow game"]) await ada.getByRole("radio", { name: pace }).check();
  await button(ada, /^Deal/).click();
  await expect.poll(() => ben.view?.rules).toEqual({ jokers: true, matching: true, jumpIn: true });
  expect([ben.state.settings.pace, ben.state.seats[2].bot]).toEqual(["slow", "medium"]);
  ben.close();
  relay.close();
});

test("a spectator sits down when a seat frees, and is host of a table that all have left", async ({
  visit,
  server,
}) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  await ada.seatBot(1, "easy");
  const ben = await visit(`t/${ada.code}`);
  await expect(ben.getByText("Every seat is taken")).toBeVisible();
  await ada.leave();
  await expect(ben.getByText("Nobody is seated")).toBeVisible();
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Sit down").click();
  await expect(button(ben, "Deal")).toBeVisible();
  await expect(ben.getByText("watching")).toHaveCount(0);
});

test("the deal holds for someone who left the lobby, was put out, and sat down again", async ({ visit, server }) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  const ben = await join(visit, ada.code, "Ben");
  await button(ben, "Leave for good").click();
  await button(ben, "Cancel").click();
  await expect(names(ben)).toHaveText(["Ada", "Ben"]);
  await button(ben, "Leave for good").click();
  await button(ben.getByRole("dialog"), "Leave for good").click();
  await expect(link(ben, "My games")).toBeVisible();
  await ben.goBack();
  await button(ben, "Sit down").click();
  await expect(names(ben)).toHaveText(["Ada", "Ben"]);
  await ada.freeSeat(1);
  await expect(ben.getByText("no longer yours")).toBeVisible();
  await button(ben, "Sit down").click();
  await expect(names(ben)).toHaveText(["Ada", "Ben"]);
  playFirstMoves(ada);
  await ada.start();
  await playToEnd(ben);
  await expect(button(ben, /it holds/)).toBeVisible();
  ada.close();
});

test("someone who never moves is warned, replaced, and can come back; the seat of someone gone can be freed", async ({
  visit,
}) => {
  // The server's patience is two real minutes, which the two tables share.
  test.setTimeout(300_000);
  const patiently = expect.configure({ timeout: 90_000 });
  const deserted = await twoAtTable(visit);
  await deserted.ada.close();
  const { ada, ben } = await twoAtTable(visit);
  await patiently(ada.locator(".tip")).toContainText("The others are waiting for you");
  await expect(ben.locator(".tip")).toContainText("Ada has not moved");
  await patiently(button(ben, "Let a bot play")).toBeVisible();
  await expect(button(ada, "Let a bot play")).toHaveCount(0);
  await button(ben, "Let a bot play").click();
  await expect(playable(ben).first()).toBeVisible();
  await button(ada, "Take my seat back").click();
  await expect(ben.locator(".presence")).toHaveCount(0);

  const stayer = deserted.ben;
  await button(stayer, "Let a bot play").click();
  await fromMenu(stayer, "Free Ada's seat");
  await button(stayer.getByRole("dialog"), "Free the seat").click();
  await expect(button(await visit(`t/${deserted.code}`), "Sit down for the next deal")).toBeVisible();
});
