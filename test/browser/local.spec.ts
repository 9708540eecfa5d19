import { gzipSync } from "node:zlib";
import { explain, replayRecord, viewFor, winnerOf } from "../../src/index.ts";
import {
  button,
  expect,
  fromMenu,
  link,
  movesShown,
  openHand,
  playable,
  playToEnd,
  savedRecord,
  test,
  unfold,
} from "./player.ts";
import { canAim, earlyTurn, gameWhere, hugeHand, saveOf } from "./positions.ts";

async function expectResultTrue(page, you) {
  const record = await savedRecord(page);
  const winner = winnerOf(replayRecord(record));
  await expect(page.locator("#result")).toHaveText(winner === you ? "You win!" : `${record.players[winner]} wins!`);
  return record;
}

test("one tap starts a game against a bot, and the score runs on into the next", async ({ visit }) => {
  const page = await visit("", { reducedMotion: "no-preference" });
  await button(page, "Play a bot").click();
  await playToEnd(page);
  await expectResultTrue(page, 0);
  await fromMenu(page, "Choose the next dealer");
  await page.getByRole("combobox", { name: "Dealer" }).selectOption("Sparky");
  await button(page.locator("dialog"), "Next game").click();
  await expect(page.locator("h1")).toContainText("Game 2");
  await playToEnd(page);
  expect((await expectResultTrue(page, 0)).dealer).toBe(1);
  const wins = await page.locator(".result td:last-child").allTextContents();
  expect(Number(wins[0]) + Number(wins[1])).toBe(2);
});

