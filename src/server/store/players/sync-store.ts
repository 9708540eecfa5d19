// Each player's copy of their progress and past games. Nothing else on the server reads it, so no club trusts it.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type Kysely, type Selectable, sql } from "kysely";
import type { Dated } from "../../../progress/facts.ts";
import { batches } from "../../../protocol/limits.ts";
import {
  fingerprintOf,
  type Items,
  isGameKey,
  isRemoval,
  keysNeededFor,
  mergeItems,
  SECTIONS,
  type Section,
  sectionOf,
} from "../../../sync/items.ts";
import type { Choice, Cursor, SyncReply } from "../../../sync/messages.ts";
import type { Health } from "../health.ts";
import type { Schema } from "../schema.ts";
import { overRows } from "../values.ts";

type Copy = Selectable<Schema["sync_copies"]>;
type Page = Pick<SyncReply & { status: "ok" }, "cursor" | "items" | "more">;
type Refusal = Pick<SyncReply & { status: "ok" }, "refused" | "full">;

/** In bytes as stored, for one player's copy and for all of them. A game with its results takes about 1,300. */
const USUAL_LIMITS = { player: 100_000_000, server: 1_000_000_000 };
export type SyncLimits = Partial<typeof USUAL_LIMITS>;

/** A page runs on to the end of a revision, which is at most one request's worth. */
const PAGE_ITEMS: Record<Section, number> = { progress: 10_000, games: 200 };
/** A device that is further behind than this compares everything again, which is only slower. */
const REVISIONS_KEPT = 5000;
/** What a row costs beside its key and its value. */
const ROW_BYTES = 100;
const ROWS_A_STATEMENT = 100;
const TOTAL_LIFE = 60_000;
const DAY = 86_400_000;

const encode = (key: string, item: Dated): string =>
  isGameKey(key) ? deflateRawSync(JSON.stringify(item)).toString("base64") : JSON.stringify(item);

const decode = ({ key, value }: { key: string; value: string }): [string, Dated] => [
  key,
  JSON.parse(isGameKey(key) ? inflateRawSync(Buffer.from(value, "base64")).toString() : value),
];

const sizeOf = (rows: { key: string; value: string }[]): number =>
  rows.reduce((sum, { key, value }) => sum + key.length + value.length + ROW_BYTES, 0);

const putItems = overRows(
  "changed",
  { player_id: "text", key: "text", section: "text", revision: "bigint", value: "text" },
  // SQLite needs the `where` to tell `on conflict` from a join.
  `insert into sync_items (player_id, key, section, revision, value) select * from changed where true
    on conflict (player_id, key) do update set revision = excluded.revision, value = excluded.value`,
);

const choiceOf = (copy: Copy | undefined): Choice => ({ on: copy?.is_on !== 0, at: Number(copy?.chosen_at ?? 0) });

/** Every method rejects with "unavailable" when the database fails. */
export class SyncStore {
  /** The size of all copies. It is counted afresh now and then, which takes in other nodes' writes and deleted players. */
  #total = { bytes: 0, until: Number.NEGATIVE_INFINITY };
  readonly #db: Kysely<Schema>;
  readonly #health: Health;
  readonly #limits: typeof USUAL_LIMITS;

  constructor(db: Kysely<Schema>, health: Health, limits?: SyncLimits) {
    this.#db = db;
    this.#health = health;
    this.#limits = { ...USUAL_LIMITS, ...limits };
  }

  /** Stores a device's choice and its items, and gives it the next page of what it lacks. */
  exchange(playerId: string, cursor: Cursor, items: Items, wanted?: Choice): Promise<SyncReply> {
    return this.#health.guard(this.#exchange(playerId, cursor, items, wanted));
  }

