import { createHash } from "node:crypto";
import { Kysely } from "kysely";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { applyClubEntry, EMPTY_CLUB } from "../../src/club/state.ts";
import { formatSnapshot, loadClub, readEntries, SNAPSHOT_VERSION } from "../../src/server/store/clubs/snapshots.ts";
import { ClubStore, openDatabase } from "../../src/server/store/index.ts";
import { sqliteDialect } from "../../src/server/store/sqlite.ts";
import { copyOf } from "./backups.ts";
import { tempDatabase } from "./harness.ts";

const ID = "c".repeat(16);

async function open(path) {
  const { db } = await openDatabase(path, pino({ enabled: false }));
  onTestFinished(() => db.destroy());
  return db;
}

const storedSnapshot = async (db) => (await db.selectFrom("club_snapshots").selectAll().executeTakeFirst()).state;
const setSnapshot = (db, state) => db.updateTable("club_snapshots").set({ state }).execute();

/** A club of Ada and Zebedee whose log takes more than one page to read. */
async function longClub() {
  const path = tempDatabase();
  const db = await open(path);
  const store = new ClubStore(db, { guard: (query) => query, recovered() {} });
  const club = { path, db, state: EMPTY_CLUB };
  club.commit = async (event) => {
    const [before, entry] = [club.state, { event, at: 1000 + club.state.length }];
    club.state = applyClubEntry(before, entry);
    await store.append({ before, entry, after: club.state, tables: [] });
  };
  await club.commit({ kind: "found", id: ID, name: "Thursdays", code: "CODE", open: false });
  for (const [id, name] of Object.entries({ a: "Ada", z: "Zebedee" })) {
    await club.commit({ kind: "join", profile: { id, name, portrait: "frog" } });
  }
  const names = Array.from({ length: 600 }, (_, each) => ({
    event: { kind: "name", name: `${each}` },
    at: 2000 + each,
  }));
  const rows = names.map(({ event, at }, each) => ({
    club_id: ID,
    number: 3 + each,
    at,
    event: JSON.stringify(event),
  }));
  await db.insertInto("club_entries").values(rows).execute();
  club.state = names.reduce(applyClubEntry, club.state);
  await db
    .insertInto("club_snapshots")
    .values({ club_id: ID, state: formatSnapshot(club.state) })
    .execute();
  return club;
}

const ERASURE = { kind: "depart", id: "z", status: "erased" };

test("a snapshot of this version is used in place of the entries before it", async () => {
  const { db, state } = await longClub();
  await setSnapshot(db, formatSnapshot({ ...state, name: "Cached" }));
  expect((await loadClub(db, ID)).name).toBe("Cached");
});

test.each([
  ["from before snapshots had versions", (club) => club],
  ["of another version", (club) => ({ version: SNAPSHOT_VERSION + 1, club })],
])("a snapshot %s is rebuilt from the log, with no erased name", async (_, stored) => {
  const club = await longClub();
  await club.commit(ERASURE);
  const { db, state } = club;
  await setSnapshot(db, JSON.stringify(stored({ ...state, name: "Cached" })));
  expect(await loadClub(db, ID)).toEqual(state);
  expect(JSON.parse(await storedSnapshot(db))).toEqual(JSON.parse(formatSnapshot(state)));
  expect(await storedSnapshot(db)).not.toContain("Zebedee");
});

test("a rebuild does not bring back a name that was erased while it ran", async () => {
  const club = await longClub();
  await setSnapshot(club.db, "{}");
  const otherNode = new Kysely({ dialect: sqliteDialect(club.path) });
  onTestFinished(() => otherNode.destroy());
  const erasingAfterLastPage = otherNode.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (result.rows.at(-1)?.at === club.state.changedAt) await club.commit(ERASURE);
      return result;
    },
  });
  expect(JSON.stringify(await loadClub(erasingAfterLastPage, ID))).toContain("Zebedee");
  expect(await storedSnapshot(club.db)).not.toContain("Zebedee");
});

test("the snapshot's version stands for what a stored log adds up to", async () => {
  const db = await open(copyOf("server-v5.db"));
  const { id } = await db.selectFrom("clubs").select("id").orderBy("id").executeTakeFirstOrThrow();
  // The upgrade adds an entry with today's date.
  const entries = (await readEntries(db, id, 0)).filter(({ event }) => event.kind !== "organiser-seen");
  const club = entries.reduce(applyClubEntry, EMPTY_CLUB);
  const fold = createHash("sha256").update(JSON.stringify(club)).digest("hex").slice(0, 8);
  const advice = "ClubState or its fold has changed. Raise SNAPSHOT_VERSION, and put the new pair here.";
  expect({ version: SNAPSHOT_VERSION, fold }, advice).toEqual({ version: 4, fold: "24b357a2" });
});
