// `detonator backup` and `detonator restore`.
import { createWriteStream, existsSync, openSync, renameSync, rmSync } from "node:fs";
import { DetonatorError } from "../../rules/errors.ts";
import { StartupError } from "../../server/startup-error.ts";
import {
  checkBackup,
  type Header,
  type OnProgress,
  readOrigin,
  relationTo,
  restoreBackup,
  showLocation,
  writeBackup,
} from "../../server/store/index.ts";
import { causeOf } from "../files/disk.ts";
import { t } from "../language/languages.ts";
import { printable } from "../terminal/printable.ts";
import { type ProgressLine, progressLine } from "../terminal/progress-line.ts";
import { describeMigration, inOwnWords, locateDatabase } from "./database.ts";

interface Options {
  database?: string;
}

/** An earlier backup of the same database is replaced, but only once the new one is whole. */
export async function backup(file: string, options: Options): Promise<void> {
  const database = locateDatabase(options.database);
  if (existsSync(file)) await checkReplaceable(file, database);
  const cannotWrite = (error: unknown): DetonatorError =>
    new DetonatorError("cannot-write", t.backup.cannotWrite(file, causeOf(error)));
  const draft = `${file}.${process.pid}.tmp`;
  let fd: number;
  try {
    // It holds the cards of games under way, and the server's keys.
    fd = openSync(draft, "wx", 0o600);
  } catch (error) {
    throw cannotWrite(error);
  }
  process.on("exit", () => rmSync(draft, { force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  const output = createWriteStream(draft, { fd, flush: true });
  const { show, end } = progressLine();
  const header = await writeBackup(database, output, progressOn(show))
    .finally(end)
    .catch((error) => {
      if (output.errored && !(output.errored instanceof StartupError)) throw cannotWrite(output.errored);
      return inOwnWords(error);
    });
  renameSync(draft, file);
  console.log(printable(t.backup.saved(showLocation(database), file, contentsOf(header))));
}

async function checkReplaceable(file: string, database: string): Promise<void> {
  const origin = await readOrigin(file).catch((error) => {
    throw new DetonatorError("file-exists", t.backup.wouldReplace(file, faultOfFile(error)));
  });
  const relation = await relationTo(origin, database).catch(inOwnWords);
  if (relation === "same") return;
  const explain = relation === "other" ? t.backup.otherDatabase : t.backup.olderCopy;
  throw new DetonatorError("file-exists", explain(file, showLocation(database)));
}

export async function restore(file: string, options: Options): Promise<void> {
  const database = locateDatabase(options.database);
  const header = await checkBackup(file).catch((error) => {
    throw new DetonatorError("bad-backup", t.backup.cannotRestore(file, faultOfFile(error)));
  });
  const { show, end } = progressLine();
  await restoreBackup(file, header, database, progressOn(show), (migration) => {
    end();
    console.error(describeMigration(migration));
  })
    .finally(end)
    .catch(inOwnWords);
  console.log(printable(t.backup.restored(header.at, showLocation(database), contentsOf(header))));
}

const faultOfFile = (error: unknown): string =>
  error instanceof StartupError ? error.inWords(t.startup) : causeOf(error);

const progressOn =
  (show: ProgressLine["show"]): OnProgress =>
  (done, rows) =>
    show(() => t.backup.progress(Math.floor((100 * done) / rows)));

function contentsOf({ tables }: Header): string {
  const rows = (table: string): number => tables.find(({ name }) => name === table)?.rows ?? 0;
  return t.backup.contents(rows("game_tables"), rows("players"), rows("clubs"));
}
