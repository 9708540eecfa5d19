// A commit costs far more than a row, so entries that arrive close together share one.
import type { Schema } from "./schema.ts";

export type Row = Schema["game_entries"];

const MAX_GROUP = 250;
/** While several tables are busy, commits are this many milliseconds apart, unless a fair group is waiting already. */
const GAP = 5;
const FAIR_GROUP = 16;

export class GroupCommit {
  #waiting: { row: Row; resolve(stored: boolean): void; reject(error: unknown): void }[] = [];
  #running: Promise<void> | null = null;
  #last: { at: number; rows: Row[] } = { at: 0, rows: [] };
  readonly #commit: (rows: Row[]) => Promise<boolean>;

  constructor(commit: (rows: Row[]) => Promise<boolean>) {
    this.#commit = commit;
  }

  /** Settles as the commit of the row's group does. */
  add(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async drained(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      const wait = this.#worthWaiting();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));

      // Two nodes that lock the same rows in the same order cannot deadlock.
      const group = this.#waiting.splice(0, MAX_GROUP).sort((one, other) => one.row.table_id - other.row.table_id);
      this.#last = { at: performance.now(), rows: group.map(({ row }) => row) };
      try {
        const stored = await this.#commit(this.#last.rows);
        for (const { resolve } of group) resolve(stored);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.#running = null;
  }

  #worthWaiting(): number {
    const { at, rows } = this.#last;
    const alone = rows.length === 1 && rows[0].table_id === this.#waiting[0].row.table_id;
    return alone || this.#waiting.length >= FAIR_GROUP ? 0 : Math.floor(at + GAP - performance.now());
  }
}
