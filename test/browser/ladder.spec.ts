import { readFileSync } from "node:fs";
import { LADDER } from "../../src/bots/ladder/rungs.ts";
import { packGame } from "../../src/rules/record/link.ts";
import { expectAccessible } from "./accessible.ts";
import {
  button,
  downloadText,
  expect,
  fromMenu,
  importText,
  link,
  makeOwnMove,
  playToEnd,
  savedRecord,
  test,
} from "./player.ts";
import { earlyTurn, gameWhere, saveOf } from "./positions.ts";

const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, "utf8");
const START = LADDER[1].rating;

function against(game, rung, name) {
  const save = saveOf(game, { names: ["Ada", name] });
  save.record.bots[1].level = `ladder:${rung}`;
  return save;
}

const won = gameWhere(2, (view) => view.winner === 0);
const goTo = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);
const measure = (page, name) => page.locator(`[data-measure="${name}"] > b`);
const stored = (page, part) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `detonator.progress-1.${part}`);
const results = async (page) => Object.values((await stored(page, "ladder")) ?? {}).map(({ rung, won }) => [rung, won]);
const confirm = (page, name) => button(page.getByRole("dialog"), name).click();

async function secondTab(page, route) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, `#/${route}`));
  return tab;
}

test("a newcomer is offered the first rung, plays it, and gets a provisional rating", async ({ visit }) => {
  const page = await visit("ladder");
  await expect(page.getByRole("radio")).toHaveCount(10);
  await expect(page.getByRole("radio", { name: /Pip.*Next/ })).toBeChecked();
  await expect(page.getByText("Play on the ladder to get a rating.")).toBeVisible();
  await expectAccessible(page, "the ladder");
  await button(page, "Play").click();
  await expect(page.locator(".rivals")).toContainText("Pip Rung 1");
  await expect(page.locator(".rivals .portrait")).toHaveAttribute("data-animal", "chick");
  await expect(page.locator(".rivals .portrait")).toHaveAttribute("style", /data:image/);
  await playToEnd(page);
  await expect(page.locator(".rating-change")).toHaveText(/Your rating \d+\? [+−]\d+/);
  expect((await savedRecord(page)).bots[1].level).toBe("ladder:chick");
  await link(page, "The ladder").click();
  await expect(page.getByText("Provisional for 9 more games")).toBeVisible();
});

test("a win counts once, whatever the reloads and tabs, and leads to the next rung", async ({ visit }) => {
  const page = await visit("game", { stored: { game: against(won, "goat", "Hiccup") } });
  const change = `Your rating ${START + 60}? +60`;
  await expect(page.locator(".rating-change")).toHaveText(change);
  await expectAccessible(page, "a ladder game's result");
  await page.reload();
  const tab = await secondTab(page, "game");
  for (const each of [page, tab]) await expect(each.locator(".rating-change")).toHaveText(change);
  await tab.close();
  expect(await results(page)).toEqual([["goat", true]]);

  await button(page, "Next: Rocket").click();
  await expect(page.locator(".rivals")).toContainText("Rocket Rung 3");
  await goTo(page, "ladder");
  await expect(page.getByRole("radio", { name: /Hiccup.*Beaten/ })).toBeAttached();
  await expect(link(page, "Continue the game")).toBeVisible();
  await goTo(page, "games");
  await expect(page.locator(".wins tbody tr")).toHaveText([/Hiccup\s*1 of 1/]);
  await expect(page.locator(".game-list")).toContainText("Won · Hiccup (Rung 2)");
});

test("giving up is a loss, and so is leaving for another game", async ({ visit }) => {
  const page = await visit("game", { stored: { game: against(earlyTurn(), "goat", "Hiccup") } });
  await fromMenu(page, "Give up");
  await expect(page.getByRole("dialog")).toContainText("your rating will go down");
  await confirm(page, "Give up");
  await expect(page.locator(".rating-change")).toContainText("−60");
  await button(page, "Next game").click();
  await expect(page.locator(".result")).toHaveCount(0);
  await makeOwnMove(page);
  await goTo(page, "");
  await page.reload();
  await button(page, "Play a bot").click();
  await expect(page.getByRole("dialog")).toContainText("your rating will go down");
  await confirm(page, "Start a new game");
  await expect
    .poll(() => results(page))
    .toEqual([
      ["goat", false],
      ["goat", false],
    ]);
});

test("a game with no move costs nothing, and its deal returns until it is played", async ({ visit }) => {
  const page = await visit("ladder");
  async function play(rival) {
    await goTo(page, "ladder");
    await page.getByRole("radio", { name: rival }).check();
    await button(page, /^Play/).click();
    await expect(page.locator(".rivals")).toContainText(rival);
    const { deck, dealer, bots } = await savedRecord(page);
    return { deck, dealer, bots };
  }
  const first = await play("Pip");
  await fromMenu(page, "Give up");
  await confirm(page, "Leave for now");
  await expect(link(page, "Continue the game")).toBeVisible();
  expect((await play("Hiccup")).deck).not.toEqual(first.deck);
  await goTo(page, "");
  await button(page, "Play a bot").click();
  await page.reload();
  expect(await play("Pip")).toEqual(first);

  await makeOwnMove(page);
  await fromMenu(page, "Give up");
  await confirm(page, "Give up");
  await expect.poll(() => results(page)).toEqual([["chick", false]]);
  expect((await play("Pip")).deck).not.toEqual(first.deck);
  await goTo(page, "games");
  await expect(page.locator(".game-list li")).toHaveCount(1);
});

