// Puzzles and the daily, as a player meets them.

import { createBot } from "../../src/index.ts";
import { advance, refute, shownDeck, solutionOf, solverMoves, startAttempt } from "../../src/puzzles/attempt.ts";
import { dailyPuzzles } from "../../src/puzzles/choose.ts";
import { loadPuzzles } from "../../src/puzzles/index.ts";
import { rankOf } from "../../src/rules/cards.ts";
import { createGame, play, turnOf } from "../../src/rules/game.ts";
import { packGame } from "../../src/rules/record/link.ts";
import { recordOf } from "../../src/rules/record/record.ts";
import { settledWinner } from "../../src/rules/settled.ts";
import { openHands, viewFor } from "../../src/rules/view.ts";
import { puzzles as words } from "../../src/text/en/page/puzzles.ts";
import { expectAccessible } from "./accessible.ts";
import { button, expect, fromMenu, link, makeOwnMove, playToEnd, savedRecord, test } from "./player.ts";
import { earlyTurn, saveOf } from "./positions.ts";
import { staticHost } from "./static-host.ts";

const all = await loadPuzzles();
const DAY = "2031-03-01";
const todays = dailyPuzzles(all, DAY);
const stored = { seenPuzzleIntro: true, speed: "fast" };
const [easy] = todays;

const note = (page) => page.locator(".puzzle-note");
const go = (page, route) => page.evaluate((path) => location.assign(`#/${path}`), route);
const marks = (page) => page.locator(".daily-puzzles small");
const onBoard = async (page) => {
  const id = await page.locator(".puzzle").getAttribute("data-id");
  return all.find((puzzle) => puzzle.id === id);
};
const wrongMove = (state) => solverMoves(state).find((move) => refute(state, move));

async function onTheDay(visit, route, options = {}) {
  const page = await visit("", { timezoneId: "UTC", ...options, stored: { ...stored, ...options.stored } });
  await page.clock.setFixedTime(`${DAY}T23:00Z`);
  await go(page, route);
  return page;
}

async function lay(page, { card, target }) {
  await expect(page.locator(".hand")).toHaveAttribute("data-turn", "true");
  // The page ignores a press that comes sooner after a change than anyone could have seen it.
  await page.waitForTimeout(300);
  await page.keyboard.press(rankOf(card)[0]);
  if (target !== undefined && (await page.locator(".open-seats > li").count()) > 1) {
    await page.locator(`.target[data-seat="${target}"]`).click();
  }
}

async function solve(page, puzzle, state = startAttempt(puzzle)) {
  const from = startAttempt(puzzle).game.moveCount;
  while (state.movesLeft > 0 && state.game.position.winner !== state.seat) {
    const [move] = solutionOf(state);
    if (move.seat === state.seat) {
      await expect(page.locator(".puzzle")).toHaveAttribute("data-at", String(state.game.moveCount - from));
      await lay(page, move);
    }
    state = advance(state, move);
  }
  await expect(page.locator(".puzzle")).toHaveAttribute("data-kind", "solved");
}

test("a newcomer is told what to do, solves a puzzle, learns its lesson and gets another", async ({ visit }) => {
  const page = await visit();
  await link(page, "Learn").click();
  await link(page, "Puzzles").click();
  await expect(page.getByRole("dialog")).toContainText("Get rid of all your cards in 2 moves");
  await expectAccessible(page, "introduction");
  await button(page, "Got it").click();
  const puzzle = await onBoard(page);
  expect([puzzle.difficulty, page.url()]).toEqual([1, expect.stringContaining(`#/puzzles/${puzzle.id}`)]);
  const lesson = words.themes[puzzle.themes[0]];
  await expect(page.locator("body")).not.toContainText(lesson);
  await solve(page, puzzle);
  await expect(note(page)).toHaveText(`Solved first try! ${lesson}`);
  await link(page, "Next puzzle").click();
  await expect(page.locator(".puzzle-more")).toContainText("Puzzles solved: 1");
  await expect(page.locator(".puzzle")).not.toHaveAttribute("data-id", puzzle.id);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expect(note(page)).toContainText("You have solved this one.");
});

