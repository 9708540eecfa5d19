// Who is at a table now. It is never stored: each node reports its own connections, and a report fades unless renewed.
import { turnOf } from "../../rules/game.ts";
import { keysFrom, matchInPlay, seatOf, type TableLog } from "./log.ts";
import { PATIENCE } from "./settings.ts";

export interface Presence {
  /** Of the people connected. */
  keys: string[];
  spectators: number;
}

export const REPORT_EVERY = 4000;
const REPORT_LIFE = 10_000;

export class Attendance {
  here: Presence = { keys: [], spectators: 0 };
  readonly #elsewhere = new Map<string, Presence & { at: number }>();
  readonly #lastSeen = new Map<string, number>();
  /** Nobody counts as away from before this node began to look. */
  readonly #since: number;

  constructor(now: number) {
    this.#since = now;
  }

  get spectators(): number {
    return this.#reports().reduce((sum, { spectators }) => sum + spectators, 0);
  }

  isPresent(key: string): boolean {
    return this.here.keys.includes(key) || this.#reports().some(({ keys }) => keys.includes(key));
  }

  /** Null for someone who is here. */
  awaySince(key: string): number | null {
    return this.isPresent(key) ? null : (this.#lastSeen.get(key) ?? this.#since);
  }

  /** Each of the three changes returns whether there is anything new to show. */
  setHere(presence: Presence, now: number): boolean {
    return this.#change(now, () => {
      this.here = presence;
    });
  }

  setElsewhere(node: string, presence: Presence, now: number): boolean {
    return this.#change(now, () => this.#elsewhere.set(node, { ...presence, at: now }));
  }

  dropSilentNodes(now: number): boolean {
    const silent = [...this.#elsewhere].filter(([, { at }]) => now - at > REPORT_LIFE);
    return silent.filter(([node]) => this.#change(now, () => this.#elsewhere.delete(node))).length > 0;
  }

  /** The owner or, while they are away, the next person who is here. */
  host(log: TableLog): number | null {
    const owner = seatOf(log, log.owner);
    if (owner === null) return null;
    return seatOf(log, keysFrom(log, owner).find((key) => this.isPresent(key)) ?? log.owner);
  }

  /** When the seat on turn may be handed to the bot, or null if it is not heading that way. */
  standInAt(log: TableLog): number | null {
    const match = matchInPlay(log);
    const waitedFor = match && log.settings.pace !== "slow" ? log.seats[turnOf(match.game) as number] : null;
    const since = waitedFor?.key && !waitedFor.standIn ? this.awaySince(waitedFor.key) : null;
    return since === null ? null : Math.max(since, log.turnBeganAt) + PATIENCE;
  }

  #reports(): Presence[] {
    return [this.here, ...this.#elsewhere.values()];
  }

  #change(now: number, change: () => void): boolean {
    const keys = (): Set<string> => new Set(this.#reports().flatMap((report) => report.keys));
    const [before, spectators] = [keys(), this.spectators];
    change();
    const after = keys();
    const gone = [...before].filter((key) => !after.has(key));
    for (const key of gone) this.#lastSeen.set(key, now);
    return gone.length > 0 || after.size !== before.size || this.spectators !== spectators;
  }
}
