// Three devices and a real store, under every order of playing, deleting, importing, syncing and restoring.
import fc from "fast-check";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { oneFact, plainProgress } from "../../src/progress/progress.ts";
import { openDatabase, Store, SyncStore } from "../../src/server/store/index.ts";
import { LONG, sized } from "../sizes.ts";
import { Device } from "./devices.ts";
import { tempDatabase } from "./harness.ts";

const TABLES = ["sync_copies", "sync_revisions", "sync_items"];
const ACTS = [
  "play",
  "play",
  "solve",
  "sync",
  "sync",
  "sync",
  "lose-reply",
  "delete",
  "erase",
  "import",
  "back-up",
  "restore",
];
const steps = fc.array(fc.record({ act: fc.constantFrom(...ACTS), who: fc.nat(2), pick: fc.nat(99) }), {
  minLength: 5,
  maxLength: 40,
  size: "max",
});

const ladderGame = (at) => oneFact("ladder", `d${at}`, { at, rung: "goat", won: true });
const review = (at) => oneFact("reviews", `g${at}`, { at, accuracy: 50, mistakes: [] });

test(
  "every device ends with all that was played or imported since it was last removed, and no more",
  LONG,
  async () => {
    const logger = pino({ level: "silent" });
    const { db } = await openDatabase(tempDatabase(), logger);
    const store = new Store(db, logger);
    onTestFinished(() => store.close());
    const copies = new SyncStore(db, store.health);
    let players = 0;

    async function run(all) {
      const id = `player${players++}`;
      await db.insertInto("players").values({ id, kind: "guest", name: "", portrait: "owl", created_at: 0 }).execute();
      const send = ({ cursor, items, choice }) => copies.exchange(id, cursor, new Map(items), choice);
      const devices = [0, 1, 2].map(() => new Device(send));
      const rowsNow = () =>
        Promise.all(TABLES.map((name) => db.selectFrom(name).selectAll().where("player_id", "=", id).execute()));
      let backup = await rowsNow();
      /** What should be left, worked out from the order in which things really happened. */
      const expected = { games: new Set(), ladder: new Set(), reviews: new Set(), solved: new Set() };
      const played = [];

      for (const [index, { act, who, pick }] of all.entries()) {
        const [device, now] = [devices[who], index + 1];
        const keep = (at, importedAt) => {
          device.add([[`game/g${at}`, { at: importedAt ?? 0, text: "{}" }]]);
          for (const fact of [ladderGame(at), review(at)]) device.note(fact, importedAt);
          expected.games.add(`g${at}`);
          expected.reviews.add(`g${at}`);
          expected.ladder.add(`d${at}`);
        };
        if (act === "play") keep(played[played.push(now) - 1]);
        else if (act === "import" && played.length > 0) keep(played[pick % played.length], now);
        else if (act === "solve") {
          // Devices meet on the same puzzles, but not across an erasure, which takes a fact by its first date.
          const puzzle = `p${pick % 3}-${all.slice(0, index).filter((step) => step.act === "erase").length}`;
          device.note(oneFact("puzzles", puzzle, { at: now, solved: true, firstTry: pick > 50, difficulty: 1 }));
          expected.solved.add(puzzle);
        } else if (act === "delete" && device.gameIds.length > 0) {
          const game = device.gameIds[pick % device.gameIds.length];
          device.deleteGame(game, now);
          for (const kept of [expected.games, expected.reviews]) kept.delete(game);
        } else if (act === "erase") {
          device.erase(now);
          for (const kept of [expected.ladder, expected.reviews, expected.solved]) kept.clear();
        } else if (act === "sync") await device.sync();
        else if (act === "lose-reply") {
          let replies = pick % 2;
          const lossy = (request) => send(request).then((reply) => (replies-- > 0 ? reply : Promise.reject("lost")));
          await device.sync(lossy).catch((error) => expect(error).toBe("lost"));
        } else if (act === "back-up") backup = await rowsNow();
        else if (act === "restore") {
          await db.deleteFrom("sync_copies").where("player_id", "=", id).execute();
          for (const [table, rows] of backup.entries()) {
            if (rows.length > 0) await db.insertInto(TABLES[table]).values(rows).execute();
          }
          // A real restore takes time, which is what keeps a lost revision from being used again.
          const lost = Math.max(...devices.map(({ state }) => state.cursor.latest));
          while (Date.now() <= lost) await new Promise(setImmediate);
        }
      }

      const newcomer = new Device(send);
      for (const device of [...devices, ...devices, newcomer]) await device.sync();
      for (const { gameIds, progress, unsaved } of [...devices, newcomer]) {
        const { ladder, reviews, puzzles } = progress;
        const [games, solved] = [new Set(gameIds), new Set(puzzles.keys())];
        expect({ games, ladder: new Set(ladder.keys()), reviews: new Set(reviews.keys()), solved }).toEqual(expected);
        expect(plainProgress(progress)).toEqual(plainProgress(newcomer.progress));
        expect(unsaved).toEqual([]);
      }
      const [[copy], , items] = await rowsNow();
      expect(Number(copy?.bytes ?? 0)).toBe(
        items.reduce((sum, row) => sum + row.key.length + row.value.length + 100, 0),
      );
      expect(items.map(({ key }) => key).sort()).toEqual([...newcomer.items.keys()].sort());
    }
    await fc.assert(fc.asyncProperty(steps, run), { seed: 26, numRuns: Number(process.env.RUNS ?? sized(40, 200)) });
  },
);
