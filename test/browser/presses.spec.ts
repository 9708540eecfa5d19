import { legalMoves, play } from "../../src/index.ts";
import { button, expect, fromMenu, link, movesShown, playable, savedRecord, test, unfold } from "./player.ts";
import { earlyTurn, finishedGame, gameWhere, saveOf } from "./positions.ts";

/** A point in a control, off its very centre as a finger is. */
async function pointIn(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2 + 5, y + height / 2 + 4];
}

/** The page's time then passes only when the test says so, however slow the machine. */
async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
}

async function openStopped(visit, save, stored = {}) {
  const page = await visit("", {
    stored: { game: save, seenDeckEnd: true, ...stored },
    realTime: true,
    hasTouch: true,
  });
  await stopClock(page);
  await link(page, /^Continue/).click();
  await page.locator(".table").waitFor();
  await page.clock.runFor(300);
  return page;
}

const textAt = (page, point) =>
  page.evaluate((point) => document.elementFromPoint(...point).closest("button")?.textContent, point);
const seven = (page) => page.locator('.rank[data-rank="7"]');

/** Seat 0 can lay one seven as an ordinary card, and then jump in with another. */
const twoSevens = () =>
  gameWhere(
    2,
    (view, game) =>
      view.turn === 0 &&
      view.legalMoves.some(
        (move) => move.card[0] === "7" && move.target === undefined && legalMoves(play(game, move), 0).length > 0,
      ),
    { jumpIn: true },
  );

for (const [kind, wait, slip] of [
  ["quick", 80, 0],
  ["slow", 750, 0],
  ["slipping", 200, -22],
]) {
  test(`a ${kind} double tap on Give up does not confirm, and a later tap there does`, async ({ visit }) => {
    const page = await openStopped(visit, saveOf(earlyTurn()));
    await button(page, "Menu").click();
    const [x, y] = await pointIn(button(page, "Give up"));
    await page.touchscreen.tap(x + 110, y);
    await page.clock.runFor(wait);
    expect(await textAt(page, [x + 110 + slip, y])).toBe("Give up");
    await page.touchscreen.tap(x + 110 + slip, y);
    await expect(page.locator("dialog h2")).toHaveText("Give up this game?");
    await page.clock.runFor(1000);
    await page.touchscreen.tap(x + 110, y);
    await expect(page.locator("#result")).toHaveText("Ben wins!");
  });
}

const DOUBLE_PRESSES = {
  "a double click": (page) => seven(page).dblclick(),
  "a double Enter": async (page) => {
    await seven(page).press("Enter");
    await page.keyboard.press("Enter");
  },
  "a double space": async (page) => {
    await seven(page).press("Space");
    await page.keyboard.press("Space");
  },
  "a held Enter": async (page) => {
    await seven(page).focus();
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down("Enter");
      await page.clock.runFor(300);
    }
  },
  "a doubled rank key": (page) => page.keyboard.type("77"),
};

for (const [kind, press] of Object.entries(DOUBLE_PRESSES)) {
  test(`under jumpIn ${kind} lays one card, and a deliberate jump follows`, async ({ visit }) => {
    const game = twoSevens();
    const page = await openStopped(visit, saveOf(game));
    await press(page);
    expect(await movesShown(page)).toBe(game.moveCount + 1);
    await page.clock.runFor(600);
    await page.keyboard.press("7");
    expect(await movesShown(page)).toBe(game.moveCount + 2);
  });
}

test("a click from assistive technology is never held back", async ({ visit }) => {
  const game = twoSevens();
  const page = await openStopped(visit, saveOf(game));
  await seven(page).click();
  await seven(page).evaluate((card) => card.click());
  expect(await movesShown(page)).toBe(game.moveCount + 2);
});

test("a tap that was on its way when the game ended does not deal the next", async ({ visit }) => {
  const { previous } = gameWhere(2, (view) => view.winner === 1 && view.history.at(-1).effect === "beat");
  const page = await openStopped(visit, saveOf(previous));
  while (!(await page.locator(".result").isVisible())) await page.clock.runFor(100);
  const point = await pointIn(button(page, "Next game"));
  await page.touchscreen.tap(...point);
  await expect(page.locator("h1")).toContainText("Game 1");
  await page.clock.runFor(300);
  await page.touchscreen.tap(...point);
  await expect(page.locator("h1")).toContainText("Game 2");
});

test("a quick tap on the next card, just over its edge, is a move", async ({ visit }) => {
  const game = gameWhere(2, (view) => view.turn === 0 && view.hand.indexOf(view.legalMoves[0].card) === 1);
  const page = await openStopped(visit, saveOf(game));
  const { x, y } = await playable(page).first().boundingBox();
  await page.touchscreen.tap(x - 10, y + 40);
  await expect(page.locator(".prompt")).toHaveAttribute("data-mood", "refused");
  await page.touchscreen.tap(x + 10, y + 40);
  expect(await movesShown(page)).toBe(game.moveCount + 1);
});

test("a review steps as fast as its button is tapped, or while Enter is held", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(finishedGame(2)) } });
  await link(page, "Review").click();
  await page.locator('.review[data-done="true"]').waitFor({ timeout: 90_000 });
  await stopClock(page);
  const next = page.locator(".steps button").nth(2);
  await next.scrollIntoViewIfNeeded();
  await page.mouse.click(...(await pointIn(next)), { clickCount: 4 });
  await next.focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await expect(page.locator(".steps")).toContainText(/^7 \//);
});

test("selecting a dialog's text and letting go outside leaves it open, and a click outside closes it", async ({
  visit,
}) => {
  const page = await visit("game", { stored: { game: saveOf(earlyTurn()) } });
  await fromMenu(page, "Give up");
  const inside = await pointIn(page.locator("dialog p"));
  for (const [from, to] of [
    [inside, [5, 5]],
    [[5, 5], inside],
  ]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
    await expect(page.locator("dialog")).toBeVisible();
  }
  await page.mouse.click(200, 5);
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("the page says that nobody wins when the bot that took over goes out first", async ({ visit }) => {
  const save = saveOf(gameWhere(3, (view) => view.winner === 0).previous, { people: 3 });
  const page = await visit("game", { stored: { game: save } });
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expect(page.locator("#result")).toHaveText("Nobody wins");
  await expect(page.locator(".result")).toContainText("The bot that took over from Ada went out first.");
  await expect(page.locator(".result td:last-child")).toHaveText(["0", "0", "0"]);
  expect((await savedRecord(page)).resigned).toEqual([0]);
});

test("online, a double tap on Deal lays no card, and one on Leave for good does not confirm", async ({ visit }) => {
  const page = await visit("online", { stored: { name: "Ada" }, realTime: true });
  await button(page, "Open a table").click();
  await unfold(page);
  await page.getByLabel("Dealer").selectOption("Seat 4");
  await button(page, /^Deal/).scrollIntoViewIfNeeded();
  await stopClock(page);
  await page.clock.runFor(300);
  const deal = await pointIn(button(page, /^Deal/));
  await page.mouse.click(...deal);
  await playable(page).first().waitFor();
  await page.mouse.click(...deal);
  expect(await page.locator(".prompt").getAttribute("data-mood")).toBe("go");
  await page.clock.runFor(1000);

  await button(page, "Menu").click();
  const [x, y] = await pointIn(button(page, "Leave for good"));
  await page.mouse.dblclick(x + 110, y);
  expect(await textAt(page, [x + 110, y])).toBe("Leave for good");
  await expect(page.locator("dialog")).toBeVisible();
  expect(await movesShown(page)).toBe(0);
});
