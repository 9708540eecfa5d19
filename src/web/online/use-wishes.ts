import { useRef, useState } from "preact/hooks";
import type { Level } from "../../bots/bot.ts";
import type { OnlineTable, SettingsChange } from "../../client/index.ts";

/** A change that the host has made in the lobby, and the server has yet to confirm. */
interface Wish {
  /** Of several wishes on one subject, only the latest need be sent. */
  subject: string;
  settings?: SettingsChange;
  seat?: number;
  level?: Level | null;
  sent: Promise<void>;
}

export interface Wishes {
  /** The settings as they are about to be. */
  settings: Required<SettingsChange>;
  botAt(seat: number): Level | null;
  configure(change: SettingsChange): Promise<void>;
  /** Null opens the seat. */
  seatBot(seat: number, level: Level | null): Promise<void>;
  /** Deals once every change has held, and not at all if one is refused. */
  start(): Promise<void>;
}

/** Shows the host's changes at once and sends them in order, so that on a slow line each builds on the last. */
export function useWishes(table: OnlineTable): Wishes {
  const waiting = useRef<Wish[]>([]);
  const [, show] = useState(waiting.current);
  const set = (wishes: Wish[]): void => {
    waiting.current = wishes;
    show(wishes);
  };

  function ask(wanted: Omit<Wish, "sent">, send: () => Promise<void>): Promise<void> {
    const isLatest = (): boolean => waiting.current.findLast(({ subject }) => subject === wish.subject) === wish;
    const wish: Wish = {
      ...wanted,
      sent: Promise.allSettled(waiting.current.map(({ sent }) => sent))
        .then(() => (isLatest() ? send() : undefined))
        .finally(() => set(waiting.current.filter((other) => other !== wish))),
    };
    set([...waiting.current, wish]);
    return wish.sent;
  }

  const { settings, seats } = table.state;
  return {
    settings: Object.assign({ ...settings }, ...waiting.current.map((wish) => wish.settings)),
    botAt(seat) {
      const wish = waiting.current.findLast((each) => each.seat === seat);
      return (wish ? wish.level : seats[seat]?.bot) ?? null;
    },
    configure: (change) =>
      ask({ subject: Object.keys(change).join(), settings: change }, () => table.configure(change)),
    seatBot: (seat, level) =>
      ask({ subject: `seat ${seat}`, seat, level }, async () => {
        if (level) await table.seatBot(seat, level);
        // A friend may have sat down there meanwhile.
        else if (table.state.seats[seat]?.bot) await table.freeSeat(seat);
      }),
    async start() {
      await Promise.all(waiting.current.map(({ sent }) => sent));
      await table.start();
    },
  };
}
