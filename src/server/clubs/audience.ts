// The connections that one node has to one club, and keeping them up to date.
import type { ClubEntry } from "../../club/entries.ts";
import type { ClubState } from "../../club/state.ts";
import type { ClubPresent } from "../../club/view.ts";
import type { Update } from "../../protocol/updates.ts";
import type { PresenceReport } from "../presence.ts";

export interface ClubViewer {
  readonly playerId: string;
  /** It is the big screen, which does not count as being here. */
  readonly screen: boolean;
  /** While they wait for quick play: the length of the log when they began. */
  waitingSince: number | null;
  send(update: Update): void;
}

/** What one viewer has been sent. */
interface Sent {
  version: number;
  /** The entries since, or null if they need the whole club. */
  owed: ClubEntry[] | null;
  present: Partial<ClubPresent>;
}

export class ClubAudience {
  readonly #sent = new Map<ClubViewer, Sent>();
  #present: ClubPresent = { here: [], waiting: 0, tables: [] };
  readonly #state: () => ClubState;

  constructor(state: () => ClubState) {
    this.#state = state;
  }

  get viewers(): ClubViewer[] {
    return [...this.#sent.keys()];
  }

  get size(): number {
    return this.#sent.size;
  }

  get report(): PresenceReport {
    const people = this.viewers.filter(({ screen }) => !screen);
    return {
      people: [...new Set(people.map(({ playerId }) => playerId))],
      queue: people.flatMap(({ playerId, waitingSince }) => (waitingSince === null ? [] : [[playerId, waitingSince]])),
    };
  }

  add(viewer: ClubViewer): void {
    this.#sent.set(viewer, { version: 0, owed: null, present: {} });
  }

  remove(viewer: ClubViewer): boolean {
    return this.#sent.delete(viewer);
  }

  dismiss(viewer: ClubViewer): void {
    this.remove(viewer);
    viewer.send({ version: 0, end: "not-member" });
  }

  /** Notes what everyone is to be told: these entries or, with null, the whole club. */
  owe(entries: ClubEntry[] | null): void {
    for (const sent of this.#sent.values()) {
      if (entries) sent.owed?.push(...entries);
      else sent.owed = null;
    }
  }

  /** A part that is as it was keeps its identity, and so is not sent again. */
  setPresent(parts: Partial<ClubPresent>): void {
    const differs = ([part, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(this.#present[part as keyof ClubPresent]);
    this.#present = { ...this.#present, ...Object.fromEntries(Object.entries(parts).filter(differs)) };
  }

  /** Sends a viewer what they are owed. If they name a version that is not the last sent, that is the whole club. */
  flush(viewer: ClubViewer, version?: number): void {
    const sent = this.#sent.get(viewer);
    if (!sent) return void this.dismiss(viewer);
    const entries = (version ?? sent.version) === sent.version ? sent.owed : null;
    const changed = Object.entries(this.#present).filter(
      ([part, value]) => !entries || value !== sent.present[part as keyof ClubPresent],
    );
    if (entries?.length === 0 && changed.length === 0) return;
    Object.assign(sent, { version: sent.version + 1, owed: [], present: this.#present });
    const news = { present: Object.fromEntries(changed), now: Date.now() };
    viewer.send(
      entries
        ? { version: sent.version, club: { ...news, entries } }
        : { version: sent.version, whole: true, club: { ...news, state: this.#state() } },
    );
  }
}
