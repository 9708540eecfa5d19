// The connections that one node has to one table, and keeping them up to date.
import type { Presence } from "./attendance.ts";
import { cardNews, infoDiffers, revelation } from "./describe.ts";
import { EMPTY_LOG, seatOf, type TableLog } from "./log.ts";
import type { TableInfo, Timers, Update } from "./messages.ts";

export interface Viewer {
  /** The hash of their seat's token. Null for a spectator. */
  readonly key: string | null;
  send(update: Update): void;
}

/** What there is to tell beside the changes to the log. */
export interface News {
  attendance?: boolean;
  /** The log does not follow from the one shown by a single step. */
  whole?: boolean;
  reaction?: Update["reaction"];
}

/** What is true of a table now, and is not in its log. */
interface Present {
  info(): (key: string | null) => TableInfo;
  timers(): Timers | undefined;
}

export class Audience {
  readonly viewers = new Set<Viewer>();
  #version = 0;
  #shown: TableLog;
  readonly #present: Present;

  constructor(log: TableLog, present: Present) {
    this.#shown = log;
    this.#present = present;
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
    const before = news.whole ? EMPTY_LOG : this.#shown;
    this.#shown = log;
    const changed = before.match !== log.match || before.turnBeganAt !== log.turnBeganAt || infoDiffers(before, log);
    if (!changed && !news.attendance && !news.reaction) return;
    this.#version++;
    const others = [...this.viewers].filter((viewer) => viewer !== newcomer);
    if (others.length > 0) this.#send(others, before, news);
  }

  showWhole(viewer: Viewer): void {
    this.#send([viewer], EMPTY_LOG, { whole: true });
  }

  dismiss(viewer: Viewer, end: Update["end"]): void {
    this.viewers.delete(viewer);
    viewer.send({ version: this.#version, end });
  }

  #send(viewers: Viewer[], before: TableLog, news: News): void {
    const log = this.#shown;
    const info = news.attendance || infoDiffers(before, log) ? this.#present.info() : null;
    const addCards = cardNews(before, log);
    const revealed = revelation(before, log);
    const timers = this.#present.timers();
    for (const viewer of viewers) {
      const update: Update = { version: this.#version };
      if (news.whole) update.whole = true;
      if (timers) update.timers = timers;
      if (info) update.table = info(viewer.key);
      if (revealed) update.revealed = revealed;
      if (news.reaction) update.reaction = news.reaction;
      addCards?.(update, seatOf(log, viewer.key));
      viewer.send(update);
    }
  }
}
