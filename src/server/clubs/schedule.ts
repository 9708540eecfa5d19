// What a club is owed without anyone asking: its next round, and tables for those who wait.
import type { ClubEvent } from "../../club/entries.ts";
import { type ClubState, memberOf, quickTableOf } from "../../club/state.ts";
import { nextRoundAt, type Tournament } from "../../club/tournament.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/deal.ts";
import type { ClubStore } from "../store/index.ts";
import type { Roster } from "./roster.ts";
import { entrantsOf, finishedLastRound, nextRound, pairings } from "./rounds.ts";

/** After a restart, a round waits this long for the last round's players to connect again. */
const RECONNECTING = 8000;
/** A night that nobody attends ends after this long. */
const DESERTED = 10 * 60_000;
/** Two or three who wait for quick play are kept this long, in case of a fourth. */
const GATHERING = 3000;

export class Schedule {
  /** On the steady clock: since when each thing has been so. */
  readonly #since = new Map<string, number>();
  readonly #roster: Roster;
  readonly #store: ClubStore;
  /** Since when this node has been able to see who is here. */
  readonly #watchingSince: () => number;

  constructor(roster: Roster, store: ClubStore, watchingSince: () => number) {
    this.#roster = roster;
    this.#store = store;
    this.#watchingSince = watchingSince;
  }

  /** Members who are in the queue for quick play, and have no table yet. */
  waiting(state: ClubState): string[] {
    const unseated = ([id, since]: [string, number]): unknown => memberOf(state, id) && !quickTableOf(state, id, since);
    return [...this.#roster.waiting].filter(unseated).map(([id]) => id);
  }

  /** Makes the event that is due now. Null if none is. */
  due(state: ClubState): (() => ClubEvent | Promise<ClubEvent>) | null {
    const { here } = this.#roster;
    const night = this.#nightIsDue(state, here);
    const waiting = this.waiting(state);
    const gathered = this.#lasted("gathering", waiting.length >= MIN_PLAYERS) >= GATHERING;
    if (night) return () => this.#nextRoundOfNight(state, here);
    if (nextRoundAt(state.league) !== null) return () => nextRound(state, "league", here);
    if (gathered || waiting.length >= MAX_PLAYERS)
      return () => ({ kind: "quick-play", tables: pairings(waiting, null) });
    return null;
  }

  /** Milliseconds until the break is over, which a system clock that was set back cannot lengthen. Null outside one. */
  breakLeft({ night }: ClubState): number | null {
    const at = nextRoundAt(night);
    const lasted = this.#lasted("break", at !== null);
    return night && at !== null ? Math.min(at - Date.now(), night.settings.breakSeconds * 1000 - lasted) : null;
  }

  async #nextRoundOfNight(state: ClubState, here: ReadonlySet<string>): Promise<ClubEvent> {
    // A night to which no player has come back ends, and is not played out by bots.
    const deserted = entrantsOf(state, "night", here).length === 0;
    const expected = deserted ? [] : await finishedLastRound(state, this.#store);
    return nextRound(state, "night", new Set([...here, ...expected]));
  }

  #nightIsDue(state: ClubState, here: ReadonlySet<string>): boolean {
    const over = (this.breakLeft(state) ?? 1) <= 0;
    const deserted = over && entrantsOf(state, "night", here).length === 0;
    const desertedFor = this.#lasted("deserted", deserted);
    if (!over || deserted) return desertedFor >= DESERTED;
    const { tables, roundBeganAt } = state.night as Tournament;
    const allBack = tables.every(({ players }) => players.every((id) => id === null || here.has(id)));
    const watched = performance.now() - this.#watchingSince();
    return allBack || watched >= Math.min(RECONNECTING, Math.abs(Date.now() - roundBeganAt));
  }

  /** For how long something has been so without a pause, or -1 if it is not so. */
  #lasted(what: string, isSo: boolean): number {
    if (!isSo) {
      this.#since.delete(what);
      return -1;
    }
    if (!this.#since.has(what)) this.#since.set(what, performance.now());
    return performance.now() - (this.#since.get(what) as number);
  }
}
