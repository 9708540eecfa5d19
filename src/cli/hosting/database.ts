// What the host's commands share: where the database and its backups are, and the wording of its faults.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { DetonatorError } from "../../rules/errors.ts";
import { StartupError } from "../../server/startup-error.ts";
import { isPostgres, type Migration } from "../../server/store/index.ts";
import { unquote } from "../flags.ts";
import { t } from "../language/languages.ts";

const WINDOWS_DRIVE = /^([\\/]{2}[?.][\\/])?[a-z]:/i;

/** SQLite would make a file of any of these, and the server would then print its name, with any password in it. */
const NOT_A_PATH = [
  // An address: mysql://host, file:games.db, user:password@host, psql 'postgres://host'.
  /^[^/\\]*:|:\/\/|:.*@/,
  // A connection string: host=localhost password=secret.
  /(^|[\s;?&])(host|server|dbname|password|pwd)\s*=/i,
  // A quote that is never closed, or a variable that nothing has expanded.
  /^["'`“‘$]|^%\w+%/,
];

const isPath = (value: string): boolean =>
  !NOT_A_PATH.some((pattern) => pattern.test(value.replace(WINDOWS_DRIVE, "")));
const fullPath = (path: string): string => resolve(path.replace(/^~(?=[/\\])/, homedir));

/** Reads `--database` or DATABASE_URL, and gives a file's full path or a PostgreSQL address that pg can read. */
export function locateDatabase(given = ""): string {
  const value = unquote(given);
  if (!value) return join(envPaths("detonator", { suffix: "" }).data, "server.db");

  // Earlier releases took quotes, spaces and the like as part of a file's name, and that file has the host's games.
  if (existsSync(given)) {
    if (isPath(value)) return resolve(given);
    throw new DetonatorError("usage", t.serve.misreadDatabase(resolve(/^[^:=]*/.exec(given)?.[0] ?? "")));
  }
  if (isPath(value)) return fullPath(value);
  if (isPostgres(value)) {
    cleanPostgresVariables();
    return encodeAddress(value);
  }
  throw new DetonatorError("usage", t.serve.badDatabase(/^([a-z][\w+.-]+):\/\//i.exec(value)?.[1]));
}

/** Reads `--backups` or BACKUPS, and gives the full path of the folder for daily backups, unless there are to be none. */
export function locateBackups(database: string, given = ""): string | undefined {
  if (/^(off|no|none|false|0)$/i.test(given)) return undefined;
  const isOn = /^(on|yes|true|1)$/i.test(given);
  if (given && !isOn && isPath(given)) return fullPath(given);
  // PostgreSQL has no folder of ours to keep them beside.
  if (isOn ? isPostgres(database) : given) throw new DetonatorError("usage", t.serve.badBackups);
  return isPostgres(database) ? undefined : `${database}-backups`;
}

/** pg reads these for itself. Quotes and spaces may be a real part of a password, but a line ending is not. */
function cleanPostgresVariables(): void {
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (/^PG[A-Z_]+$/.test(name)) process.env[name] = name === "PGPASSWORD" ? value.replace(/\r$/, "") : unquote(value);
  }
}

/** The parameters whose values may hold an @, which is then not the @ that ends the password. */
const PARAMETER = /[?&](user|password|host|dbname|options|\w*application_name|ssl\w*)=/;

/** Percent-encodes what people leave unencoded, such as # in a password. It never guesses which part is the host. */
function encodeAddress(address: string): string {
  const body = address.slice(address.indexOf("//") + 2);
  const at = body.split(PARAMETER)[0].lastIndexOf("@");
  const login = body.slice(0, Math.max(at, 0));
  const rest = body.slice(at + 1).replace(/[# ]|%(?![\da-f]{2})/gi, encodeURIComponent);
  const isHost = (text: string): boolean => URL.canParse(`postgres://${text.replaceAll("#", "%23")}`);

  // In ann:12/x@db, the host could be either ann or db.
  const ambiguous = /[/?]/.test(login) && isHost(login);
  if (ambiguous || !isHost(rest)) throw new DetonatorError("usage", t.serve.badPostgresAddress);
  if (!login) return `postgres://${rest}`;
  const userAndPassword = login.split(/:(.*)/s, 2);
  return `postgres://${userAndPassword.map(encodeOnce).join(":")}@${rest}`;
}

function encodeOnce(text: string): string {
  try {
    return encodeURIComponent(decodeURIComponent(text));
  } catch {
    // It is not valid percent-encoding, so each % in it stands for itself.
    return encodeURIComponent(text);
  }
}

export const describeMigration = ({ from, to, copy }: Migration): string =>
  [t.serve.migrating(from, to), ...(copy ? [t.serve.copyKept(copy)] : [])].join("\n");

/** Throws the error again, in the reader's language if it is one of the server's. */
export function inOwnWords(error: unknown): never {
  throw error instanceof StartupError ? new DetonatorError(error.code, error.inWords(t.startup)) : error;
}
