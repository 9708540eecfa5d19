import { percentBeside } from "../../src/coach/grades.ts";
import { weighMoves } from "../../src/coach/weigh.ts";
import { rankOf } from "../../src/rules/cards.ts";
import { play, timeline } from "../../src/rules/game.ts";
import { packGame } from "../../src/rules/record/link.ts";
import { viewFor } from "../../src/rules/view.ts";
import { gameWithBlunders } from "../blunders.ts";
import { expectAccessible } from "./accessible.ts";
import { button, expect, link, savedRecord, test } from "./player.ts";
import { gameWhere, saveOf } from "./positions.ts";

const { game, blunders } = gameWithBlunders();
const [mine, [rivals]] = blunders;
const numbers = mine.map(({ number }) => number);
const whole = saveOf(game);
// Ben gives up after the last blunder, which keeps the reviews short.
const moves = whole.record.moves.slice(0, Math.max(...numbers, rivals.number));
const save = { ...whole, record: { ...whole.record, moves, resigned: [1] } };
const saveWith = (fields) => ({ ...save, record: { ...save.record, ...fields } });

const analysed = (page) => expect(page.locator('.review[data-done="true"]')).toBeVisible({ timeout: 90_000 });
const noted = (page) =>
  page.evaluate(() => Object.values(JSON.parse(localStorage.getItem("detonator.progress-1.reviews") ?? "{}")));
const moments = (page) => page.locator(".moment").evaluateAll((all) => all.map(({ dataset }) => Number(dataset.move)));
const lay = (page, { card }) => page.locator(`.rank[data-rank="${rankOf(card)}"]`).press("Enter");
const goTo = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);

async function openReview(visit, saved = save, device = {}) {
  const page = await visit("game", { stored: { game: saved }, ...device });
  await link(page, "Review").click();
  await analysed(page);
  return page;
}

test("a review opens on a sum that adds up, and on the player's own moments", async ({ visit }) => {
  const page = await openReview(visit);
  const terms = await page.locator(".sum dd").allTextContents();
  const [start, luck, skill, result] = terms.map((term) => Number.parseInt(term.replace("−", "-"), 10));
  expect([start, start + luck + skill, skill < -45]).toEqual([50, result, true]);
  expect(await moments(page)).toEqual(numbers);
  await expect(page.locator(".sum dd.bad")).toHaveCount(luck < 0 ? 2 : 1);
  await expect(page.locator(".sum dd.good")).toHaveCount(luck > 0 ? 1 : 0);
  await expect(page.locator(".review-summary")).toContainText("House rules: Jokers.");
  await expect(page.locator(".chart .verdict-mark")).toHaveCount(3);
  expect((await page.locator('.chart [data-kind="choice"]').getAttribute("d")).match(/M/g)).toHaveLength(3);

  await button(page, "Show the move").first().click();
  const percents = ({ options }) => options.map(({ chance }) => `${percentBeside(options[0].chance, chance)}%`);
  await expect(page.locator(".options li > b")).toHaveText(percents(mine[0]));
  await expect(page.locator(".stepper")).toContainText(/Blunder −\d+ points\..* Better: /);
  await expectAccessible(page, "review");

  await page.getByRole("slider").fill(String(rivals.number));
  await expect(page.locator(".options li > b")).toHaveText(percents(rivals));
  await expect(page.locator(".stepper")).not.toContainText("Blunder");
  await expect(page.locator(".finding")).toHaveCount(3);
  await page.getByLabel("Rivals' errors too").check();
  await expect(page.locator(".stepper")).toContainText("Blunder");
  await expect(page.locator(".finding")).toHaveCount(4);
});

test("a moment is tried again with no hidden card, and played on from the better move", async ({ visit }) => {
  const page = await openReview(visit);
  const [{ number, played, best }] = mine;
  await button(page, "Try it again").first().click();
  const { known } = viewFor(timeline(game)[number - 1], 0);
  await expect(page.locator('.retry .seat[data-seat="1"] .holding .card:not(.back)')).toHaveCount(
    known[1].hand.length + known[1].stock.length,
  );
  await expectAccessible(page, "trying again");
  await page.goBack();
  await expect(button(page, "Try it again").first()).toBeFocused();
  await page.goForward();
  await page.reload();
  await lay(page, played);
  await expect(page.locator(".feedback")).toContainText("That is the move from the game.");
  await expect(page.locator(".options")).toHaveCount(0);
  await button(page, "Try another").click();
  await lay(page, best);
  await expect(page.locator(".feedback")).toContainText("That is the best move!");
  await expectAccessible(page, "the answer");
  await button(page, "Play on from here").click();
  const onward = await savedRecord(page);
  expect([onward.moves.slice(0, number), onward.assisted]).toEqual([[...moves.slice(0, number - 1), best], true]);
});

test("a sum that is not finished is not called the result", async ({ visit }) => {
  const before = () => {
    Worker.prototype.postMessage = () => {};
  };
  const page = await visit(`shared/${packGame(save.record)}`, { before });
  await expect(page.locator('[data-term="result"] dt')).toHaveText("So far");
});

