// Starting a local game: the names that it takes, and the question about the game that it replaces.
import { button, expect, link, savedRecord, test } from "./player.ts";
import { finishedGame, saveOf } from "./positions.ts";

const go = (page, route) => page.evaluate((path) => location.assign(`#/${path}`), route);

test("the set-up takes a name that is given later in Settings, unless another was typed", async ({ visit }) => {
  const page = await visit("new");
  await page.getByRole("radio", { name: "2" }).click();
  async function dealAs(name, typed) {
    await go(page, "");
    await button(page, "Settings").click();
    await page.getByLabel("Your name").fill(name);
    await go(page, "new");
    if (typed) await page.getByLabel("Name in seat 1").fill(typed);
    await button(page, "Deal").click();
    await page.locator(".table").waitFor();
    return (await savedRecord(page)).players[0];
  }
  expect(await dealAs("Ada")).toBe("Ada");
  expect(await dealAs("Ann")).toBe("Ann");
  expect(await dealAs("Ann", "Grandma")).toBe("Grandma");
});

for (const [series, game] of Object.entries({
  "against a bot": { ...saveOf(finishedGame(2)), round: 3, earlierScore: [1, 1] },
  "of one game between people": saveOf(finishedGame(2), { people: 2 }),
})) {
  test(`a new game asks before it ends a series ${series}`, async ({ visit }) => {
    const page = await visit("", { stored: { game } });
    await button(page, "Play a bot").click();
    await expect(page.getByRole("dialog")).toContainText(/clear its score \(Ada: \d, Ben: \d\)/);
    await button(page, "Cancel").click();
    await expect(link(page, "Continue the series")).toBeVisible();
    await button(page, "Play a bot").click();
    await button(page, "Start a new game").click();
    await expect(page.locator("h1")).toHaveText("Game 1");
  });
}

test("a single finished game against a bot is replaced without a question", async ({ visit }) => {
  const page = await visit("", { stored: { game: saveOf(finishedGame(2)) } });
  await button(page, "Play a bot").click();
  await expect(page.locator(".rivals")).toContainText("Sparky");
});
