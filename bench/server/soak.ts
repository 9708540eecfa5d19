// Whether a server's memory stays flat through half an hour of tables, clubs and broken connections.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serveArguments } from "../../test/server/process.ts";
import { startRelay } from "../../test/server/relay.ts";
import { figure, printTable } from "../measure.ts";
import { anyOf, inTempFolder, spawnGauged } from "./contender.ts";
import { clubNights, done, friendlyGame } from "./soak-players.ts";

const MINUTES = Number(process.env.MINUTES ?? 30);
const SAMPLES = 10;
const TABLES = 30;
const PASSING_CLUBS = 3;
const CUT_EVERY_MS = 250;

export async function run(): Promise<void> {
  await inTempFolder(async (folder) => {
    const server = await spawnGauged(serveArguments(join(folder, "server.db"), ["--no-rate-limit", "--quick-bots"]));
    const relay = await startRelay(Number(new URL(server.url).port));
    const { url } = relay;
    const failures: Record<string, number> = {};
    async function repeat(job: () => Promise<void>): Promise<never> {
      for (;;) {
        await job().catch(({ code, message }) => {
          failures[code ?? message] = (failures[code ?? message] ?? 0) + 1;
          return sleep(1000);
        });
      }
    }
    for (let each = 0; each < TABLES; each++) void repeat(() => friendlyGame(url));
    for (let each = 0; each <= PASSING_CLUBS; each++) void repeat(() => clubNights(url, () => each === 0));
    let cuts = 0;
    setInterval(() => {
      relay.cut((links) => (links.length > 0 ? [anyOf(links)] : []));
      relay.heard = relay.requests = "";
      cuts++;
    }, CUT_EVERY_MS);

    const rows = [["Minute", "Tables", "Nights", "Moves", "Reconnections", "Heap, MB", "Resident, MB"]];
    for (let sample = 1; sample <= SAMPLES; sample++) {
      await sleep((MINUTES * 60_000) / SAMPLES);
      const { heap, resident } = await server.memory();
      const counts = [done.tables, done.nights, done.moves, cuts + done.returns];
      rows.push([(sample * MINUTES) / SAMPLES, ...counts, heap, resident].map(figure));
      console.error(rows[sample].join("\t"));
    }
    await server.stop();
    printTable(rows);
    console.log(`
Method: the built server on SQLite, with ${TABLES} tables and ${PASSING_CLUBS + 1} clubs at a time. One club lasts throughout, and all else is
replaced as it ends. A connection is cut every ${CUT_EVERY_MS} ms. The heap is read after a full collection.
Tables and clubs that gave up, by cause: ${JSON.stringify(failures)}.`);
  });
  // The players would go on trying for ever.
  process.exit();
}
