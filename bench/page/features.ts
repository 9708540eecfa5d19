// Hints, review, puzzles and the list of past games, through the page, at the usual size and at ten times that.
import type { Browser } from "@playwright/test";
import { createBot, createGame, type Game, legalMoves, play, recordOf, turnOf, viewFor } from "../../dist/index.js";
import { packGame } from "../../src/rules/record/link.ts";
import { figure, median, printTable } from "../measure.ts";
import { longGame, usualGame } from "../sample-games.ts";
import { newDevice, timeUntil } from "./device.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev"];
const medium = createBot("medium");

function mediumGame(players: number, seed: string): Game {
  let game = createGame({ players, seed });
  for (let turn = turnOf(game); turn !== null; turn = turnOf(game)) {
    game = play(game, medium.choose(viewFor(game, turn)) ?? legalMoves(game, turn)[0]);
  }
  return game;
}

export function recordAgainstBots(game: Game): object {
  const players = NAMES.slice(0, game.deal.players);
  return { ...recordOf(game, players), bots: players.map((_, seat) => (seat ? { level: "medium", seed: "" } : null)) };
}

const saveOf = (game: Game): object => ({
  version: 1,
  round: 1,
  earlierScore: Array(game.deal.players).fill(0),
  record: recordAgainstBots(game),
});

export const gamesBySeed = (count: number): Game[] =>
  Array.from({ length: count }, (_, seed) => mediumGame(2 + (seed % 3), `page ${seed}`));

/** From a link, since a game of the player's own would have been judged in the background already. */
async function timeReview(browser: Browser, url: string, game: Game): Promise<string[]> {
  const page = await newDevice(browser, false);
  await page.goto(`${url}/#/`);
  await page.locator("main").waitFor();
  const hash = `#/shared/${packGame(recordOf(game, NAMES.slice(0, game.deal.players)))}`;
  const ms = await timeUntil(page, () => page.evaluate(`location.hash = "${hash}"`), ".review[data-done=true]");
  await page.close();
  return [`Review's summary, ${game.moveCount} moves, ${game.deal.players} players`, `${figure(ms)} ms`];
}

/** A page that has only just opened is still reading its art and painting its table, which slows the worker's start. */
async function timeHints(browser: Browser, url: string, afterMs: number): Promise<string[]> {
  const times: number[] = [];
  for (let seed = 0; seed < 5; seed++) {
    const page = await newDevice(browser, false, {
      game: saveOf(createGame({ players: 3, dealer: 2, seed: `hint ${seed}` })),
    });
    await page.goto(`${url}/#/game`);
    await page.locator(".hand").waitFor();
    await page.waitForTimeout(afterMs);
    times.push(await timeUntil(page, () => page.keyboard.press("h"), ".rank[data-suggested=true]"));
    await page.close();
  }
  return [
    `First hint, with its worker's start, ${afterMs} ms into a visit, median of 5`,
    `${figure(median(times))} ms`,
  ];
}

/** From a first screen that has never fetched them, so the time holds their code, their data and the drawing. */
async function timePuzzle(browser: Browser, url: string, slow: boolean): Promise<string[]> {
  const times: number[] = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await newDevice(browser, slow, { seenPuzzleIntro: true });
    await page.goto(url, { waitUntil: "networkidle" });
    times.push(await timeUntil(page, () => page.evaluate('location.hash = "#/puzzles"'), ".puzzle .rank"));
    await page.close();
  }
  return [`First puzzle of a visit${slow ? ", on the slow phone" : ""}, median of 5`, `${figure(median(times))} ms`];
}

async function timeList(browser: Browser, url: string, games: Game[]): Promise<string[][]> {
  const page = await newDevice(browser, false);
  await page.goto(`${url}/#/games`);
  const buffer = Buffer.from(
    JSON.stringify({ format: "detonator-games", version: 1, games: games.map(recordAgainstBots) }),
  );
  const picker = page.locator("input[type=file]");
  await page.evaluate('addEventListener("change", () => { window.pickedAt = performance.now(); }, true)');
  await picker.setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await page.locator(".game-list").waitFor({ timeout: 120_000 });
  const importing: number = await page.evaluate("performance.now() - pickedAt");
  await page.goto(`${url}/#/`);
  await page.locator(".quick").waitFor();
  const listing = await timeUntil(page, () => page.evaluate('location.hash = "#/games"'), ".game-list");
  await page.close();
  return [
    [`Import of ${figure(games.length)} games`, `${figure(importing)} ms`],
    [`My games with ${figure(games.length)} games`, `${figure(listing)} ms`],
  ];
}

export async function timeFeatures(browser: Browser, url: string): Promise<void> {
  const games = gamesBySeed(5000);
  const nearest = (moves: number): Game =>
    games
      .filter(({ deal }) => deal.players === 4)
      .reduce((best, game) => (Math.abs(game.moveCount - moves) < Math.abs(best.moveCount - moves) ? game : best));
  console.log("\nThe same browser at full speed, on loopback.");
  printTable([
    ["Page", "Time"],
    await timeHints(browser, url, 0),
    await timeHints(browser, url, 1500),
    await timeReview(browser, url, usualGame()),
    await timeReview(browser, url, nearest(80)),
    await timeReview(browser, url, longGame()),
    await timePuzzle(browser, url, false),
    await timePuzzle(browser, url, true),
    ...(await timeList(browser, url, games.slice(0, 500))),
    ...(await timeList(browser, url, games)),
  ]);
}
