// Whether the database works.
import { randomBytes } from "node:crypto";
import type { Kysely } from "kysely";
import type { Logger } from "pino";
import { refusal } from "../../protocol/errors.ts";
import type { Schema } from "./schema.ts";

const PROBE_LIFE = 500;
/** More than a full database can find room for in its half-empty pages. */
const PROBE_BYTES = 32_768;

/** PostgreSQL's classes for bad data and for a broken constraint, and SQLite's code for the latter. */
const REFUSED_DATA = /^(2[23]...$|SQLITE_CONSTRAINT)/;

export class Health {
  /** From a failed query until the next write that succeeds. */
  isFailing = false;
  #probed: { until: number; problem: Promise<string | null> } | null = null;
  readonly #db: Kysely<Schema>;
  readonly #logger: Logger;

  constructor(db: Kysely<Schema>, logger: Logger) {
    this.#db = db;
    this.#logger = logger;
  }

  /** Turns a failure of a query into "unavailable", or "server-error" if the database is only refusing its data. */
  guard<Result>(query: Promise<Result>): Promise<Result> {
    return query.catch((error) => {
      // It is no outage, which would hold up every clock on the node for as long as the query was retried.
      if (REFUSED_DATA.test(error?.code)) {
        this.#logger.error({ cause: causeOf(error) }, "query refused");
        throw refusal("server-error");
      }
      if (!this.isFailing) {
        this.#logger.error({ cause: causeOf(error) }, "database failed");
        this.#probed = null;
      }
      this.isFailing = true;
      throw refusal("unavailable");
    });
  }

  /** A write has been committed. */
  recovered(): void {
    if (!this.isFailing) return;
    this.#logger.warn("database is back");
    this.isFailing = false;
    this.#probed = null;
  }

  /** Why the database takes no writes, or null if it does. */
  problem(): Promise<string | null> {
    if (!this.#probed || performance.now() > this.#probed.until) {
      const probed = { until: Number.POSITIVE_INFINITY, problem: this.#probe() };
      void probed.problem.then(() => {
        probed.until = performance.now() + PROBE_LIFE;
      });
      this.#probed = probed;
    }
    return this.#probed.problem;
  }

  async #probe(): Promise<string | null> {
    const write = (bytes: number): Promise<unknown> =>
      this.guard(
        this.#db
          .updateTable("detonator")
          .set({ probe: randomBytes(bytes).toString("base64") })
          .execute(),
      );
    try {
      if (this.isFailing) await write(PROBE_BYTES);
      await write(8);
      this.recovered();
      return null;
    } catch {
      return "The database is down or full.";
    }
  }
}

/** A refused connection to a name with several addresses has a code and no message. */
export const causeOf = (error: unknown): string =>
  (error as Error).message || String((error as NodeJS.ErrnoException).code);
