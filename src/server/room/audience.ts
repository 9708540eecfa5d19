// The connections that one node has to one table, and keeping them up to date.

import type { TableInfo, Timers, Update } from "../../protocol/updates.ts";
import { EMPTY_ROOM, playingSeatOf, type RoomState } from "../log/state.ts";
import type { PresenceReport } from "../presence.ts";
import { cardNews, infoDiffers, revelation } from "./view.ts";

export interface Viewer {
  /** Whose seat they have. Null for a spectator. */
  readonly holder: string | null;
  send(update: Update): void;
}

/** What there is to tell beside the changes to the log. */
export interface News {
  /** Who is connected, a timer or what the players may do has changed. */
  live?: boolean;
  /** The log does not follow from the one shown by a single step. */
  whole?: boolean;
  reaction?: Update["reaction"];
}

/** What is true of a table now, and is not in its log. */
interface LiveFacts {
  info(): (holder: string | null) => TableInfo;
  timers(): Timers | undefined;
}

export class Audience {
  /** Each viewer, with the version of the last update that they were sent. */
  readonly #versions = new Map<Viewer, number>();
  #shown: RoomState;
  readonly #live: LiveFacts;

  constructor(state: RoomState, live: LiveFacts) {
    this.#shown = state;
    this.#live = live;
  }

  get viewers(): Viewer[] {
    return [...this.#versions.keys()];
  }

  get isEmpty(): boolean {
    return this.#versions.size === 0;
  }

  get presence(): PresenceReport {
    const holders = this.viewers.map(({ holder }) => holder);
    const seated = holders.filter((holder) => holder !== null);
    return { people: [...new Set(seated)], spectators: holders.length - seated.length };
  }

  add(viewer: Viewer): void {
    this.#versions.set(viewer, 0);
  }

  remove(viewer: Viewer): boolean {
    return this.#versions.delete(viewer);
  }

  /** Undefined for someone who is not at the table. */
  versionOf(viewer: Viewer): number | undefined {
    return this.#versions.get(viewer);
  }

  /** Tells everyone, but for a newcomer, what has changed since they were last told. */
  show(state: RoomState, news: News, newcomer?: Viewer): void {
    const before = news.whole ? EMPTY_ROOM : this.#shown;
    this.#shown = state;
    const others = this.viewers.filter((viewer) => viewer !== newcomer);
    const hasInfo = news.live || infoDiffers(before, state);
    if (hasInfo || news.reaction || before.match !== state.match || before.turnBeganAt !== state.turnBeganAt) {
      this.#send(others, before, news, hasInfo || before.next !== state.next);
    } else if (before.next !== state.next) {
      // A share of the next deal changes nothing but its sender's receipt.
      const shareOf = ({ next }: RoomState, { holder }: Viewer): unknown => next.shares[holder as string];
      const senders = others.filter((viewer) => shareOf(before, viewer) !== shareOf(state, viewer));
      this.#send(senders, before, news, true);
    }
  }

  showWhole(viewer: Viewer): void {
    this.#send([viewer], EMPTY_ROOM, { whole: true }, true);
  }

  dismiss(viewer: Viewer, end: Update["end"]): void {
    this.remove(viewer);
    viewer.send({ version: 0, end });
  }

  #send(viewers: Viewer[], before: RoomState, news: News, withInfo: boolean): void {
    if (viewers.length === 0) return;
    const state = this.#shown;
    const info = withInfo ? this.#live.info() : null;
    const addCards = cardNews(before, state);
    const revealed = revelation(before, state);
    const timers = this.#live.timers();
    for (const viewer of viewers) {
      const update: Update = { version: (this.#versions.get(viewer) as number) + 1 };
      this.#versions.set(viewer, update.version);
      if (news.whole) update.whole = true;
      if (timers) update.timers = timers;
      if (info) update.table = info(viewer.holder);
      if (revealed) update.revealed = revealed;
      if (news.reaction) update.reaction = news.reaction;
      addCards?.(update, playingSeatOf(state, viewer.holder));
      viewer.send(update);
    }
  }
}
