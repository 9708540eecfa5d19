import { useRef, useState } from "preact/hooks";
import { isLevel, type Level } from "../../bots/bot.ts";
import type { OnlineTable, SettingsChange } from "../../client/index.ts";

/** A change that the host has made in the lobby, and the server has yet to confirm. */
interface PendingChange {
  /** Of several changes on one subject, only the latest need be sent. */
  subject: string;
  settings?: SettingsChange;
  seat?: number;
  level?: Level | null;
  sent: Promise<void>;
}

export interface LobbyChanges {
  /** The settings as they are about to be. */
  settings: Required<SettingsChange>;
  botAt(seat: number): Level | null;
  configure(change: SettingsChange): Promise<void>;
  /** Null opens the seat. */
  seatBot(seat: number, level: Level | null): Promise<void>;
  /** Deals once the server has accepted every change, and not at all if one is refused. */
  start(): Promise<void>;
}

/** Shows the host's changes at once and sends them in order, so that on a slow connection each builds on the last. */
export function useLobbyChanges(table: OnlineTable): LobbyChanges {
  const waiting = useRef<PendingChange[]>([]);
  const [, show] = useState(waiting.current);
  const set = (changes: PendingChange[]): void => {
    waiting.current = changes;
    show(changes);
  };

  function ask(wanted: Omit<PendingChange, "sent">, send: () => Promise<void>): Promise<void> {
    const isLatest = (): boolean => waiting.current.findLast(({ subject }) => subject === pending.subject) === pending;
    const pending: PendingChange = {
      ...wanted,
      sent: Promise.allSettled(waiting.current.map(({ sent }) => sent))
        .then(() => (isLatest() ? send() : undefined))
        .finally(() => set(waiting.current.filter((other) => other !== pending))),
    };
    set([...waiting.current, pending]);
    return pending.sent;
  }

  const { settings, seats } = table.state;
  return {
    settings: Object.assign({ ...settings }, ...waiting.current.map((pending) => pending.settings)),
    botAt(seat) {
      const pending = waiting.current.findLast((each) => each.seat === seat);
      const level = pending ? pending.level : seats[seat]?.bot;
      return isLevel(level) ? level : null;
    },
    configure: (change) =>
      ask({ subject: Object.keys(change).join(), settings: change }, () => table.configure(change)),
    seatBot: (seat, level) =>
      ask({ subject: `seat ${seat}`, seat, level }, async () => {
        if (level) await table.seatBot(seat, level);
        // A friend may have sat down there meanwhile.
        else if (isLevel(table.state.seats[seat]?.bot)) await table.freeSeat(seat);
      }),
    async start() {
      await Promise.all(waiting.current.map(({ sent }) => sent));
      await table.start();
    },
  };
}
