// What a node does again and again.
import type { Logger } from "pino";
import { OnlineError } from "../protocol/errors.ts";
import { CODE_LIFE } from "../protocol/player-requests.ts";
import type { ServerNode } from "./node.ts";
import { HEARTBEAT_EVERY, REPORT_EVERY } from "./room/index.ts";
import { causeOf } from "./store/index.ts";

/** How often rooms are compared with the database. In a cluster it bounds the pause after a lost notice. */
const COMPARE_EVERY = { cluster: 1000, alone: 3000 };
/** How long a connection outlives its key, and a room an erased name, when no notice comes. */
const RECHECK_EVERY = 3000;
const SECOND = 1000;

export class Upkeep {
  #stopped = false;
  readonly #logger: Logger;

  constructor(
    { rooms, clubs, push, players, seating, passes, erasures, noticeBoard, logger }: ServerNode,
    nodes: keyof typeof COMPARE_EVERY,
  ) {
    this.#logger = logger;
    this.repeat(SECOND, () => rooms.tick());
    this.repeat(SECOND, () => rooms.takeOver(), 0);
    this.repeat(HEARTBEAT_EVERY, () => rooms.downtime.heartbeat(), 0);
    this.repeat(COMPARE_EVERY[nodes], () => rooms.compare());
    if (nodes === "cluster") this.repeat(REPORT_EVERY, () => rooms.report());
    this.repeat(SECOND, () => clubs.tick());
    this.repeat(SECOND, () => clubs.takeOver());
    this.repeat(REPORT_EVERY, () => clubs.compare());
    // After a restart, people first get the time to come back to their tables.
    this.repeat(push.every, () => push.courier.sendDue(), 5 * push.every);
    if (nodes === "cluster") this.repeat(push.every, () => push.courier.holdBack());
    this.repeat(RECHECK_EVERY, () => passes.recheck());
    this.repeat(RECHECK_EVERY, () => erasures.attend());
    this.repeat(RECHECK_EVERY, () => noticeBoard.refresh(), 0);
    this.repeat(CODE_LIFE, () => players.store.expire(Date.now()).then(() => seating.expire()));
  }

  /** Runs a job again and again, never two at once. */
  repeat(every: number, job: () => unknown, first = every): void {
    setTimeout(async () => {
      if (this.#stopped) return;
      try {
        await job();
      } catch (error) {
        if (!this.#stopped && !(error instanceof OnlineError))
          this.#logger.error({ cause: causeOf(error) }, "upkeep failed");
      }
      this.repeat(every, job);
    }, first).unref();
  }

  stop(): void {
    this.#stopped = true;
  }
}
