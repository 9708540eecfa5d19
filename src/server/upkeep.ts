// What a node does again and again.
import type { Logger } from "pino";
import { OnlineError } from "../protocol/errors.ts";
import { CODE_LIFE } from "../protocol/player-requests.ts";
import type { ServerNode } from "./node.ts";
import { REPORT_EVERY } from "./presence.ts";
import { causeOf } from "./store/index.ts";

type Job = () => unknown;

/** How often memory is compared with the database. In a cluster it bounds the pause after a lost notice. */
const COMPARE_EVERY = { cluster: 1000, alone: 3000 };
const SECOND = 1000;

export class Upkeep {
  #stopped = false;
  readonly #logger: Logger;

  constructor(node: ServerNode, nodes: keyof typeof COMPARE_EVERY) {
    const { store, rooms, clubs, push, players, access, erasures, departures, noticeBoard } = node;
    const { outages } = store;
    this.#logger = node.logger;

    // These wait for nothing, so a slow database cannot hold them up.
    this.repeat(SECOND, [() => outages.clock.now(), () => rooms.tick(), () => clubs.tick()]);
    if (nodes === "cluster") this.repeat(REPORT_EVERY, [() => rooms.report(), () => clubs.report()]);

    // The one poll for work that has fallen due, whichever node it arose on.
    const dueWork = [
      () => outages.sync(),
      () => departures.attend(),
      () => rooms.takeOver(),
      () => clubs.takeOver(),
      () => erasures.attend(),
    ];
    this.repeat(SECOND, dueWork, 0);

    // What another node or another program has changed, in case no notice of it came.
    const compare = [() => noticeBoard.refresh(), () => rooms.compare(), () => clubs.compare(), () => access.recheck()];
    this.repeat(COMPARE_EVERY[nodes], compare, 0);

    // Sending waits on other people's servers. After a restart, people first get the time to come back to their tables.
    this.repeat(push.every, [() => push.sender.sendDue()], 5 * push.every);
    if (nodes === "cluster") this.repeat(push.every, [() => push.sender.postponeForConnected()]);

    this.repeat(CODE_LIFE, [() => players.expire()]);
  }

  /** Runs jobs in order, again and again, and never two at once. One that fails does not stop the next. */
  repeat(every: number, jobs: Job[], first = every): void {
    setTimeout(async () => {
      for (const job of jobs) {
        if (this.#stopped) return;
        try {
          await job();
        } catch (error) {
          if (!this.#stopped && !(error instanceof OnlineError)) {
            this.#logger.error({ cause: causeOf(error) }, "upkeep failed");
          }
        }
      }
      this.repeat(every, jobs);
    }, first).unref();
  }

  stop(): void {
    this.#stopped = true;
  }
}
