// What the host's commands share: where the database is, and the wording of its faults.
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { DetonatorError } from "../../rules/errors.ts";
import { StartupError } from "../../server/startup-error.ts";
import { isPostgres } from "../../server/store/index.ts";
import { t } from "../language/languages.ts";

export function locateDatabase(given: string | undefined): string {
  if (!given) return join(envPaths("detonator", { suffix: "" }).data, "server.db");
  if (isPostgres(given)) return given;
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(given)?.[1];
  if (scheme || given === ":memory:") {
    throw new DetonatorError("usage", t.serve.badDatabase(given, scheme));
  }
  return resolve(given);
}

/** Throws the error again, in the reader's language if it is one of the server's. */
export function inOwnWords(error: unknown): never {
  throw error instanceof StartupError ? new DetonatorError(error.code, error.inWords(t.startup)) : error;
}
