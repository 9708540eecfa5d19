// Coming to a table at which the cards are dealt already.
import { hostTable } from "../../src/client/index.ts";
import { host, join } from "./friends.ts";
import { button, expect, playToEnd, test } from "./player.ts";

const storedSeats = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("detonator.seats")));

test("a friend's private link asks before it replaces this browser's own seat", async ({ visit, server }) => {
  const ada = await hostTable(server.url, { name: "Ada", seats: 2 });
  const ben = await join(visit, ada.code, "Ben");
  await ada.start();
  const ownSeats = await storedSeats(ben);
  const openLink = (token) => ben.goto(`${server.url}/#/t/${ada.code}/${token}`);

  await openLink(ada.token);
  await expect(ben.getByText("opens Ada's seat")).toBeVisible();
  await button(ben, "Stay as Ben").click();
  await expect(ben.locator(".hand")).toBeVisible();
  expect(await storedSeats(ben)).toEqual(ownSeats);

  ada.close();
  await openLink(ada.token);
  await button(ben, "Switch to Ada's seat").click();
  await expect(ben.locator(".hand")).toBeVisible();
  expect((await storedSeats(ben))[0].token).toBe(ada.token);
});

test("someone who arrives after a deal with bots is told why they watch, and plays the next game", async ({
  visit,
}) => {
  const { page: ada, code } = await host(visit, { realTime: false });
  await ada.getByRole("radio", { name: "2" }).click();
  await button(ada, "Deal, adding a bot").click();
  await expect(ada.locator(".hand")).toBeVisible();

  const ben = await visit(`t/${code}`);
  await expect(ben.getByText("This game began before you came")).toBeVisible();
  await button(ben, "Sit down for the next deal").click();
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Sit down").click();
  await expect(ben.getByText("You play from the next deal on, in place of")).toBeVisible();
  await expect(ada.locator(".tip")).toContainText("Ben plays from the next deal on");

  await playToEnd(ada);
  await ada.locator(".result .primary").click();
  await expect(ben.locator(".hand")).toBeVisible();
});