for (const [kind, why] of Object.entries({
  "rival-out": "goes out before you can",
  blasted: "gets to fire a seven",
  penalty: "draw a penalty card",
})) {
  test(`a wrong move is played out to its end (${kind}), and can be tried again`, async ({ visit }) => {
    const refutationOf = (puzzle) => refute(startAttempt(puzzle), wrongMove(startAttempt(puzzle)));
    const puzzle = all.find((each) => each.moves <= 3 && refutationOf(each).setback.kind === kind);
    const { line } = refutationOf(puzzle);
    const page = await visit(`puzzles/${puzzle.id}`, { stored });
    await lay(page, line[0]);
    await expect(note(page)).toContainText(why);
    await expect(page.locator(".puzzle")).toHaveAttribute("data-at", String(line.length));
    await page.keyboard.press("ArrowLeft");
    await expect(page.locator(".puzzle")).toHaveAttribute("data-at", String(line.length - 1));
    await button(page, "Try again").click();
    await solve(page, puzzle);
    await expect(note(page)).toContainText("Solved!");
  });
}

test("a win that is not the page's own solution is accepted", async ({ visit }) => {
  function detour(puzzle) {
    let state = startAttempt(puzzle);
    const before = [];
    for (const move of solutionOf(state)) {
      const other = solverMoves(state).find((each) => rankOf(each.card) !== rankOf(move.card) && !refute(state, each));
      if (other) return { puzzle, moves: [...before, other], state: advance(state, other) };
      if (move.seat === state.seat) before.push(move);
      state = advance(state, move);
    }
  }
  const { puzzle, moves, state } = detour(all.find(detour));
  const page = await visit(`puzzles/${puzzle.id}`, { stored });
  for (const move of moves) await lay(page, move);
  await solve(page, puzzle, state);
  await expect(note(page)).toContainText("first try");
});

for (const [players, width, height, colorScheme] of [
  [2, 320, 568, "light"],
  [3, 844, 390, "light"],
  [4, 390, 844, "dark"],
]) {
  test(`with ${players} players at ${width}x${height}, every card that matters is shown`, async ({ visit }) => {
    const puzzle = all.find(({ record, deckShown }) => record.players.length === players && deckShown > 1);
    const state = startAttempt(puzzle);
    const page = await visit(`puzzles/${puzzle.id}`, { stored, colorScheme, viewport: { width, height } });
    const ranksIn = (place) =>
      page.locator(`${place} .card`).evaluateAll((cards) => cards.map((card) => card.dataset.rank));
    for (const [seat, { hand, stock }] of openHands(state.game).entries()) {
      if (seat === state.seat) continue;
      expect(new Set(await ranksIn(`.open-seats [data-seat="${seat}"]`))).toEqual(
        new Set([...hand, ...stock].map(rankOf)),
      );
    }
    expect(await ranksIn(".to-come > :first-child")).toEqual(shownDeck(state).map(rankOf));
    await expect(page.locator(".hand")).toBeInViewport();
    await expectAccessible(page, "open");
    await button(page, "Solution").click();
    await expect(page.locator(".puzzle")).toHaveAttribute("data-at", String(solutionOf(state).length));
    await expect(note(page)).toContainText(words.themes[puzzle.themes[0]]);
    await expectAccessible(page, "solution");
    await button(page, "Play it yourself").click();
    await solve(page, puzzle);
    await expect(note(page)).toContainText("Solved!");
  });
}

test("a link in capitals opens, and one that is cut short says so", async ({ visit }) => {
  const page = await visit(`puzzles/${easy.id.toUpperCase()}).`, { stored });
  expect(await onBoard(page)).toBe(easy);
  await go(page, `puzzles/${easy.id.slice(0, 2)}`);
  await expect(page.locator(".warning")).toContainText("no puzzle at this link");
});

test("neither a reload, a second tab nor another address makes a first try of a miss or a hint", async ({ visit }) => {
  const page = await onTheDay(visit, "daily/1");
  await lay(page, wrongMove(startAttempt(easy)));
  await page.reload();
  await solve(page, easy);

  await link(page, "Next puzzle").click();
  await expect(page.locator("h1")).toContainText("Daily puzzle 2 of 3");
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace("daily/2", `puzzles/${todays[1].id}`));
  await button(tab, "Hint").click();
  await expect(tab.locator('.rank[data-suggested="true"]')).toHaveAttribute(
    "data-rank",
    rankOf(todays[1].winning[0].card),
  );
  await solve(page, todays[1]);
  await link(page, "Back").click();
  await expect(marks(page)).toHaveText(["Solved", "Solved", "Hardest"]);
});

