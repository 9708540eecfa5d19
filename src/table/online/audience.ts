// The connections that one node has to one table, and keeping them up to date.
import type { Attendance, Presence } from "./attendance.ts";
import { cardNews, infoDiffers, revelation, tableInfo } from "./describe.ts";
import { EMPTY_LOG, seatOf, type TableLog } from "./log.ts";
import type { Timers, Update } from "./messages.ts";

export interface Viewer {
  /** The hash of their seat's token. Null for a spectator. */
  readonly key: string | null;
  send(update: Update): void;
}

/** What there is to tell beside the changes to the log. */
export interface News {
  attendance?: boolean;
  reaction?: Update["reaction"];
}

export class Audience {
  readonly viewers = new Set<Viewer>();
  #version = 0;
  #shown: TableLog;
  readonly #attendance: Attendance;
  readonly #timers: () => Timers | undefined;

  constructor(log: TableLog, attendance: Attendance, timers: () => Timers | undefined) {
    this.#shown = log;
    this.#attendance = attendance;
    this.#timers = timers;
  }

  get version(): number {
    return this.#version;
  }

  get presence(): Presence {
    const keys = [...this.viewers].map(({ key }) => key);
    const seated = keys.filter((key) => key !== null);
    return { keys: [...new Set(seated)], spectators: keys.length - seated.length };
  }

  /** Tells everyone, but for a newcomer, what has changed since they were last told. */
  show(log: TableLog, news: News, newcomer?: Viewer): void {
    const info = news.attendance || infoDiffers(this.#shown, log) ? tableInfo(log, this.#attendance) : null;
    const addCards = cardNews(this.#shown, log);
    const revealed = revelation(this.#shown, log);
    this.#shown = log;
    if (!info && !addCards && !news.reaction) return;

    const version = ++this.#version;
    const timers = this.#timers();
    for (const viewer of this.viewers) {
      if (viewer === newcomer) continue;
      const seat = seatOf(log, viewer.key);
      const update: Update = { version };
      if (timers) update.timers = timers;
      if (info) update.table = { ...info, seat };
      if (revealed) update.revealed = revealed;
      if (news.reaction) update.reaction = news.reaction;
      addCards?.(update, seat);
      viewer.send(update);
    }
  }

  showWhole(viewer: Viewer): void {
    const seat = seatOf(this.#shown, viewer.key);
    const table = { ...tableInfo(this.#shown, this.#attendance), seat };
    const revealed = revelation(EMPTY_LOG, this.#shown);
    const update: Update = { version: this.#version, whole: true, table, revealed, timers: this.#timers() };
    cardNews(EMPTY_LOG, this.#shown)?.(update, seat);
    viewer.send(update);
  }

  dismiss(viewer: Viewer, end: Update["end"]): void {
    this.viewers.delete(viewer);
    viewer.send({ version: this.#version, end });
  }
}
