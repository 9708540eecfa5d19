// A commit costs far more than a row, so entries that arrive close together share one.

const MAX_GROUP = 250;
/** While several tables are busy, commits are this many milliseconds apart, unless a fair group is waiting already. */
const GAP = 3;
const FAIR_GROUP = 16;

interface Waiting<Append> {
  append: Append;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

export class GroupCommit<Append extends { tableId: number }> {
  #waiting: Waiting<Append>[] = [];
  #running: Promise<void> | null = null;
  #last: { at: number; tableIds: number[] } = { at: 0, tableIds: [] };
  readonly #commit: (appends: Append[]) => Promise<Set<number>>;

  /** `commit` returns the tables whose entry it stored. */
  constructor(commit: (appends: Append[]) => Promise<Set<number>>) {
    this.#commit = commit;
  }

  /** Whether the entry was stored. It rejects if the commit of its group does. */
  add(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ append, resolve, reject });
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

      const group = this.#takeGroup();
      this.#last = { at: performance.now(), tableIds: group.map(({ append }) => append.tableId) };
      try {
        const stored = await this.#commit(group.map(({ append }) => append));
        for (const { append, resolve } of group) resolve(stored.has(append.tableId));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.#running = null;
  }

  /** One entry a table, in order of table: two nodes that lock the same rows in the same order cannot deadlock. */
  #takeGroup(): Waiting<Append>[] {
    const group = new Map<number, Waiting<Append>>();
    const left: Waiting<Append>[] = [];
    for (const waiting of this.#waiting) {
      if (group.size < MAX_GROUP && !group.has(waiting.append.tableId)) group.set(waiting.append.tableId, waiting);
      else left.push(waiting);
    }
    this.#waiting = left;
    return [...group.values()].sort((one, other) => one.append.tableId - other.append.tableId);
  }

  #worthWaiting(): number {
    const { at, tableIds } = this.#last;
    const alone = tableIds.length === 1 && tableIds[0] === this.#waiting[0].append.tableId;
    return alone || this.#waiting.length >= FAIR_GROUP ? 0 : Math.floor(at + GAP - performance.now());
  }
}