test("a puzzle open at midnight counts for its own day, and the streak goes on", async ({ visit }) => {
  const page = await onTheDay(visit, "daily/1");
  expect(await onBoard(page)).toBe(easy);
  await page.clock.setFixedTime("2031-03-02T00:01Z");
  await expect(page.locator("h1")).toContainText("Puzzle of March 1");
  await solve(page, easy);
  await link(page, "Back to the daily").click();
  await expect(page.locator(".streak")).toContainText("1 day in a row");
  await expect(marks(page).first()).toHaveText("Warm-up");
  await link(page, "Puzzle 1").click();
  await solve(page, dailyPuzzles(all, "2031-03-02")[0]);
  await go(page, "");
  await expect(link(page, "Daily")).toHaveAccessibleDescription("3 to play today 2 days in a row");
  await expectAccessible(page, "first screen");
  await page.clock.setFixedTime("2031-03-04T00:01Z");
  await expect(link(page, "Daily")).toHaveAccessibleDescription("4 to play today");
});

test("the deal is left, resumed, scored once and shared", async ({ visit }) => {
  const permissions = ["clipboard-read"];
  const page = await onTheDay(visit, "daily/1", { stored: { game: saveOf(earlyTurn()) }, permissions });
  await solve(page, easy);
  await link(page, "Back").click();
  await button(page, "Play this deal").click();
  await button(page, "Start a new game").click();
  await expect(page.locator("h1")).toHaveText("Daily deal");
  await link(page, "Home").click();
  await link(page, "Continue the daily deal").click();
  await playToEnd(page);
  await expect(page.locator(".deal-score")).toHaveText(/^(Won|Lost)\s*Accuracy \d+%$/, { timeout: 90_000 });
  const score = await page.locator(".deal-score").textContent();
  await expectAccessible(page, "result");
  await link(page, "Back to the daily").click();
  await button(page, "Copy").click();
  const [, result, accuracy] = /(Won|Lost)\D*(\d+)/.exec(score);
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    `Detonator daily ${DAY}`,
    "Puzzles: 🟩⬜⬜",
    `Deal: ${result.toLowerCase()}, accuracy ${accuracy}%`,
    page.url(),
  ]);
  await expectAccessible(page, "daily");

  await button(page, "Play this deal").click();
  await makeOwnMove(page);
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expect(page.locator(".deal-score")).toHaveText(score);
});

test("a deal that made way for another game was given up, and keeps no streak", async ({ visit }) => {
  const page = await onTheDay(visit, "daily/deal");
  await button(page, "Play this deal").click();
  await makeOwnMove(page);
  await link(page, "Home").click();
  await button(page, "Play a bot").click();
  await expect(page.getByRole("dialog")).toContainText("Only your first attempt at the daily deal counts");
  await button(page, "Start a new game").click();
  await go(page, "daily");
  await expect(page.locator(".deal-score")).toHaveText("Given up");
  await expect(page.locator(".streak")).toContainText("0 days in a row");
});

test("a deal that is left before a move costs nothing, and is still a first attempt", async ({ visit }) => {
  const page = await onTheDay(visit, "daily/deal");
  await button(page, "Play this deal").click();
  const { deck } = await savedRecord(page);
  await fromMenu(page, "Give up");
  await button(page, "Leave for now").click();
  await expect(link(page, "Continue your game")).toBeVisible();
  await go(page, "");
  await button(page, "Play a bot").click();
  await expect(page.locator("h1")).toHaveText("Game 1");
  await go(page, "daily");
  await button(page, "Play this deal").click();
  await expect(page.locator("h1")).toHaveText("Daily deal");
  const again = await savedRecord(page);
  expect([again.deck, again.assisted]).toEqual([deck, undefined]);
  await playToEnd(page);
  await expect(page.locator(".deal-score")).toContainText(/Won|Lost/);
  await expect(page.locator(".deal-score")).not.toContainText("With help");
});

/** The day's deal, played out by medium bots, as the browser would have saved it. */
function finishedDeal(seeds) {
  const medium = createBot("medium");
  let game = createGame({ players: 3, seed: `daily/${DAY}` });
  while (turnOf(game) !== null) game = play(game, medium.choose(viewFor(game, turnOf(game))));
  const bots = [null, "medium", "hard"].map((level, seat) => level && { level, seed: `${seeds}/${seat}` });
  return { ...saveOf(game), record: { ...saveOf(game).record, bots } };
}

