import { isForced } from "../../src/rules/facts.ts";
import { legalMoves, timeline, turnOf } from "../../src/rules/game.ts";
import { button, expect, fromMenu, link, movesShown, playable, playToEnd, savedRecord, test } from "./player.ts";
import { earlyTurn, finishedGame, gameWhere, hugeHand, saveOf } from "./positions.ts";

const mayJump = () => gameWhere(3, (view) => view.turn === 1 && view.legalMoves.length > 0, { jumpIn: true });
const myTurn = (page) => expect(page.locator('.hand[data-turn="true"]')).toBeVisible();

/** Opens a saved game with the clock stopped in every tab. */
async function openStopped(visit, game, stored = {}) {
  const page = await visit("", { stored: { game: saveOf(game), seenDeckEnd: true, ...stored }, realTime: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await link(page, "Continue your game").click();
  await page.locator(".table").waitFor();
  return page;
}

test("a series goes on after a visit to the review and the first screen", async ({ visit }) => {
  const game = finishedGame(2);
  const page = await visit("game", { stored: { game: { ...saveOf(game), round: 6, earlierScore: [3, 2] } } });
  const score = await page.locator(".result td:last-child").allTextContents();
  await link(page, "Review").click();
  await page.locator(".review").waitFor();
  await link(page, "Home").click();
  await link(page, `Continue the series Ada: ${score[0]} · Ben: ${score[1]}`).click();
  await button(page, "Next game").click();
  await expect(page.locator("h1")).toContainText("Game 7");
});

/** Does to every text, now and as it comes, what Chrome's translator does. Its other language is capitals. */
function translate() {
  function sweep() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => !each.parentElement.closest("font, noscript"))) {
      const font = document.createElement("font");
      font.append(document.createElement("font"));
      font.firstChild.append(text.data.toUpperCase());
      text.before(font);
      text.remove();
    }
  }
  new MutationObserver(() => setTimeout(sweep)).observe(document.body, { subtree: true, childList: true });
  sweep();
}

test("a page that the browser translates says what an untranslated one does", async ({ visit }) => {
  const stored = { game: saveOf(earlyTurn(3)), seenDeckEnd: true, memoryAid: true };
  const [plain, translated] = [await visit("game", { stored }), await visit("game", { stored })];
  await translated.evaluate(translate);
  const expectSame = () =>
    expect(async () =>
      expect(await translated.locator("main").textContent()).toBe(
        (await plain.locator("main").textContent()).toUpperCase(),
      ),
    ).toPass();
  for (let turn = 0; turn < 3; turn++) {
    for (const page of [plain, translated]) {
      await page.locator('.rank[data-effect]:not([data-effect="detonate"])').first().click();
      await myTurn(page);
    }
    await expectSame();
  }
  for (const page of [plain, translated]) {
    await page.evaluate(() => location.assign("#/new"));
    await page.getByLabel("Seat 2", { exact: false }).first().selectOption({ index: 0 });
  }
  await expectSame();
});

for (const [layout, key, code, rank] of [
  ["Hebrew", "/", "KeyQ", "Q"],
  ["Greek", ";", "KeyQ", "Q"],
  ["AZERTY", "é", "Digit2", "2"],
  ["AZERTY", "(", "Digit5", "5"],
  ["AZERTY", "à", "Digit0", "10"],
  ["AZERTY", "a", "KeyQ", "A"],
  ["Persian", "۸", "Digit8", "8"],
]) {
  test(`${key} on the ${layout} layout lays rank ${rank}`, async ({ visit }) => {
    const game = gameWhere(2, (view) => view.turn === 0 && view.legalMoves.some(({ card }) => card.startsWith(rank)));
    const page = await visit("game", { stored: { game: saveOf(game) } });
    await page.locator(".hand").dispatchEvent("keydown", { key, code });
    expect((await savedRecord(page)).moves[game.moveCount].card.slice(0, -1)).toBe(rank);
  });
}

test("? opens the list of keys where it shares a key with the seven", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(hugeHand()) } });
  await page.locator(".hand").dispatchEvent("keydown", { key: "?", code: "Digit7", shiftKey: true });
  await expect(page.locator("dialog h2")).toHaveText("Keys");
});

