// People who pass one device round: only a deliberate slide opens a hand, and anything else covers it.
import fc from "fast-check";
import { forcedMove } from "../../src/rules/facts.ts";
import { button, expect, link, movesShown, openHand, playable, test } from "./player.ts";
import { earlyTurn, gameWhere, saveOf } from "./positions.ts";

const slider = (page, name) => page.getByRole("slider", { name: `Slide to show ${name}'s hand` });
const hand = (page) => page.locator(".hand");

async function share(visit, game, { stored, ...device } = {}) {
  const save = saveOf(game, { people: game.deal.players });
  const page = await visit("game", { stored: { game: save, seenDeckEnd: true, ...stored }, ...device });
  await page.locator(".hand-slider").waitFor();
  return page;
}

/** In the page: counts each time that a hand appears, however briefly. */
function countOpenings() {
  window.openings = 0;
  let shown = false;
  new MutationObserver(() => {
    const now = document.querySelector(".hand") !== null;
    if (now && !shown) window.openings++;
    shown = now;
  }).observe(document.body, { subtree: true, childList: true });
}

const between = (min, max) => fc.noBias(fc.integer({ min: Math.ceil(min), max: Math.floor(max) }));
const pointIn = ({ x, y, width, height }) => fc.record({ x: between(x, x + width - 1), y: between(y, y + height - 1) });

/** Anything but a slide. Most of it starts on the slider, its knob or the place where the cards were. */
function accidents({ track, knob, cards, screen }) {
  const start = fc.oneof(...[knob, knob, track, cards].map(pointIn));
  const end = fc.oneof(...[track, cards, screen].map(pointIn));
  const isSlide = ({ from, to }) =>
    from.x < knob.x + knob.width * 1.5 && to.x - from.x > track.width * 0.7 && Math.abs(to.y - from.y) <= track.height;
  const pause = fc.constantFrom(0, 50, 400, 1000, 5000, 60_000);
  return fc.oneof(
    fc.record({ from: start, hold: pause, pause, taps: between(1, 3) }),
    fc.record({ from: start, to: end, hold: pause, pause }).filter((drag) => !isSlide(drag)),
    fc.record({ key: fc.constantFrom("Enter", "Space", "ArrowRight", "End", "7", "Escape"), pause }),
  );
}

for (const [seed, width, height, pointer] of [
  [1, 320, 568, "finger"],
  [2, 844, 390, "finger"],
  [3, 1280, 800, "mouse"],
]) {
  test(`no tap, drag or pause opens the next hand (${width}×${height}, ${pointer})`, async ({ visit }) => {
    const device = { viewport: { width, height }, hasTouch: pointer === "finger", realTime: true };
    const page = await share(visit, earlyTurn(), { ...device, stored: { playForced: true } });
    await page.clock.install();
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { down, move, up } = {
      finger: {
        down: (at) => touch("touchStart", at),
        move: (at) => touch("touchMove", at),
        up: () => touch("touchEnd"),
      },
      mouse: {
        down: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
        move: ({ x, y }) => page.mouse.move(x, y),
        up: () => page.mouse.up(),
      },
    }[pointer];
    async function press({ from, to, hold = 0 }) {
      await down(from);
      if (hold > 0) await page.clock.fastForward(hold);
      for (const part of to ? [0.5, 1] : []) {
        await move({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      }
      await up();
    }

    const track = await page.locator(".hand-slider").boundingBox();
    const knob = await page.locator(".knob").boundingBox();
    const from = { x: knob.x + knob.width / 2, y: knob.y + knob.height / 2 };
    const slide = { from, to: { x: track.x + track.width - knob.width / 2, y: from.y } };
    const screen = { x: 0, y: 0, width, height };
    await page.evaluate(countOpenings);

    for (let turn = 1; turn <= 3; turn++) {
      await press(slide);
      const cards = await hand(page).boundingBox();
      expect(track.y + track.height).toBeLessThanOrEqual(cards.y + 1);
      await page.clock.fastForward(1000);
      const moves = await movesShown(page);
      await playable(page).last().click();
      await expect(page.locator(".hand-slider")).toBeVisible();

      const parts = { track, knob, cards, screen };
      for (const accident of fc.sample(accidents(parts), { seed: seed * 10 + turn, numRuns: 30 })) {
        if (accident.key) await page.keyboard.press(accident.key);
        else for (let tap = 0; tap < (accident.taps ?? 1); tap++) await press(accident);
        await page.clock.fastForward(accident.pause);
        expect(await page.evaluate(() => window.openings), JSON.stringify(accident)).toBe(turn);
      }
      expect(await movesShown(page)).toBe(moves + 1);
    }
  });
}

test("a keyboard or a screen reader opens a hand in three separate steps", async ({ visit }) => {
  const page = await share(visit, earlyTurn());
  await expect(page.locator(".cover h2")).toBeFocused();
  await page.keyboard.press("Tab");
  const control = slider(page, "Ada");
  await expect(control).toBeFocused();
  await expect(page.getByText("Move the slider right 3 times")).toBeVisible();
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  await expect(control).toHaveValue("1");
  await page.keyboard.press("End");
  await expect(control).toHaveAttribute("aria-valuetext", "Move the slider right once more");

  await control.blur();
  await expect(control).toHaveValue("0");
  // A screen reader sets the value, with no key.
  for (const value of ["1", "2", "3"]) await control.fill(value);
  await expect(hand(page)).toBeFocused();
});

test("forced moves are neither played nor offered", async ({ visit }) => {
  const game = gameWhere(2, (view) => forcedMove(view) && view.deckCount > 0);
  for (const playForced of [true, false]) {
    const page = await share(visit, game, { stored: { playForced } });
    await page.clock.install();
    await openHand(page);
    await hand(page).waitFor();
    for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
    expect(await movesShown(page)).toBe(game.moveCount);
    await expect(page.locator(".tip")).toHaveCount(0);
  }
});

/** In the page: what a phone tells it, and whether the hand is still there when the page next stops running. */
async function handSurvives([target, type]) {
  window[target].dispatchEvent(new Event(type, { bubbles: target === "document" }));
  await Promise.resolve();
  return document.querySelector(".hand") !== null;
}

test("a hand is covered on request, on Back, and before a locked or switched phone can keep a picture of it", async ({
  visit,
}) => {
  const page = await visit("", { stored: { game: saveOf(earlyTurn(), { people: 2 }) } });
  await link(page, "Continue your game").click();
  for (const cover of [
    () => button(page, "Hide hand").click(),
    async () => expect(await page.evaluate(handSurvives, ["document", "visibilitychange"])).toBe(false),
    async () => expect(await page.evaluate(handSurvives, ["window", "blur"])).toBe(false),
    async () => {
      await page.goBack();
      await page.locator(".home").waitFor();
      await page.goForward();
    },
  ]) {
    await openHand(page);
    await page.keyboard.press("s");
    await expect(page.locator("#announcer")).toContainText("Your hand");
    await cover();
    await expect(page.locator(".cover h2")).toHaveText("Pass the device to Ada");
    expect(await page.locator("body").ariaSnapshot()).not.toContain("Your hand");
  }
});
