import { forcedMove } from "../../src/rules/facts.ts";
import { replayRecord } from "../../src/rules/record/record.ts";
import { settledMoves, settledWinner } from "../../src/rules/settled.ts";
import { openHands, viewFor } from "../../src/rules/view.ts";
import { button, expect, movesShown, playable, savedRecord, test } from "./player.ts";
import { canAim, gameWhere, hugeHand, LONG_NAMES, saveOf } from "./positions.ts";

/** Opens a saved game with the clock stopped, so that no bot answers. */
async function open(visit, game, { stored, ...device } = {}) {
  const page = await visit("game", {
    stored: { game: saveOf(game), seenDeckEnd: true, offeredForced: true, ...stored },
    realTime: true,
    ...device,
  });
  await page.locator(".hand:focus").waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

async function centreOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const DRAGS = {
  async mouse(page, from, ...path) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const { x, y } of path) await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  },
  async finger(page, from, ...path) {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const point of path) await touch("touchMove", point);
    await touch("touchEnd");
  },
};

const card = (page, rank) => page.locator(`.rank[data-rank="${rank}"]`);
const moveAfter = async (page, game) => (await savedRecord(page)).moves[game.moveCount];
const aimingGame = () =>
  gameWhere(4, (view) => canAim(view) && view.deckCount > 0 && view.legalMoves.some(({ card }) => card[0] === "A"));

for (const [pointer, drag] of Object.entries(DRAGS)) {
  test(`a card dragged by ${pointer} is laid on the cloth, and kept if it comes back to the hand`, async ({
    visit,
  }) => {
    const game = aimingGame();
    const page = await open(visit, game, { hasTouch: true });
    const [ace, pile] = [await centreOf(card(page, "A")), await centreOf(page.locator(".pile"))];
    await drag(page, ace, pile, ace);
    await expect(page.locator("[data-dragged]")).toHaveCount(0);
    expect(await movesShown(page)).toBe(game.moveCount);
    await drag(page, ace, pile);
    await expect.poll(async () => (await moveAfter(page, game))?.card[0]).toBe("A");
    expect(await movesShown(page)).toBe(game.moveCount + 1);
  });

  test(`a seven dragged by ${pointer} fires at the rival that it is dropped on, or else asks`, async ({ visit }) => {
    const game = aimingGame();
    const page = await open(visit, game, { hasTouch: true });
    const pile = await centreOf(page.locator(".pile"));
    await drag(page, await centreOf(card(page, 7)), pile);
    await expect(page.locator("[data-dragged]")).toHaveCount(0);
    await expect(page.locator(".target")).toHaveCount(3);
    await page.keyboard.press("Escape");
    await drag(page, await centreOf(card(page, 7)), pile, await centreOf(page.locator('.seat[data-seat="3"]')));
    await expect.poll(async () => (await moveAfter(page, game))?.target).toBe(3);
  });
}

test("the keyboard aims a seven, and its focus stays in sight in the hand", async ({ visit }) => {
  const game = gameWhere(
    4,
    (view) => canAim(view) && view.hand.filter((each) => each[0] === "7").length === 1 && view.hand.length > 5,
  );
  const page = await open(visit, game);
  const focused = page.locator(".rank:focus-visible");
  await page.keyboard.press("7");
  await page.keyboard.press("Escape");
  await expect(focused).toHaveAttribute("data-rank", "7");
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect((await moveAfter(page, game)).target).toBe(3);
  const rank = await focused.getAttribute("data-rank");
  await page.keyboard.press("ArrowRight");
  await expect(focused).not.toHaveAttribute("data-rank", rank);
});

test("aiming by mouse shows no focus ring", async ({ visit }) => {
  const page = await open(visit, aimingGame());
  await card(page, 7).click();
  await expect(page.locator(".target").first()).toBeFocused();
  await expect(page.locator(":focus-visible")).toHaveCount(0);
});

const forcedGame = () => gameWhere(2, (view) => forcedMove(view) && view.deckCount > 0);

test("forced moves are played once the offer is taken", async ({ visit }) => {
  const game = forcedGame();
  const page = await visit("game", { stored: { game: saveOf(game) } });
  await button(page, "Yes").click();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(game.moveCount);
});