test("the screen is kept awake from the deal to the result", async ({ visit }) => {
  function countLocks() {
    if (!isSecureContext) return;
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = {
        release: () => locks.delete(lock),
        get released() {
          return !locks.has(lock);
        },
      };
      locks.add(lock);
      return lock;
    };
  }
  const page = await visit("", { before: countLocks });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => locks.size)).toBe(count);
  await button(page, "Play a bot").click();
  await expectLocks(1);
  await page.evaluate(() => {
    locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectLocks(1);
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expectLocks(0);
});

test("a second tab does not move the bots while the first chooses where to jump in", async ({ visit }) => {
  const game = mayJump();
  const first = await openStopped(visit, game);
  await playable(first).click();
  const second = await first.context().newPage();
  await second.addInitScript(() => {
    new BroadcastChannel("detonator.lead").onmessage = ({ data }) => (window.yielded ||= data?.opening === false);
  });
  // On a slow line the page ends its loading after the table has opened. That is no use of the tab.
  await second.route("**/slow.png", (route) =>
    second
      .locator(".table")
      .waitFor()
      .then(() => route.abort()),
  );
  await second.addInitScript(() => addEventListener("DOMContentLoaded", () => (new Image().src = "/slow.png")));
  await second.goto(first.url());
  await expect.poll(() => second.evaluate(() => window.yielded)).toBe(true);
  await first.clock.runFor(10_000);
  await button(first, /^Ben/).click();
  await expect(second.locator(".log")).toContainText("You jump in");

  await link(first, "Home").click();
  await first.clock.resume();
  await expect.poll(() => movesShown(second)).toBeGreaterThan(game.moveCount + 1);
});

test("a hint in the moment for jumping in stays until the player lets play go on", async ({ visit }) => {
  const game = mayJump();
  const page = await openStopped(visit, game);
  await button(page, "Hint").click();
  await page.clock.runFor(10_000);
  await expect(page.locator(".tip")).toContainText("Hint");
  await page.clock.runFor(10_000);
  expect(await movesShown(page)).toBe(game.moveCount);
  await button(page, "Let play go on").click();
  await page.clock.resume();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(game.moveCount);
});

test("a hint that fails leaves the game unassisted", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(earlyTurn()) } });
  await page.context().route(/\.js$/, (route) => route.abort());
  await button(page, "Hint").click();
  await expect(page.locator(".notice")).toContainText("The hint could not be loaded");
  expect(await savedRecord(page)).not.toHaveProperty("assisted");
});

test("with forced moves played for them, a player takes back to their last choice", async ({ visit }) => {
  const ownTurns = (game) => timeline(game).filter((each) => turnOf(each) === 0);
  const forced = (game) => ownTurns(game).map((each) => isForced(legalMoves(each, 0)));
  const game = gameWhere(2, (view, game) => view.turn === 0 && forced(game).slice(-3).join() === "false,true,false");
  const page = await openStopped(visit, game, { playForced: true });
  await button(page, "Take back").click();
  await page.clock.runFor(5000);
  expect(await movesShown(page)).toBe(game.moveCount - 4);
});

test("a forced first move that is taken back waits for the player", async ({ visit }) => {
  const game = gameWhere(
    2,
    (view, game) =>
      view.turn === 1 && view.history.length <= 2 && game.previous && isForced(legalMoves(game.previous, 0)),
  );
  const page = await openStopped(visit, game, { playForced: true });
  await button(page, "Take back").click();
  for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
  expect(await movesShown(page)).toBe(game.moveCount - 1);

  await page.reload();
  await myTurn(page);
  for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
  expect(await movesShown(page)).toBe(game.moveCount - 1);
});

test("the question whether to give up closes when another tab starts a new game", async ({ visit }) => {
  const first = await visit("game", { stored: { game: saveOf(earlyTurn()) } });
  await fromMenu(first, "Give up");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await fromMenu(second, "Change rivals");
  await button(second, "Play a bot").click();
  await button(second, "Start a new game").click();
  await expect(first.locator(".seat-name b")).toHaveText(["Sparky", "You"]);
  await expect(first.locator("dialog")).toHaveCount(0);
});