test("a deal stays erased, whether its game is kept or deleted", async ({ visit }) => {
  for (const deleted of [false, true]) {
    const page = await onTheDay(visit, "game", { stored: { game: finishedDeal(`bots/${DAY}`) } });
    await expect(page.locator(".deal-score")).toContainText(/Won|Lost/);
    await page.clock.setFixedTime(`${DAY}T23:10Z`);
    await go(page, "games");
    if (deleted) {
      await button(page, "Delete this game").click();
      await page.locator("dialog .primary").press("Enter");
    }
    await expect(page.locator(".game-list li")).toHaveCount(deleted ? 0 : 1);
    await button(page, "Erase my progress").click();
    await page.locator("dialog .primary").press("Enter");
    await expect(page.getByText("Your progress was erased.")).toBeVisible();
    await go(page, "daily");
    await expect(page.getByText("You have seen this deal before")).toBeVisible();
    await expect(page.locator("[aria-busy]")).toHaveCount(0);
    await expect(page.locator(".streak")).toContainText("0 days in a row");
    await expect(page.locator(".deal-score")).toHaveCount(0);
  }
});

test("a game played on from a review of the day's deal is no attempt at it", async ({ visit }) => {
  const page = await onTheDay(visit, "game", { stored: { game: finishedDeal("other") } });
  await expect(link(page, "Review")).toHaveAttribute("href", /review/);
  await go(page, "daily");
  await expect(page.getByText("You have seen this deal before")).toBeVisible();
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
  await expect(page.locator(".deal-score")).toHaveCount(0);
});

test("how a puzzle went on an earlier day does not mark today's", async ({ visit }) => {
  const earlier = (solved) => ({ at: Date.parse("2031-01-01"), solved, firstTry: solved, difficulty: 1 });
  const puzzles = { [easy.id]: earlier(false), [todays[1].id]: earlier(true) };
  const page = await onTheDay(visit, "daily/1", { stored: { "progress-1.puzzles": puzzles } });
  await solve(page, easy);
  await go(page, "daily/2");
  await button(page, "Solution").click();
  await go(page, "daily");
  await expect(page.getByLabel(/Share your day/)).toHaveValue(/🟩🟥⬜/);
});

test("an older release's save of the deal is scored for its own day, and a hint is marked", async ({ visit }) => {
  const day = "2031-02-28";
  const bots = [null, "medium", "hard"].map((level, seat) => level && { level, seed: `bots/${day}/${seat}` });
  const medium = createBot("medium");
  let late = createGame({ players: 3, seed: `daily/${day}` });
  while (turnOf(late) !== null) late = play(late, medium.choose(viewFor(late, turnOf(late))));
  while (turnOf(late) !== 0 || settledWinner(viewFor(late, 0)) !== null) late = late.previous;
  const record = { ...recordOf(late, ["Ada", "Sparky", "Flint"]), bots };
  const game = { version: 1, round: 1, earlierScore: [0, 0, 0], record };
  const page = await onTheDay(visit, "game", { stored: { game } });
  await expect(page.locator(".hand")).toHaveAttribute("data-turn", "true");
  await page.keyboard.press("h");
  await expect.poll(async () => (await savedRecord(page)).assisted).toBe(true);
  await playToEnd(page);
  await expect(page.locator(".result")).toContainText("the deal of February 28, 2031");
  await expect(page.locator(".deal-score")).toContainText("With help");
  await link(page, "Back to the daily").click();
  await expect(page.locator(".streak")).toContainText("1 day in a row");
  await expect(page.locator(".deal-score")).toHaveCount(0);
});

test("today's puzzle counts through its own link, and a reload keeps the way on", async ({ visit }) => {
  const page = await onTheDay(visit, `puzzles/${easy.id}`);
  await expect(button(page, "Hint")).toBeVisible();
  await expect(link(page, "Next puzzle")).toHaveCount(0);
  await solve(page, easy);
  await page.reload();
  await expect(link(page, "Next puzzle")).toHaveAttribute("href", "#/puzzles");
  await go(page, "");
  await expect(link(page, "Daily")).toHaveAccessibleDescription("3 to play today 1 day in a row");
  await go(page, "daily");
  await expect(marks(page)).toHaveText(["First try", "Harder", "Hardest"]);
  await link(page, "Puzzle 1").click();
  await expect(link(page, "Next puzzle")).toHaveAttribute("href", "#/daily/2");
});

