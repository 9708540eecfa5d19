// Who is connected to a table or a club. This is never stored: each node reports its own connections to the others, and
// a report expires unless it is renewed.

export interface PresenceReport {
  /** The holders of a table's seats, or a club's members. */
  people: string[];
  /** At a table: how many are only watching. */
  spectators?: number;
  /** In a club: who is waiting for quick play, each with the length of the club's log when they began to wait. */
  queue?: [id: string, since: number][];
}

export const REPORT_EVERY = 4000;
export const REPORT_LIFE = 10_000;

/** Its times are on the service's clock. Each change returns whether anyone came or went. */
export class Presence {
  local: PresenceReport = { people: [] };
  /** Everyone who is connected to any node. */
  people: ReadonlySet<string> = new Set();
  /** When this node began to watch. Nobody counts as away from before that. */
  readonly since: number;
  readonly #remote = new Map<string, PresenceReport & { at: number }>();
  readonly #changedAt = new Map<string, number>();

  constructor(now: number) {
    this.since = now;
  }

  get spectators(): number {
    return this.#reports().reduce((sum, { spectators = 0 }) => sum + spectators, 0);
  }

  get queue(): Map<string, number> {
    return new Map(this.#reports().flatMap(({ queue = [] }) => queue));
  }

  isPresent(person: string): boolean {
    return this.people.has(person);
  }

  hasSeen(person: string): boolean {
    return this.#changedAt.has(person);
  }

  /** When someone last came or went or, if this node saw neither, when it began to watch. */
  changedAt(person: string): number {
    return this.#changedAt.get(person) ?? this.since;
  }

  /** Whether every other node that has anyone connected has reported since a time. */
  heardFromAll(since: number): boolean {
    return [...this.#remote.values()].every(({ at, people }) => at >= since || people.length === 0);
  }

  setLocal(report: PresenceReport, now: number): boolean {
    this.local = report;
    return this.#recount(now);
  }

  setRemote(node: string, report: PresenceReport, now: number): boolean {
    this.#remote.set(node, { ...report, at: now });
    return this.#recount(now);
  }

  dropExpiredReports(now: number): boolean {
    const { size } = this.#remote;
    for (const [node, { at }] of this.#remote) if (now - at > REPORT_LIFE) this.#remote.delete(node);
    return this.#remote.size < size && this.#recount(now);
  }

  #reports(): PresenceReport[] {
    return [this.local, ...this.#remote.values()];
  }

  #recount(now: number): boolean {
    const before = this.people;
    this.people = new Set(this.#reports().flatMap(({ people }) => people));
    const changed = [...before, ...this.people].filter((person) => before.has(person) !== this.people.has(person));
    for (const person of changed) this.#changedAt.set(person, now);
    return changed.length > 0;
  }
}