test("the offer to play forced moves is made once", async ({ visit }) => {
  const game = forcedGame();
  const page = await visit("game", { stored: { game: saveOf(game) } });
  await expect(page.locator(".tip")).toContainText("only one possible move");
  await playable(page).click();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("detonator.offeredForced"))).toBe("true");
  await button(page, "Take back").click();
  await expect(page.locator(".tip")).toHaveCount(0);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a settled game ends by itself and shows the hands before the result (${reducedMotion})`, async ({ visit }) => {
    const settled = gameWhere(
      2,
      (view) =>
        settledWinner(view) === 0 && settledMoves(view) === 0 && view.history.at(-1).seat === 0 && view.hand.length > 8,
    );
    const page = await open(visit, settled.previous, { reducedMotion });
    await page.keyboard.press(settled.lastMove.card[0].toLowerCase());
    const end = replayRecord(await savedRecord(page));
    const table = page.locator(".table");
    if (reducedMotion === "no-preference") {
      // The first frame shows only the card taking off.
      await page.clock.runFor(50);
      await expect(page.locator(".talk")).toContainText("the result is fixed");
      expect(await movesShown(page)).toBe(settled.moveCount);
      await expect(playable(page)).toHaveCount(0);
      for (let waited = 0; (await table.getAttribute("data-stage")) === "run-out"; waited += 50) {
        expect(waited).toBeLessThan(3000);
        await page.clock.runFor(50);
      }
    }
    const ranks = new Set(openHands(end)[1].hand.map((each) => each.slice(0, -1)));
    await expect(page.locator(".rivals .open-hand .card")).toHaveCount(ranks.size);
    await expect(page.locator(".result")).toBeHidden();
    await page.clock.runFor(1500);
    await expect(page.locator(".result")).toContainText(`the last ${settledMoves(viewFor(end, 0))} moves`);
    await expect(page.locator("#result")).toBeFocused();
  });
}

/** In the page: the parts of the table that overlap each other or leave the screen. */
function clashes() {
  const parts = ".bar .icon-button, .rivals .seat, .middle, .tip, .prompt, .hand, .mine .seat, .tools button";
  const boxes = [...document.querySelectorAll(parts)].map((part) => [part.className, part.getBoundingClientRect()]);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  if (document.documentElement.scrollHeight > innerHeight) return ["the page scrolls"];
  return boxes.flatMap(([name, box], index) => [
    ...(box.right > innerWidth + 1 || box.bottom > innerHeight + 1 ? [`${name} is off the screen`] : []),
    ...boxes.slice(0, index).flatMap(([other, its]) => (overlap(box, its) ? [`${name} is over ${other}`] : [])),
  ]);
}

const ranksIn = (cards) => new Set(cards.map((card) => card[0])).size;
const CROWDED = {
  "the memory aid": () => ({
    memoryAid: true,
    game: gameWhere(4, (view) => view.turn === 0 && ranksIn(view.known[0].stock) > 10),
  }),
  "the hands that are left": () => ({
    game: gameWhere(4, (view) => view.winner !== null && ranksIn(view.hand) > 11),
  }),
};

for (const [what, position] of Object.entries(CROWDED)) {
  test(`a small phone has room for ${what}`, async ({ visit }) => {
    const { game, ...settings } = position();
    // The crowded seat is the viewer's first, and then a rival's.
    for (const viewer of [0, 1]) {
      const save = saveOf(game, { names: LONG_NAMES });
      if (viewer) save.record.bots.unshift(save.record.bots.pop());
      const page = await visit("game", {
        realTime: true,
        // With no timers, no bot moves.
        before: () => Object.assign(window, { setTimeout: () => 0 }),
        stored: { ...settings, game: save, seenDeckEnd: true, offeredForced: true },
      });
      await page.locator(".known, .open-hand .card").first().waitFor({ state: "attached" });
      for (const [width, height] of [
        [320, 568],
        [568, 320],
        [844, 390],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(clashes), { message: `${width}, seat ${viewer}` }).toEqual([]);
      }
    }
  });
}

for (const locale of ["en-GB", "ru-RU"]) {
  test(`nothing overlaps with 45 cards, long names and a tip (${locale})`, async ({ visit }) => {
    const page = await visit("game", { locale, stored: { game: saveOf(hugeHand(), { names: LONG_NAMES }) } });
    await page.locator(".tip").waitFor();
    for (const size of ["320x568", "360x640", "390x844", "568x320", "640x360", "844x390", "820x1180", "1440x900"]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(clashes), { message: size }).toEqual([]);
    }
  });
}
