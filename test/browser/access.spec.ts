import { replayRecord } from "../../src/rules/record/record.ts";
import { settledMoves } from "../../src/rules/settled.ts";
import { viewFor } from "../../src/rules/view.ts";
import { expectAccessible } from "./accessible.ts";
import { button, expect, fromMenu, isOver, link, openHand, savedRecord, test, unfold } from "./player.ts";
import { canAim, finishedGame, gameWhere, hugeHand, LONG_NAMES, saveOf } from "./positions.ts";

async function checkDialog(page, screen) {
  await expect(page.locator("dialog")).toBeVisible();
  await expectAccessible(page, screen);
  await page.keyboard.press("Escape");
}

// The light theme is checked on the smallest phone, and the dark one on a desktop.
const LOOKS = [
  { colorScheme: "light", viewport: { width: 320, height: 568 } },
  { colorScheme: "dark", viewport: { width: 1440, height: 900 } },
];

for (const look of LOOKS) {
  test(`axe finds nothing on the table's screens in the ${look.colorScheme} theme`, async ({ visit }) => {
    const aiming = gameWhere(4, (view) => canAim(view) && view.hand.length > 4 && view.known[0].stock.length > 0);
    const page = await visit("game", {
      ...look,
      stored: { game: saveOf(aiming, { names: LONG_NAMES }), memoryAid: true },
    });
    await button(page, "Hint").click();
    await expect(page.locator(".tip")).toContainText("Hint");
    await expectAccessible(page, "table");
    await page.keyboard.press("7");
    await expect(page.locator(".target")).toHaveCount(3);
    await expectAccessible(page, "aiming");
    await page.keyboard.press("Escape");
    for (const key of ["?", "g"]) {
      await page.keyboard.press(key);
      await checkDialog(page, `dialog of ${key}`);
    }
    await button(page, "Menu").click();
    await checkDialog(page, "menu");
    for (const item of ["Settings", "How to play", "Give up"]) {
      await fromMenu(page, item);
      await checkDialog(page, item);
    }
    const shared = await visit("game", {
      ...look,
      stored: { game: saveOf(hugeHand(), { people: 4, names: LONG_NAMES }) },
    });
    await expectAccessible(shared, "hand-over");
    await openHand(shared);
    await expectAccessible(shared, "45 cards");
  });

  test(`axe finds nothing on the other screens in the ${look.colorScheme} theme`, async ({ visit }) => {
    const page = await visit("game", {
      ...look,
      stored: { game: saveOf(finishedGame(4), { names: LONG_NAMES }), name: "Ada" },
    });
    await expect(link(page, "Review")).toBeVisible();
    await expectAccessible(page, "result");
    await button(page, "Share").click();
    await checkDialog(page, "share");
    await link(page, "Review").click();
    await expect(page.locator('.review[data-done="true"]')).toBeVisible({ timeout: 90_000 });
    await expectAccessible(page, "review");
    const screens = {
      "": ".home",
      new: "form",
      rules: ".prose",
      learn: ".tip",
      games: ".wins",
      daily: ".primary",
      online: "form",
    };
    for (const [route, ready] of Object.entries(screens)) {
      await page.evaluate((route) => location.assign(`#/${route}`), route);
      await page.locator(ready).first().waitFor();
      await expectAccessible(page, route || "home");
    }

    await button(page, "Open a table").click();
    await unfold(page);
    await page.getByRole("radio", { name: "Turn clock" }).click();
    await page.getByLabel("Time for a turn").selectOption("300 seconds");
    // The Deal button floats over whatever has yet to be scrolled into view.
    await page
      .locator(".switch")
      .last()
      .evaluate((last) => last.scrollIntoView({ block: "center" }));
    await expectAccessible(page, "lobby");
    const guest = await visit(page.url().split("#/")[1], { ...look, stored: { name: "Ben" } });
    await button(guest, "Sit down").waitFor();
    await expectAccessible(guest, "invited");
    await button(guest, "Sit down").click();
    await guest.locator(".code").waitFor();
    await expectAccessible(guest, "guest's lobby");
    await button(page, /^Deal/).click();
    await expect(page.locator(".presence")).toContainText(/\d+ min/);
    await expectAccessible(page, "online table");
    await button(page, "Reactions").click();
    await checkDialog(page, "reactions");
    for (const item of ["Check the deal", "Play on another device", "Invite friends"]) {
      await fromMenu(page, item);
      await checkDialog(page, item);
    }
  });
}