  async exists(playerId: string): Promise<boolean> {
    const query = itemsOf(this.#db, playerId).select("key").limit(1);
    return (await this.#health.guard(query.executeTakeFirst())) !== undefined;
  }

  /** Deletes the copies of guests that are empty, or have not been used since a time. A guest's one device keeps its own choice. */
  async expire(usedBefore: number): Promise<void> {
    const query = this.#db
      .deleteFrom("sync_copies")
      .where((copy) => copy.or([copy("used_at", "<", usedBefore), copy("bytes", "=", 0)]))
      .where(sql<boolean>`exists (select 1 from players where id = player_id and kind <> 'profile')`);
    await this.#health.guard(query.execute());
  }

  async #exchange(playerId: string, cursor: Cursor, items: Items, wanted?: Choice): Promise<SyncReply> {
    const db = this.#db;
    let copy = await db.selectFrom("sync_copies").selectAll().where("player_id", "=", playerId).executeTakeFirst();
    const isChosen = wanted !== undefined && wanted.at > choiceOf(copy).at;
    if (isChosen) copy = await db.transaction().execute((db) => choose(db, playerId, wanted));
    else if (copy && Number(copy.used_at) < Date.now() - DAY) await lockCopy(db, playerId);

    const choice = choiceOf(copy);
    if (!choice.on) return { status: "off", choice };
    if (cursor.latest !== Number(copy?.revision ?? 0) && !(await hasRevision(db, playerId, cursor.latest))) {
      return { status: "start-again" };
    }
    let refusal: Refusal = { refused: [] };
    if (items.size > 0) {
      await this.#countTotal();
      [copy, refusal] = await db.transaction().execute((db) => this.#write(db, playerId, items));
    }
    const page = await readPage(db, playerId, cursor, Number(copy?.revision ?? 0));
    // The device has these already.
    const isEcho = ([key, item]: [string, Dated]): boolean =>
      items.has(key) && fingerprintOf(key, item) === fingerprintOf(key, items.get(key) as Dated);
    return { status: "ok", choice, ...refusal, ...page, items: page.items.filter((entry) => !isEcho(entry)) };
  }

  async #countTotal(): Promise<void> {
    if (performance.now() < this.#total.until) return;
    const query = this.#db.selectFrom("sync_copies").select(({ fn }) => fn.sum("bytes").as("bytes"));
    const bytes = Number((await query.executeTakeFirstOrThrow()).bytes);
    this.#total = { bytes, until: performance.now() + TOTAL_LIFE };
  }

  async #write(db: Kysely<Schema>, playerId: string, items: Items): Promise<[Copy, Refusal]> {
    const copy = await lockCopy(db, playerId);
    // Another device has turned it off since this request began.
    if (!copy.is_on) return [copy, { refused: [...items.keys()] }];
    const stored = await readNeeded(db, playerId, items);
    let changes = changesTo(stored, items);
    const used = { player: Number(copy.bytes), server: this.#total.bytes };
    const isOver = (limit: keyof typeof used): boolean => used[limit] + changes.growth > this.#limits[limit];
    const full = changes.growth > 0 ? (["player", "server"] as const).find(isOver) : undefined;
    const refusal: Refusal = { refused: [], full };
    if (full) {
      // Removals must still get through, but one that frees nothing would let a copy grow without limit.
      const removals = new Map([...items].filter(([key, item]) => isRemoval(key, item)));
      changes = changesTo(stored, removals);
      const isTaken = changes.growth <= 0;
      refusal.refused = [...items.keys()].filter((key) => !(isTaken && removals.has(key)));
      if (!isTaken) return [copy, refusal];
    }
    if (changes.put.length + changes.dropped.length === 0) return [copy, refusal];

    // It is the time, so that a revision which a restore has lost is never used again.
    const revision = Math.max(Date.now(), Number(copy.revision) + 1);
    for (const rows of batches(changes.put, ROWS_A_STATEMENT)) {
      await putItems(
        db,
        rows.map(({ key, value }) => [playerId, key, sectionOf(key), revision, value]),
      );
    }
    for (const keys of batches(changes.dropped, ROWS_A_STATEMENT)) {
      await db.deleteFrom("sync_items").where("player_id", "=", playerId).where("key", "in", keys).execute();
    }
    await addRevision(db, playerId, revision);
    const change = { revision, bytes: Number(copy.bytes) + changes.growth };
    await db.updateTable("sync_copies").set(change).where("player_id", "=", playerId).execute();
    this.#total.bytes += changes.growth;
    return [{ ...copy, ...change }, refusal];
  }
}

/** Makes the copy if there is none, and notes that it is in use. Inside a transaction, that locks it. */
function lockCopy(db: Kysely<Schema>, playerId: string): Promise<Copy> {
  const used = { used_at: Date.now() };
  return db
    .insertInto("sync_copies")
    .values({ player_id: playerId, is_on: 1, chosen_at: 0, revision: 0, bytes: 0, ...used })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet(used))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Turning a copy off deletes all but the choice itself, which the player's other devices have yet to hear of. */
async function choose(db: Kysely<Schema>, playerId: string, { on, at }: Choice): Promise<Copy> {
  const copy = await lockCopy(db, playerId);
  if (at <= Number(copy.chosen_at)) return copy;
  for (const table of on ? [] : (["sync_items", "sync_revisions"] as const)) {
    await db.deleteFrom(table).where("player_id", "=", playerId).execute();
  }
  const change = { is_on: Number(on), chosen_at: at, ...(!on && { revision: 0, bytes: 0 }) };
  await db.updateTable("sync_copies").set(change).where("player_id", "=", playerId).execute();
  return { ...copy, ...change };
}

const revisionsOf = (db: Kysely<Schema>, playerId: string) =>
  db.selectFrom("sync_revisions").select("revision").where("player_id", "=", playerId);

const hasRevision = async (db: Kysely<Schema>, playerId: string, revision: number): Promise<boolean> =>
  revision === 0 || (await revisionsOf(db, playerId).where("revision", "=", revision).executeTakeFirst()) !== undefined;

async function addRevision(db: Kysely<Schema>, playerId: string, revision: number): Promise<void> {
  await db.insertInto("sync_revisions").values({ player_id: playerId, revision }).execute();
  const tooOld = revisionsOf(db, playerId).orderBy("revision", "desc").limit(1).offset(REVISIONS_KEPT);
  await db.deleteFrom("sync_revisions").where("player_id", "=", playerId).where("revision", "<=", tooOld).execute();
}

const itemsOf = (db: Kysely<Schema>, playerId: string) => db.selectFrom("sync_items").where("player_id", "=", playerId);

/** The stored values that merging these items depends on, by key. */
async function readNeeded(db: Kysely<Schema>, playerId: string, items: Items): Promise<Map<string, string>> {
  const { keys, allProgress } = keysNeededFor(items);
  const query = itemsOf(db, playerId).select(["key", "value"]);
  const rows = allProgress ? await query.where("section", "=", "progress").execute() : [];
  for (const some of batches(keys, ROWS_A_STATEMENT)) rows.push(...(await query.where("key", "in", some).execute()));
  return new Map(rows.map(({ key, value }) => [key, value]));
}

interface Changes {
  put: { key: string; value: string }[];
  dropped: string[];
  /** In bytes. */
  growth: number;
}

function changesTo(stored: Map<string, string>, items: Items): Changes {
  const known: Items = new Map([...stored].map(([key, value]) => decode({ key, value })));
  const merged = mergeItems(known, items);
  const put = [...merged]
    .filter(
      ([key, item]) => !known.has(key) || fingerprintOf(key, item) !== fingerprintOf(key, known.get(key) as Dated),
    )
    .map(([key, item]) => ({ key, value: encode(key, item) }));
  const dropped = [...known.keys()].filter((key) => !merged.has(key));
  const replaced = [...put.map(({ key }) => key), ...dropped].filter((key) => stored.has(key));
  const freed = sizeOf(replaced.map((key) => ({ key, value: stored.get(key) as string })));
  return { put, dropped, growth: sizeOf(put) - freed };
}

/** An item that changes meanwhile gets a revision past `latest`, so it is read next time. */
async function readPage(db: Kysely<Schema>, playerId: string, from: Cursor, latest: number): Promise<Page> {
  const page: Page = { cursor: { ...from, latest }, items: [], more: false };
  for (const section of SECTIONS) {
    if (from[section] >= latest) continue;
    const unread = itemsOf(db, playerId).where("section", "=", section).where("revision", ">", from[section]);
    // Much progress travels alone, so that it can be shown without waiting for the games.
    if (page.more || page.items.length > PAGE_ITEMS.games) return { ...page, more: true };
    const last = await unread
      .select("revision")
      .orderBy("revision")
      .limit(1)
      .offset(PAGE_ITEMS[section])
      .executeTakeFirst();
    const end = Math.min(Number(last?.revision ?? latest), latest);
    const rows = await unread.select(["key", "value"]).where("revision", "<=", end).execute();
    page.items = page.items.concat(rows.map(decode));
    page.cursor[section] = end;
    page.more = end < latest;
  }
  return page;
}
