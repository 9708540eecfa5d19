// The transaction that takes a person's name out of all that is stored of one table.
import type { Kysely } from "kysely";
import { formatEvent, parseEntry } from "../../log/entries.ts";
import { Eraser } from "../../log/erasing.ts";
import type { Schema } from "../schema.ts";

/** Returns whether the name was found. */
export async function eraseName(db: Kysely<Schema>, tableId: number, holders: ReadonlySet<string>): Promise<boolean> {
  const read = async (from: "game_entries" | "stray_entries") => {
    const rows = await db.selectFrom(from).selectAll().where("table_id", "=", tableId).orderBy("number").execute();
    return rows.map((row) => ({ ...parseEntry(row), number: row.number, text: row.event }));
  };
  const [entries, strays] = [await read("game_entries"), await read("stray_entries")];
  const eraser = new Eraser(
    holders,
    [...entries, ...strays].map(({ event }) => event),
  );
  const { events, games } = eraser.log(entries);
  const rewrites = [
    ...entries.map((entry, index) => ({ from: "game_entries" as const, entry, event: events[index] })),
    ...strays.map((entry) => ({ from: "stray_entries" as const, entry, event: eraser.event(entry.event, null) })),
  ].filter(({ entry, event }) => event !== entry.event && formatEvent(event) !== formatEvent(entry.event));
  for (const { from, entry, event } of rewrites) {
    await db
      .updateTable(from)
      .set({ event: formatEvent(event) })
      .where("table_id", "=", tableId)
      .where("number", "=", entry.number)
      .where("event", "=", entry.text)
      .execute();
  }

  let found = rewrites.length > 0;
  const stored = await db.selectFrom("games").select(["entry", "record"]).where("table_id", "=", tableId).execute();
  for (const { entry, record: text } of stored) {
    const replayed = games.find((game) => game.entry === entry);
    const record: { players: string[] } = JSON.parse(text);
    const names = record.players.map((name, seat) => replayed?.players[seat].name ?? eraser.name(name));
    const seats = [...names.keys()].filter((seat) => names[seat] !== record.players[seat]);
    if (seats.length > 0) await renameInGame(db, tableId, entry, { ...record, players: names }, seats);
    found ||= seats.length > 0;
  }
  return found;
}

/** The game keeps its id, by which others' devices know that they have it already. */
async function renameInGame(
  db: Kysely<Schema>,
  tableId: number,
  entry: number,
  record: { players: string[] },
  seats: number[],
): Promise<void> {
  await db
    .updateTable("games")
    .set({ record: JSON.stringify(record) })
    .where("table_id", "=", tableId)
    .where("entry", "=", entry)
    .execute();
  for (const seat of seats) {
    await db
      .updateTable("game_players")
      .set({ name: record.players[seat] })
      .where("table_id", "=", tableId)
      .where("entry", "=", entry)
      .where("seat", "=", seat)
      .execute();
  }
}