test.describe("the player's own date", () => {
  const LOS_ANGELES = "America/Los_Angeles";
  const AUCKLAND = "Pacific/Auckland";
  const streak = (page) => page.locator(".streak");

  /** A device whose clock and time zone can be changed while the page is open. */
  async function traveller(visit) {
    const page = await visit("", { stored });
    const session = await page.context().newCDPSession(page);
    async function arrive(timezoneId, now) {
      await session.send("Emulation.setTimezoneOverride", { timezoneId });
      await page.clock.setFixedTime(now);
    }
    return { page, arrive };
  }

  async function playDay(page, day) {
    const [puzzle] = dailyPuzzles(all, day);
    await go(page, "daily/1");
    await expect(page.locator(".puzzle")).toHaveAttribute("data-id", puzzle.id);
    await solve(page, puzzle);
    await go(page, "daily");
  }

  test("a morning and the next evening are two days in a row, and summer time forgives no miss", async ({ visit }) => {
    const { page, arrive } = await traveller(visit);
    await arrive(LOS_ANGELES, "2031-03-07T08:00-08:00");
    await playDay(page, "2031-03-07");
    await arrive(LOS_ANGELES, "2031-03-08T18:00-08:00");
    await playDay(page, "2031-03-08");
    await expect(streak(page)).toContainText("2 days in a row");

    // The clocks go forward on March 9. The page stays open over the midnight that ends that day.
    await arrive(LOS_ANGELES, "2031-03-09T23:59-07:00");
    await expect(streak(page)).toContainText("March 9, 2031");
    await go(page, "games");
    await expect(page.locator('[data-measure="streak"] > b')).toHaveText("2");
    await arrive(LOS_ANGELES, "2031-03-10T00:00-07:00");
    await expect(page.locator('[data-measure="streak"] > b')).toHaveText("0");
  });

  test("a flight over the date line breaks no streak, either way", async ({ visit }) => {
    const { page, arrive } = await traveller(visit);
    await arrive(LOS_ANGELES, "2031-03-01T21:00-08:00");
    await playDay(page, "2031-03-01");
    await arrive(AUCKLAND, "2031-03-03T08:00+13:00");
    await expect(streak(page)).toContainText("March 2 is excused");
    await expectAccessible(page, "a bridged date");
    await playDay(page, "2031-03-03");
    await arrive("Pacific/Kiritimati", "2031-03-04T00:30+14:00");
    await playDay(page, "2031-03-04");
    await arrive(LOS_ANGELES, "2031-03-03T18:00-08:00");
    await expect(streak(page)).toContainText("March 3, 2031");
    await expect(streak(page)).toContainText("3 days in a row");
    await expect(marks(page).first()).toHaveText("First try");
  });

  test("a deal begun before a flight and finished after it counts for its own date", async ({ visit }) => {
    const { page, arrive } = await traveller(visit);
    await arrive(LOS_ANGELES, `${DAY}T21:00-08:00`);
    await go(page, "daily/deal");
    await button(page, "Play this deal").click();
    await makeOwnMove(page);
    await arrive(AUCKLAND, "2031-03-03T08:00+13:00");
    await playToEnd(page);
    await expect(page.locator(".deal-score")).toBeVisible();
    await link(page, "Back to the daily").click();
    await expect(streak(page)).toContainText("1 day in a row");
  });

  for (const [zone, now, words, counts] of [
    [AUCKLAND, "2031-03-01T12:00Z", "This was the daily deal of March 1, 2031", false],
    [LOS_ANGELES, "2031-03-01T02:00Z", "that day has not come for you yet", false],
    [LOS_ANGELES, "2031-03-02T02:00Z", "This is today's daily deal", true],
  ]) {
    test(`a challenge from the deal of ${DAY}, begun in ${zone} at ${now}, ${counts ? "counts" : "does not count"}`, async ({
      visit,
    }) => {
      const { page, arrive } = await traveller(visit);
      await arrive(zone, now);
      await go(page, `challenge/${packGame(finishedDeal(`bots/${DAY}`).record)}`);
      await expect(page.locator("main")).toContainText(words);
      await button(page, "Play this deal").click();
      await expect(page.locator("h1")).toHaveText(counts ? "Daily deal" : "Game 1");
      await playToEnd(page);
      await expect(link(page, "Review")).toHaveAttribute("href", /review/);

      // A second try, on the deal's own date, is scored only if the first was not.
      await arrive(LOS_ANGELES, `${DAY}T22:00-08:00`);
      await go(page, "daily/deal");
      await button(page, "Play this deal").click();
      await makeOwnMove(page);
      await fromMenu(page, "Give up");
      await button(page, "Give up").click();
      await expect(page.locator(".deal-score")).toContainText(counts ? /Won|Lost/ : /Given up\s*With help/);
      await link(page, "Back to the daily").click();
      await expect(streak(page)).toContainText(counts ? "1 day in a row" : "0 days in a row");
    });
  }
});

test("puzzles that were never opened work with no network", async ({ visit }) => {
  const host = await staticHost();
  const page = await visit("", { url: host.url, serviceWorkers: "allow", stored });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  host.close();
  await page.reload();
  await link(page, "Daily").click();
  await link(page, "Puzzle 1").click();
  await solve(page, await onBoard(page));
});
