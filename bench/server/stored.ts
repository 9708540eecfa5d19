// Whether a server that has kept many games is any slower, and what it costs to come back to a long-running table.
import { statSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { joinTable } from "../../dist/client/index.js";
import { legalMoves, turnOf } from "../../src/index.ts";
import { newCode } from "../../src/protocol/codes.ts";
import { hashText, secureSeed } from "../../src/rules/random.ts";
import type { RoomEvent } from "../../src/server/log/entries.ts";
import { applyEntry, EMPTY_ROOM, matchInPlay } from "../../src/server/log/state.ts";
import { dealing, opening, sitting } from "../../src/server/room/lobby.ts";
import { formatEvent } from "../../src/server/store/events.ts";
import { figure, median, printTable } from "../measure.ts";
import { anyOf, costsOfMove, inTempFolder, ROUNDS, SEATS } from "./contender.ts";
import { startOurs } from "./ours.ts";

const STORED = 100_000;
const DISTINCT = 100;
const GAMES_AT_A_TABLE = [1, 10, 100];
const REJOINS = 9;
const STARTS = 5;
const TOKEN = secureSeed();

/** The stored events of a table at which four people played some games at random. */
function playedTable(games: number): string[] {
  const events: string[] = [];
  let log = EMPTY_ROOM;
  const add = (event: RoomEvent | null): void => {
    events.push(formatEvent(event as RoomEvent));
    log = applyEntry(log, { event: event as RoomEvent, at: 0 });
  };
  add(opening(hashText(TOKEN), "Host", { seats: SEATS }));
  for (let seat = 1; seat < SEATS; seat++) add(sitting(log, hashText(secureSeed()), "Guest"));
  for (let round = 0; round < games; round++) {
    for (let seat = 0; seat < SEATS; seat++) add({ kind: "share", seat, share: secureSeed() });
    add(dealing(log, "lot"));
    for (let match = matchInPlay(log); match; match = matchInPlay(log)) {
      add({ kind: "move", ...anyOf(legalMoves(match.game, turnOf(match.game) as number)) });
    }
  }
  return events;
}

const codeOf = (id: number): string => String(id).padStart(6, "0");

/** Stores each table many times over, straight into a database that the server has made. Returns each one's first id. */
function fill(path: string, tables: { events: string[]; copies: number }[]): number[] {
  const db = new Database(path);
  db.exec("pragma synchronous = off; begin; create temp table model (number integer primary key, event text)");
  const addEvent = db.prepare("insert into model values (?, ?)");
  const addTable = db.prepare("insert into game_tables (id, code, long_code, dealt) values (?, ?, ?, 1)");
  const copy = db.prepare(`insert into game_entries select ?, number, ${Date.now()}, event from model`);
  let id = 1;
  const firstIds = tables.map(({ events, copies }) => {
    db.exec("delete from model");
    for (const row of events.entries()) addEvent.run(row);
    for (let made = 0; made < copies; made++, id++) {
      addTable.run([id, codeOf(id), newCode(codeOf(id))]);
      copy.run([id]);
    }
    db.exec("commit; begin");
    return id - copies;
  });
  db.exec("commit; pragma synchronous = full; pragma wal_checkpoint(truncate)");
  db.close();
  return firstIds;
}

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
    const finished = Array.from({ length: DISTINCT }, () => ({ events: playedTable(1), copies: STORED / DISTINCT }));
    const firstIds = fill(paths[1], [...long, ...finished]);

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