test("a game and a rematch by keyboard and announcements alone", async ({ visit }) => {
  const page = await visit("", { stored: { level: "medium" } });
  await page.evaluate(() => {
    window.heard = [];
    const listen = (changes) =>
      heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
    new MutationObserver(listen).observe(document.querySelector("[aria-live]"), { childList: true });
  });
  const heard = () => page.evaluate(() => heard);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    for (let presses = 0; !name.test(await focused()); presses++) {
      expect(presses).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }

  await tabTo(/^\s*Play a bot$/);
  for (const round of [1, 2]) {
    while (!(await isOver(page))) {
      await page.waitForFunction(() =>
        /^Your turn|wins?!$/.test(heard.findLast((line) => !/^(The deck is empty|You have only one)/.test(line))),
      );
      if (await page.locator(".result").count()) break;
      expect(await page.evaluate(() => document.activeElement === document.body)).toBe(false);
      const card = await page
        .getByRole("button", { name: /, (Beat|Lead|Penalty|Detonate)/ })
        .first()
        .getAttribute("aria-label");
      await page.evaluate(() => heard.push("(thinking)"));
      await page.keyboard.press(card[0].toLowerCase());
    }
    await expect.poll(async () => (await heard()).some((line) => /wins?!$/.test(line))).toBe(true);
    await expect(page.locator(".result")).toBeVisible();
    const lines = await heard();
    const moves = lines.filter((line) => /^(You|Sparky) (lay|lead|pay|detonate)/.test(line));
    // The moves of a settled game give way to one line.
    const game = replayRecord(await savedRecord(page));
    expect(moves).toHaveLength(game.moveCount - settledMoves(viewFor(game, 0)));
    expect(await focused()).toMatch(/wins?!$/);
    await page.evaluate(() => heard.splice(0));
    if (round === 1) await tabTo(/^Next game$/);
  }
  await page.keyboard.press("s");
  await expect.poll(async () => (await heard()).join()).toMatch(/in the pile, \d+ in the deck.*Sparky: \d+ in hand/);
});

test("Russian comes from the browser, with its card letters, and can be switched", async ({ visit }) => {
  const page = await visit("game", { locale: "ru-RU", stored: { game: saveOf(hugeHand()), seenDeckEnd: true } });
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page.locator(".rank .card b")).toHaveText([..."23456789", "10", ..."ВДКТ★"]);
  await button(page, "Меню").click();
  await button(page, "Настройки").click();
  await page.getByLabel("Язык").selectOption("English");
  await page.reload();
  await expect(page.locator(".rank .card b")).toHaveText([..."23456789", "10", ..."JQKA★"]);
});

test("at 200% zoom every card can still be played", async ({ visit }) => {
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 195, height: 422 },
  ]) {
    const page = await visit("game", { viewport, stored: { game: saveOf(hugeHand(), { names: LONG_NAMES }) } });
    for (const rank of await page.locator(".rank").all()) await rank.click({ trial: true });
    await button(page, "Menu").click({ trial: true });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  }
});

test("nothing covers a control on a small screen", async ({ visit }) => {
  const page = await visit("", { stored: { game: saveOf(hugeHand(), { names: LONG_NAMES }) } });
  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    for (const [route, ready] of Object.entries({ "": ".home", game: ".hand", new: "form", learn: ".tip" })) {
      await page.evaluate((route) => location.assign(`#/${route}`), route);
      await page.locator(ready).waitFor();
      if (route === "new") await unfold(page);
      for (const control of await page.locator("a, button, input, select").all()) await control.click({ trial: true });
    }
  }
});