test("taking back every move and leaving brings the same deal back, still assisted", async ({ visit }) => {
  const game = against(earlyTurn(), "chick", "Pip");
  const page = await visit("game", { stored: { game } });
  await button(page, "Take back").click();
  await goTo(page, "");
  await button(page, "Play a bot").click();
  await goTo(page, "ladder");
  await button(page, "Play").click();
  expect(await savedRecord(page)).toMatchObject({ deck: game.record.deck, assisted: true });
});

test("a game that was given up has no accuracy", async ({ visit }) => {
  const game = against(earlyTurn(), "goat", "Hiccup");
  game.record.resigned = [0];
  const page = await visit("game", { stored: { game } });
  await expect.poll(() => stored(page, "reviews"), { timeout: 90_000 }).not.toBeNull();
  await goTo(page, "games");
  await expect(page.getByText("Finish a game, and the coach scores your choices.")).toBeVisible();
});

test("a take-back does not dodge a loss", async ({ visit }) => {
  const page = await visit("game", { stored: { game: against(earlyTurn(), "octopus", "Inky") } });
  await button(page, "Take back").click();
  await makeOwnMove(page);
  await fromMenu(page, "Give up");
  await confirm(page, "Give up");
  await expect.poll(() => results(page)).toEqual([["octopus", false]]);
});

test("a win with a take-back is not rated, and says so", async ({ visit }) => {
  const game = against(won, "octopus", "Inky");
  game.record.assisted = true;
  const page = await visit("game", { stored: { game } });
  await expect(page.getByText("Not rated: you had a hint or took a move back.")).toBeVisible();
  expect([await stored(page, "ladder"), await stored(page, "beaten")]).toEqual([null, null]);
});

test("a link names the bot in the reader's language, and its challenge is not rated", async ({ visit }) => {
  const code = packGame(against(won, "rhino", "Rumble").record);
  const page = await visit(`shared/${code}`, { locale: "ru-RU" });
  await expect(page.locator("main")).toContainText("Таран");
  const friend = await visit(`challenge/${code}`);
  await expect(friend.locator("main")).toContainText("Rumble");
  await friend.locator(".button.primary").click();
  await fromMenu(friend, "Give up");
  await confirm(friend, "Give up");
  await expect(friend.getByText("Not rated: the deal was not a fresh one.")).toBeVisible();
  expect(await results(friend)).toEqual([]);
});

test("progress of version 1 opens, and merges into another browser's once", async ({ visit }) => {
  const page = await visit("games", { stored: JSON.parse(fixture("browser-progress-v1")) });
  await expect(measure(page, "accuracy")).toHaveText("79%");
  await expect(measure(page, "puzzles")).toHaveText("2");
  await expect(page.getByText("Provisional for 7 more games")).toBeVisible();
  await expectAccessible(page, "My games with progress");
  const file = await downloadText(page, () => button(page, "Export all").click());
  expect(JSON.parse(file).progress).toEqual({
    ...JSON.parse(fixture("my-games-progress-v1")).progress,
    dailyZones: {},
  });

  const other = await visit("games", {
    stored: { "progress-1.ladder": { own: { at: 5, rung: "dragon", won: false } } },
  });
  for (const [text, added] of [
    [file, 0],
    [fixture("my-games-progress-v1"), 1],
  ]) {
    await importText(other, text);
    await expect(
      other.getByText(`Games added: ${added}. Already here: 0. The file's progress is now part of yours.`),
    ).toBeVisible();
    await other.reload();
    await expect(other.getByText("Provisional for 6 more games")).toBeVisible();
    await expect(measure(other, "puzzles")).toHaveText("2");
  }
});

test("deleting a game takes its accuracy but not the rating; erasing takes all, in every tab", async ({ visit }) => {
  const page = await visit("games", { stored: { game: against(won, "goat", "Hiccup") } });
  await importText(page, fixture("my-games-progress-v1"));
  const tab = await secondTab(page, "ladder");
  await expect(measure(tab, "accuracy")).toHaveText("79%");
  const rating = await measure(tab, "rating").textContent();
  await button(page, "Delete this game").click();
  await confirm(page, "Delete");
  await expect(measure(tab, "accuracy")).toHaveText("70%");
  await expect(measure(tab, "rating")).toHaveText(rating);

  await button(page, "Erase my progress").click();
  await confirm(page, "Erase my progress");
  await expect(tab.getByText("Play on the ladder to get a rating.")).toBeVisible();
  await tab.reload();
  await expect(tab.getByRole("radio", { name: /Pip.*Next/ })).toBeChecked();
  const left = await tab.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("progress")));
  expect(left).toEqual(["detonator.progress-1.erased"]);
});

test("games from before an erasure stay, and bring no accuracy back", async ({ visit }) => {
  const page = await visit("game", { stored: { game: against(won, "goat", "Hiccup") } });
  await expect.poll(() => stored(page, "reviews"), { timeout: 90_000 }).not.toBeNull();
  await goTo(page, "games");
  await button(page, "Erase my progress").click();
  await confirm(page, "Erase my progress");
  await link(page, /Won · Hiccup/).click();
  await expect(page.locator('.review[data-done="true"]')).toBeVisible({ timeout: 90_000 });
  expect(await stored(page, "reviews")).toBeNull();
});