test("a move copied from the review's own advice stays in practice", async ({ visit }) => {
  const page = await openReview(visit);
  await button(page, "Try it again").first().click();
  await lay(page, mine[0].best);
  await expect(page.locator(".feedback")).toContainText("That is the best move!");
  await goTo(page, "practice");
  await expect(page.locator(".tally")).toHaveText("To put right: 3 · Put right: 0");
});

test("a jump is tried again, aimed and put off, with the choices in sight on a small phone", async ({ visit }) => {
  const jumpIsBad = (view) => {
    if (view.turn === 0 || view.legalMoves.length < 2) return false;
    const options = weighMoves(view);
    return options[0].move === null && options[0].chance - options.at(-1).chance > 0.1;
  };
  const position = gameWhere(3, jumpIsBad, { jumpIn: true });
  const jump = weighMoves(viewFor(position, 0)).at(-1).move;
  const jumped = saveOf(play(position, jump));
  const page = await openReview(visit, { ...jumped, record: { ...jumped.record, resigned: [0] } });
  await page.getByRole("slider").fill(String(position.moveCount + 1));
  await page.locator(".walk").getByRole("button", { name: "Try it again" }).click();
  await lay(page, jump);
  const target = page.locator(".move-picker").getByRole("button", { name: jumped.record.players[jump.target] });
  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [page.locator(".hand"), target]) await expect(part).toBeInViewport({ ratio: 0.95 });
  }
  await target.press("Enter");
  await expect(page.locator(".feedback")).toContainText("That is the move from the game.");
  await button(page, "Try another").click();
  await button(page, "Wait").press("Enter");
  await expect(page.locator(".feedback")).toContainText("That is the best move!");
});

test("a reload keeps the place, and someone else's game adds nothing to the progress", async ({ visit }) => {
  const page = await visit(`shared/${packGame(save.record)}`);
  await analysed(page);
  await page.getByLabel("Through the eyes of").selectOption("Ben");
  await page.getByRole("slider").fill("7");
  await page.reload();
  await analysed(page);
  await expect(page.locator(".steps")).toContainText(/^7 \//);
  expect(await moments(page)).toEqual([rivals.number]);
  expect(await noted(page)).toEqual([]);
});

test("the moves of a clock are not held against the player", async ({ visit }) => {
  const page = await openReview(visit, saveWith({ automatic: numbers }));
  await expect(page.locator(".seal b")).toHaveText("100");
  await expect(page.locator(".moments")).toContainText("nothing to mark");
  await expect(page.locator(".no-findings")).toBeVisible();
  await expect(page.locator('[data-term="skill"] dd.bad')).toHaveCount(0);
  await page.getByRole("slider").fill(String(numbers[0]));
  await expect(page.locator(".stepper")).toContainText("A clock or a stand-in made this move");
  expect(await noted(page)).toMatchObject([{ accuracy: 100, mistakes: [] }]);
});

test("a game with help gives no accuracy, and one round a shared device gives nothing", async ({ visit }) => {
  expect(await noted(await openReview(visit, saveWith({ assisted: true })))).toMatchObject([
    { accuracy: null, mistakes: numbers },
  ]);
  expect(await noted(await openReview(visit, saveWith({ bots: [null, null] })))).toEqual([]);
});

test("mistakes become practice with no review opened, until they are put right or their game is deleted", async ({
  visit,
}) => {
  const page = await visit("practice", { stored: { game: save } });
  await expect(page.getByText("Nothing to practise yet")).toBeVisible();
  await expectAccessible(page, "no practice");
  await goTo(page, "game");
  await expect
    .poll(() => noted(page), { timeout: 90_000 })
    .toMatchObject([{ accuracy: expect.any(Number), mistakes: numbers }]);
  await expect.poll(() => page.workers().length).toBe(0);

  await goTo(page, "practice");
  await lay(page, mine[0].best);
  await expect(page.locator(".tally")).toHaveText("To put right: 2 · Put right: 1");
  await expectAccessible(page, "practice");
  await button(page, "Next").click();
  await expect(page.locator(".retry")).toHaveAttribute("data-move", String(numbers[1]));
  await lay(page, mine[1].played);
  await button(page, "Show the answer").click();
  await button(page, "Next").click();
  await button(page, "Skip").click();
  await expect(page.getByText("2 are still to be put right.")).toBeVisible();
  await page.reload();
  await expect(page.locator(".retry")).toHaveAttribute("data-move", String(numbers[1]));

  await goTo(page, "games");
  await button(page, /^Delete/).click();
  await page.locator("dialog .primary").click();
  await expect(page.locator(".game-list li")).toHaveCount(0);
  await goTo(page, "practice");
  await expect(page.getByText("Nothing to practise yet")).toBeVisible();
});

test("a damaged link and a game that is not there are explained", async ({ visit }) => {
  const page = await visit(`shared/${packGame(save.record).slice(0, 70)}`);
  await expect(page.locator(".warning")).toContainText("The link is cut short or damaged.");
  await goTo(page, "review/gone");
  await expect(page.locator(".warning")).toContainText("not in this browser's My games");
});
