// Whether a server that has kept many games is any slower, and what it costs to come back to a long-running table.
import { statSync } from "node:fs";
import { join } from "node:path";
import { joinTable } from "../../dist/client/index.js";
import { figure, median, printTable } from "../measure.ts";
import { costsOfMove, inTempFolder, ROUNDS } from "./contender.ts";
import { startOurs } from "./ours.ts";
import { codeOf, DISTINCT, fill, finishedTables, playedTable, TOKEN } from "./stored-games.ts";

const STORED = 100_000;
const GAMES_AT_A_TABLE = [1, 10, 100];
const REJOINS = 9;
const STARTS = 5;

async function medianTime<Made>(
  times: number,
  make: (turn: number) => Promise<Made>,
  clear: (made: Made) => unknown,
): Promise<string> {
  const samples: number[] = [];
  for (let turn = 0; turn < times; turn++) {
    const start = performance.now();
    const made = await make(turn);
    samples.push(performance.now() - start);
    await clear(made);
  }
  return figure(median(samples));
}

export function run(): Promise<void> {
  return inTempFolder(async (folder) => {
    const paths = [join(folder, "empty.db"), join(folder, "large.db")];
    for (const path of paths) await (await startOurs(path)).stop();
    const long = GAMES_AT_A_TABLE.map((games) => ({ events: playedTable(games), copies: REJOINS }));
    const firstIds = fill(paths[1], [...long, ...finishedTables(STORED)]);

    const sizes = paths.map((path) => figure(statSync(path).size / 1e6));
    const starts: string[] = [];
    for (const path of paths)
      starts.push(
        await medianTime(
          STARTS,
          () => startOurs(path),
          ({ stop }) => stop(),
        ),
      );
    const servers = [await startOurs(paths[0]), await startOurs(paths[1])];
    const costs = await costsOfMove(servers, 100, 100);
    printTable([
      ["Finished games stored", "File (MB)", "Start (ms)", "µs a move"],
      ...[0, STORED].map((games, index) => [figure(games), sizes[index], starts[index], figure(costs[index])]),
    ]);
    console.log(`
The stored games are ${DISTINCT} random four-seat games, copied. Start: from spawning the process to its address, median of ${STARTS}.
A move: the server's processor time with 100 tables at once, median of ${ROUNDS} rounds taken in turn.
`);

    const rows = [["Games played at the table", "Entries", "Rejoin (ms)"]];
    for (const [index, games] of GAMES_AT_A_TABLE.entries()) {
      const rejoin = (turn: number) =>
        joinTable(servers[1].url, codeOf(firstIds[index] + turn), { name: "", token: TOKEN });
      rows.push([
        String(games),
        figure(long[index].events.length),
        await medianTime(REJOINS, rejoin, (table) => table.close()),
      ]);
    }
    await Promise.all(servers.map(({ stop }) => stop()));
    printTable(rows);
    console.log(
      `\nFrom joinTable to a current view, at a table in the large database that is not in memory. Median of ${REJOINS}.`,
    );
  });
}
