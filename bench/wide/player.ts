// Someone who has played much online: collecting their games on a new device, exporting them, and being erased.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  createPlayer,
  deletePlayer,
  exportPlayer,
  hostTable,
  playerGames,
  playerOverview,
} from "../../dist/client/index.js";
import { spawnServer } from "../../test/server/process.ts";
import { newDevice } from "../page/device.ts";
import { anyOf } from "../server/contender.ts";
import { command, opener } from "./interfaces.ts";
import type { Trial } from "./trial.ts";

const AT_ONCE = 50;

async function playAgainstBots(url: string, key: string): Promise<void> {
  const table = await hostTable(url, { key, seats: 4 });
  for (const seat of [1, 2, 3]) await table.seatBot(seat, "easy");
  await table.start();
  while (!table.state.game?.result) {
    const move = anyOf(table.view?.legalMoves ?? []);
    await (move ? table.play(move) : new Promise<void>((resolve) => table.onChange(() => resolve())));
  }
  table.close();
}

export async function timePlayer({ scale, folder, browser, time }: Trial): Promise<void> {
  const database = join(folder, "server.db");
  const hurried = await spawnServer(database, ["--no-rate-limit", "--quick-bots"]);
  const player = await createPlayer(hurried.url, { name: "Ann" });
  for (let batch = 0; batch < scale; batch++) {
    await Promise.all(Array.from({ length: AT_ONCE }, () => playAgainstBots(hurried.url, player.key)));
  }
  await hurried.stop();

  const { url, stop } = await spawnServer(database);
  await time("library: `playerOverview`", () => playerOverview(url, player));
  const games = await time("library: `playerGames`", () => playerGames(url, player));
  await time("library: `exportPlayer`", () => exportPlayer(url, player));

  const page = await newDevice(browser, false, { player });
  const open = opener(page, `${url}/#/`);
  await time("page: My games, on a new device", open("games", ".game-list"));
  await time("page: the player's page", open("me", ".removables li"));
  await page.close();

  const file = { format: "detonator-games", version: 1, games: games.map(({ record }) => record) };
  writeFileSync(join(folder, "games.json"), JSON.stringify(file));
  await time("command: `replay` of their export", () => command(folder, ["replay", "games.json"], /Ann/));
  const lobby = await time("command: `host`", () => command(folder, ["host", "--server", url], /#\/t\//));
  const [link] = /http\S+#\/t\/\w+/.exec(lobby) as string[];
  await time("command: `join`", () => command(folder, ["join", link, "--name", "Bob"], /Bob \(you\)/));
  await time("library: `deletePlayer`", () => deletePlayer(url, player));
  await stop();
}
