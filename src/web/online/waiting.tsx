import { useRef } from "preact/hooks";
import type { OnlineState, OnlineTable } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import type { SendRequest } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import type { Tip } from "../table/use-table-tip.tsx";
import { Button } from "../ui/button.tsx";
import { useSecondsUntil } from "../ui/use-seconds-until.ts";
import { seatNames } from "./seats.tsx";

/** The two ends of a connection agree on a deadline only to within this, if the line or the device is slow. */
const CLOCK_SLACK_MS = 2000;

/** Whether the clock made the viewer's latest move. */
function useTimedOut({ game, seat, deadline }: OnlineState): boolean {
  const turn = useRef({ deadline: null as number | null, missed: false }).current;
  const mine = seat !== null && game?.view.turn === seat;
  if (mine) turn.missed = false;
  else if (turn.deadline !== null) turn.missed = Date.now() > turn.deadline - CLOCK_SLACK_MS;
  turn.deadline = mine && !game?.pending ? deadline : null;
  return turn.missed;
}

export function waitingForDeal({ host, seats, game }: OnlineState): string {
  const t = text({ online });
  const name = host === null ? null : seatNames(seats)[host];
  if (name) return t.online.waitingForHost(name);
  return game ? t.online.everyoneLeft : t.online.noHost;
}

/** What to say when time has run out, or the table is waiting for someone who does not move. */
export function useWaitingTip(table: OnlineTable, state: OnlineState, request: SendRequest): Tip | null {
  const t = text({ online });
  const { seats } = state;
  const timedOut = useTimedOut(state);
  const seat = seats.findIndex((each) => each?.standInAt);
  const awaited = state.seat === null ? null : seats[seat];
  const secondsToWait = useSecondsUntil(awaited?.standInAt ?? null);
  const offer = (text: string, label: string, action: () => Promise<void>): Tip => ({
    text,
    action: <Button onClick={() => request(action)}>{label}</Button>,
  });

  if (state.seat !== null && seats[state.seat]?.standIn) {
    return offer(t.online.botPlaysForYou, t.online.reclaimSeat, () => table.reclaimSeat());
  }
  if (awaited && seat !== state.seat) {
    const { away } = awaited;
    const name = seatNames(seats)[seat] as string;
    if (secondsToWait) return { text: away ? t.online.waitingForAway(name) : t.online.waitingForIdle(name) };
    return offer(away ? t.online.stillAway(name) : t.online.stillIdle(name), t.online.handToBot, () =>
      table.handToBot(seat),
    );
  }
  if (awaited) return { text: t.online.othersWait };
  return timedOut ? { text: t.online.timedOut } : null;
}
