// The connections that one node has to one table, and keeping them up to date.

import type { TableInfo, Timers, Update } from "../../protocol/updates.ts";
import { EMPTY_ROOM, playingSeatOf, type RoomState } from "../log/state.ts";
import type { PresenceReport } from "../presence.ts";
import { cardNews, infoDiffers, revelation } from "./describe.ts";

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
interface Present {
  info(): (holder: string | null) => TableInfo;
  timers(): Timers | undefined;
}

export class Audience {
  readonly viewers = new Set<Viewer>();
  #version = 0;
  #shown: RoomState;
  readonly #present: Present;

  constructor(state: RoomState, present: Present) {
    this.#shown = state;
    this.#present = present;
  }

  get version(): number {
    return this.#version;
  }

  get presence(): PresenceReport {
    const holders = [...this.viewers].map(({ holder }) => holder);
    const seated = holders.filter((holder) => holder !== null);
    return { people: [...new Set(seated)], spectators: holders.length - seated.length };
  }

  /** Tells everyone, but for a newcomer, what has changed since they were last told. */
  show(state: RoomState, news: News, newcomer?: Viewer): void {
    const before = news.whole ? EMPTY_ROOM : this.#shown;
    this.#shown = state;
    const changed =
      before.match !== state.match || before.turnBeganAt !== state.turnBeganAt || infoDiffers(before, state);
    if (!changed && !news.live && !news.reaction) return;
    this.#version++;
    const others = [...this.viewers].filter((viewer) => viewer !== newcomer);
    if (others.length > 0) this.#send(others, before, news);
  }

  showWhole(viewer: Viewer): void {
    this.#send([viewer], EMPTY_ROOM, { whole: true });
  }

  dismiss(viewer: Viewer, end: Update["end"]): void {
    this.viewers.delete(viewer);
    viewer.send({ version: this.#version, end });
  }

  #send(viewers: Viewer[], before: RoomState, news: News): void {
    const state = this.#shown;
    const info = news.live || infoDiffers(before, state) ? this.#present.info() : null;
    const addCards = cardNews(before, state);
    const revealed = revelation(before, state);
    const timers = this.#present.timers();
    const updateFor = (holder: string | null): Update => {
      const update: Update = { version: this.#version };
      if (news.whole) update.whole = true;
      if (timers) update.timers = timers;
      if (info) update.table = info(holder);
      if (revealed) update.revealed = revealed;
      if (news.reaction) update.reaction = news.reaction;
      addCards?.(update, playingSeatOf(state, holder));
      return update;
    };
    let forSpectators: Update | undefined;
    for (const viewer of viewers) {
      if (viewer.holder === null) forSpectators ??= updateFor(null);
      viewer.send(viewer.holder === null ? (forSpectators as Update) : updateFor(viewer.holder));
    }
  }
}