test("three seats, strong bots and every house rule; the setup is remembered", async ({ visit }) => {
  const page = await visit("new");
  await page.getByLabel("Seat 2", { exact: true }).selectOption("Hard bot");
  await page.getByLabel("Seat 3", { exact: true }).selectOption("Expert bot");
  await unfold(page);
  for (const rule of ["Jokers", "Matching", "Jump in"]) await page.getByLabel(rule).check();
  await page.reload();
  await button(page, "Deal").click();
  await playToEnd(page);
  const record = await expectResultTrue(page, 0);
  expect(record.rules).toEqual({ jokers: true, matching: true, jumpIn: true });
  expect(record.bots.map((bot) => bot?.level)).toEqual([undefined, "hard", "expert"]);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("four seats round one device: no hand shows until its owner asks, and the log uses names", async ({ visit }) => {
  const page = await visit("new");
  await unfold(page);
  await page.getByLabel("Jump in").check();
  await page.getByRole("radio", { name: "4" }).check();
  await page.getByLabel("Seat 3", { exact: true }).selectOption("Person");
  await page.getByLabel("Name in seat 1").fill("  Ada ");
  await page.getByLabel("Name in seat 3").fill("<b>Ben</b>");
  await page.getByLabel("Dealer").selectOption({ index: 4 });
  await expect(page.getByLabel("Jump in")).toHaveCount(0);
  await button(page, "Deal").click();

  async function expectHidden(name) {
    await expect(page.locator(".cover h2")).toHaveText(`Pass the device to ${name}`);
    await expect(page.locator(".rank")).toHaveCount(0);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(/Your hand|\bYou\b/);
  }
  await expectHidden("Ada");
  await openHand(page);
  await expect(button(page, "Hint")).toHaveCount(0);
  await page.keyboard.press("s");
  await page.reload();
  await expectHidden("Ada");
  await openHand(page);
  await page.keyboard.press("s");
  await playable(page).first().dblclick();
  await expectHidden("<b>Ben</b>");

  await playToEnd(page);
  expect((await expectResultTrue(page, null)).rules).toEqual({});
  await button(page, "Log").click();
  expect(await page.locator("dialog .log").textContent()).not.toMatch(/\byou\b/i);
});

test("a hand of 45 cards is wholly on a 320 px screen, with 44 px targets", async ({ visit }) => {
  const game = hugeHand();
  const page = await visit("game", {
    stored: { game: saveOf(game), seenDeckEnd: true },
    viewport: { width: 320, height: 568 },
  });
  const ranks = await page.locator(".rank").all();
  expect(ranks).toHaveLength(14);
  let cards = 0;
  for (const rank of ranks) {
    const { x, y, width, height } = await rank.boundingBox();
    expect([x >= 0, x + width <= 320, y + height <= 568, width >= 44, height >= 44]).not.toContain(false);
    await rank.click({ trial: true });
    cards += Number(await rank.getAttribute("data-count"));
  }
  expect(cards).toBe(viewFor(game, 0).hand.length);
});

test("nothing is played until a target is chosen", async ({ visit }) => {
  const game = gameWhere(3, (view) => canAim(view) && view.legalMoves.some((move) => move.target === undefined));
  const page = await visit("game", { stored: { game: saveOf(game) }, realTime: true });
  const seven = page.locator('.rank[data-rank="7"]');
  for (const dismiss of [
    () => button(page, "Cancel").click(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(9, 99),
  ]) {
    await seven.dblclick();
    await expect(page.locator(".target")).toHaveCount(2);
    await page.keyboard.press("a");
    await dismiss();
    await expect(page.locator(".target")).toHaveCount(0);
    expect(await movesShown(page)).toBe(game.moveCount);
  }
  await page.locator('.rank[data-effect]:not([data-rank="7"])').first().click();
  expect((await savedRecord(page)).moves[game.moveCount]).not.toHaveProperty("target");
  await button(page, "Take back").click();
  await seven.click();
  await button(page, /^Cleo/).click();
  expect((await savedRecord(page)).moves[game.moveCount].target).toBe(2);
});

test("cards say what they will do, and a forbidden one names its rule", async ({ visit }) => {
  const game = gameWhere(2, (view) => view.turn === 0 && explain(view, view.hand[0]).code === "must-beat");
  const page = await visit("game", { stored: { game: saveOf(game) } });
  await expect(playable(page).last()).toContainText("Beat");
  await page.locator(".rank").first().click();
  await expect(page.locator(".prompt")).toContainText("so you must beat it");
  expect(await movesShown(page)).toBe(game.moveCount);
});

test("a seven that leaves the game stays on show", async ({ visit }) => {
  const game = gameWhere(
    2,
    (view) => canAim(view) && view.deckCount === 0 && !view.removed.length && view.hand.length > 1,
  );
  const page = await visit("game", { stored: { game: saveOf(game) }, realTime: true, reducedMotion: "no-preference" });
  await expect(page.locator(".tip")).toContainText("The deck is empty");
  await button(page, "Got it").click();
  await page.keyboard.press("7");
  await expect(page.locator('.removed [data-rank="7"]')).toBeVisible();
  await expect(page.locator(".log")).toContainText("leaves the game");
  await page.reload();
  await expect(page.locator(".tip", { hasText: "The deck is empty" })).toHaveCount(0);
});

test("against bots there is time to jump in, and they wait while a target is chosen", async ({ visit }) => {
  const game = gameWhere(3, (view) => view.turn === 1 && view.legalMoves.length > 0, { jumpIn: true });
  const page = await visit("", { stored: { game: saveOf(game) }, realTime: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await link(page, "Continue your game").click();
  await expect(page.locator(".prompt")).toHaveText("You can jump in with a seven!");
  await page.clock.runFor(2000);
  await playable(page).click();
  await page.clock.runFor(8000);
  await button(page, /^Ben/).click();
  await expect(page.locator(".log")).toContainText("You jump in");
  expect((await savedRecord(page)).moves[game.moveCount].seat).toBe(0);
});

test("a new game over an unfinished one asks first, and giving up is a loss", async ({ visit }) => {
  const save = saveOf(earlyTurn());
  const page = await visit("", { stored: { game: save } });
  await button(page, "Play a bot").click();
  await button(page, "Cancel").click();
  expect((await savedRecord(page)).deck).toEqual(save.record.deck);
  await button(page, "Play a bot").click();
  await button(page, "Start a new game").click();
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expect(page.locator("#result")).toHaveText("Sparky wins!");
  await expect(link(page, "Review")).toBeVisible();
  await link(page, "Home").click();
  await link(page, "My games").click();
  await expect(page.locator(".game-list b")).toHaveText([/^Lost · Sparky/, /^Lost · Ben/]);
});

test("a hint points at a legal move and marks the game as assisted", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(earlyTurn(3)) } });
  await button(page, "Hint").click();
  await expect(page.locator(".tip")).toContainText(/^Hint: .+\. .+\./);
  await expect(page.locator('.rank[data-effect][data-suggested="true"]')).toHaveCount(1);
  expect((await savedRecord(page)).assisted).toBe(true);
});

test("forced moves play themselves only when that is asked for", async ({ visit }) => {
  const game = gameWhere(2, (view) => view.turn === 0 && view.legalMoves.length === 1);
  const page = await visit("", { stored: { game: saveOf(game) } });
  await page.clock.install();
  await link(page, "Continue your game").click();
  await expect(page).toHaveTitle(/Your turn/);
  for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
  expect(await movesShown(page)).toBe(game.moveCount);
  await fromMenu(page, "Settings");
  await page.getByLabel("Play forced moves").check();
  await button(page, "Close").click();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(game.moveCount);
});

test("the memory aid shows the public cards of a rival, and no others", async ({ visit }) => {
  const game = gameWhere(2, (view) => view.turn === 0 && view.known[1].stock.length > 0);
  const page = await visit("game", { stored: { game: saveOf(game), memoryAid: true } });
  const { hand, stock } = viewFor(game, 0).known[1];
  const ranksOf = (cards) => [...new Set(cards.map((card) => card.slice(0, -1)))];
  const shown = await page
    .locator(".rivals .known [data-rank]")
    .evaluateAll((all) => all.map((each) => each.dataset.rank));
  expect(shown).toEqual([...ranksOf(hand), ...ranksOf(stock)]);
});

for (const speed of ["slow", "normal", "fast"]) {
  test(`at ${speed} speed it is clear who sent how many cards to whom`, async ({ visit }) => {
    const game = gameWhere(3, (view) => canAim(view) && view.hand.length > 1 && view.seats[2].handCount > 2);
    const page = await visit("game", { stored: { game: saveOf(game), speed, seenDeckEnd: true }, realTime: true });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press("7");
    const [, count] = /(\d+) cards/.exec(await page.locator(".prompt").textContent());
    await button(page, /^Cleo/).click();
    await page.clock.runFor(600);
    await expect(page.locator(".log li").first()).toContainText(
      `You detonate with a 7 and send ${count} cards to Cleo.`,
    );
    await page.clock.runFor(2600);
    await expect.poll(() => movesShown(page)).toBeGreaterThan(game.moveCount + 1);
    await expect(page.locator('.seat[data-seat="2"] .flag')).toHaveText(`+${count}`);
  });
}

test("the guided game teaches each rule and ends in a win", async ({ visit }) => {
  const page = await visit();
  await link(page, "Learn").click();
  await link(page, "Learn in two minutes").click();
  await page.locator('.rank[data-rank="K"]').click();
  await expect(page.locator(".prompt")).toContainText("for this lesson lay the 6");
  const lessons = [];
  for (let turn = 0; turn < 11; turn++) {
    await expect(page.locator(".table")).toHaveAttribute("data-moves", String(turn * 2));
    lessons.push(await page.locator(".tip").textContent());
    await page
      .locator(turn < 6 ? '.rank[data-suggested="true"]' : ".rank[data-effect]")
      .last()
      .click();
  }
  expect(lessons.join(" ")).toMatch(/Beat the 4.*penalty.*fuse.*detonates.*take up your stock.*Go out/);
  await expect(page.locator("#result")).toHaveText("You win!");
  await button(page, "Play a bot").click();
  await expect(page.locator("h1")).toContainText("Game 1");
});

test("the first screen and a whole local game load at most 90 kB, gzipped", async ({ visit, server }) => {
  const page = await visit();
  await button(page, "Play a bot").click();
  await playToEnd(page);
  await expect(link(page, "Review")).toBeVisible();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const code = [server.url, ...loaded.filter((url) => /\.(js|css)$/.test(url))];
  const sizes = await Promise.all(code.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  expect(code.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(90_000);
});