test("the lesson waits at a forced move whatever the setting, and goes on after a reload", async ({ visit }) => {
  const page = await visit("learn", { stored: { playForced: true } });
  await page.clock.install();
  await page.locator('.rank[data-rank="6"]').click();
  await expect(page.locator(".tip")).toContainText("you pay the penalty");
  for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
  expect(await movesShown(page)).toBe(2);
  await page.reload();
  await expect(page.locator(".tip")).toContainText("you pay the penalty");
  await link(page, "Home").click();
  await page.evaluate(() => location.assign("#/learn"));
  await expect(page.locator(".tip")).toContainText("Beat the 4 with your 6");
});

/** The parts of the table that are missing or covered. */
const hiddenParts = (page) =>
  page.evaluate(() =>
    [
      ".deck .heap-label span",
      ".pile .heap-label span",
      ".pile .heap-label b",
      ".talk li",
      ".tip span",
      ".prompt",
    ].filter((selector) => {
      const part = document.querySelector(selector);
      part.scrollIntoView({ block: "center" });
      const { x, y, width, height } = part.getBoundingClientRect();
      const tops = [0.25, 0.75].map((down) => document.elementFromPoint(x + width / 2, y + height * down));
      return width === 0 || !tops.every((top) => part.contains(top));
    }),
  );
const deckEnd = () => gameWhere(4, (view) => view.turn === 0 && view.deckCount === 0);

for (const locale of ["en", "ru"]) {
  test(`a tip hides neither the last move nor the heaps' labels on a small phone (${locale})`, async ({ visit }) => {
    const viewport = { width: 320, height: 568 };
    const page = await visit("game", { stored: { game: saveOf(deckEnd()) }, viewport, locale });
    await page.locator(".tip").waitFor();
    await expect.poll(() => hiddenParts(page)).toEqual([]);
    await expect(page.locator(".hand")).toBeInViewport({ ratio: 0.95 });
  });
}

test("tips, names and the prompt grow with the browser's font, and cover nothing", async ({ visit }) => {
  const page = await visit("learn");
  await page.locator(".tip").waitFor();
  const sizes = () =>
    page.evaluate(() =>
      [".tip", ".talk li", ".prompt", ".rivals .seat-name", ".mine .seat-name"].map((selector) =>
        Number.parseFloat(getComputedStyle(document.querySelector(selector)).fontSize),
      ),
    );
  const usual = await sizes();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect.poll(async () => Math.min(...(await sizes()).map((size, at) => size / usual[at]))).toBeGreaterThan(1.5);
  expect(await hiddenParts(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("the hand as a whole shows the keyboard's focus", async ({ visit }) => {
  const page = await visit("", { stored: { game: saveOf(earlyTurn()) } });
  await link(page, "Continue your game").press("Enter");
  await expect(page.locator(".hand")).toBeFocused();
  await expect(page.locator(".hand")).toHaveCSS("outline-style", "solid");
});

test("default names follow the language, and nobody is called You", async ({ visit }) => {
  const page = await visit("new", { locale: "ru-RU" });
  await page.getByLabel("Место 2", { exact: true }).selectOption("Человек");
  await page.getByLabel("Имя (место 2)").fill("you");
  await button(page, "Сдать карты").click();
  const expectNames = (names) =>
    expect.poll(async () => (await page.locator(".seat-name b").allTextContents()).sort()).toEqual(names.sort());
  await expectNames(["Игрок 1", "you 2", "Запал"]);
  await button(page, "Меню").click();
  await button(page, "Настройки").click();
  await page.getByLabel("Язык").selectOption("English");
  await expectNames(["Player 1", "you 2", "Sparky"]);
});

test("the guide does not ask for a card that has been laid", async ({ visit }) => {
  const page = await visit("learn", { realTime: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator('.rank[data-rank="6"]').click();
  await expect(page.locator(".tip")).toHaveText("Now it is your rival's turn.");
});

test("a saved game keeps the fields that the page does not know", async ({ visit }) => {
  const save = saveOf(earlyTurn());
  const [first, ...rest] = save.record.moves;
  const record = { ...save.record, club: "Tuesday", moves: [{ ...first, note: "bold" }, ...rest] };
  const page = await visit("game", { stored: { game: { ...save, record } } });
  await playToEnd(page);
  const kept = await savedRecord(page);
  expect([kept.club, kept.moves[0].note]).toEqual(["Tuesday", "bold"]);
});
