// What background work does when it fails. The store logs its own failures and passes them on as refusals, so a refusal
// is never logged a second time.
import type { Logger } from "pino";
import { OnlineError } from "../protocol/errors.ts";

export function logFailure(logger: Logger, err: unknown, message: string, subject?: object): void {
  if (!(err instanceof OnlineError)) logger.error({ ...subject, err }, message);
}

/** Lets a job go on past a table or a club that is deleted or damaged. If the database is down, the job stops. */
export function skipFailure(logger: Logger, error: unknown, message: string): void {
  if (error instanceof OnlineError && error.code === "unavailable") throw error;
  logFailure(logger, error, message);
}
