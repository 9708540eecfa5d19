// Databases that have kept many games.
import Database from "libsql";
import { legalMoves, turnOf } from "../../src/index.ts";
import { newCode } from "../../src/protocol/codes.ts";
import { hashText, secureSeed } from "../../src/rules/random.ts";
import { formatEvent, type RoomEvent } from "../../src/server/log/entries.ts";
import { applyEntry, EMPTY_ROOM, matchInPlay } from "../../src/server/log/state.ts";
import { dealEvent, openEvent, sitEvent } from "../../src/server/room/lobby.ts";
import { anyOf, SEATS } from "./contender.ts";

export const TOKEN = secureSeed();
export const DISTINCT = 100;

/** The stored events of a table at which four people played some games at random. */
export function playedTable(games: number): string[] {
  const events: string[] = [];
  let log = EMPTY_ROOM;
  const add = (event: RoomEvent | null): void => {
    events.push(formatEvent(event as RoomEvent));
    log = applyEntry(log, { event: event as RoomEvent, at: 0 });
  };
  add(openEvent(hashText(TOKEN), "Host", { seats: SEATS }));
  for (let seat = 1; seat < SEATS; seat++) add(sitEvent(log, hashText(secureSeed()), "Guest"));
  for (let round = 0; round < games; round++) {
    for (let seat = 0; seat < SEATS; seat++) add({ kind: "share", seat, share: secureSeed() });
    add(dealEvent(log, "lot"));
    for (let match = matchInPlay(log); match; match = matchInPlay(log)) {
      add({ kind: "move", ...anyOf(legalMoves(match.game, turnOf(match.game) as number)) });
    }
  }
  return events;
}

export const codeOf = (id: number): string => String(id).padStart(6, "0");

/** Stores each table many times over, straight into a database that the server has made. Returns each one's first id. */
export function fill(path: string, tables: { events: string[]; copies: number }[]): number[] {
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

/** What to `fill` a database with, for so many tables of one game each. */
export const finishedTables = (games: number): { events: string[]; copies: number }[] =>
  Array.from({ length: DISTINCT }, () => ({ events: playedTable(1), copies: games / DISTINCT }));
