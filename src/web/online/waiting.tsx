import { useRef } from "preact/hooks";
import type { OnlineState } from "../../client/index.ts";
import type { Advice } from "../table/table-screen.tsx";
import { Button } from "../ui/controls.tsx";
import { moreWords } from "../words/more.ts";
import { useSecondsUntil } from "./presence.tsx";

/** The two ends of a connection agree on a deadline only to within about this. */
const CLOCK_SLACK_MS = 500;

/** Whether the clock made the viewer's latest move. */
function useTimedOut({ game, seat, deadline }: OnlineState): boolean {
  const turn = useRef({ deadline: null as number | null, missed: false }).current;
  const mine = seat !== null && game?.view.turn === seat;
  if (mine) turn.missed = false;
  else if (turn.deadline !== null) turn.missed = Date.now() > turn.deadline - CLOCK_SLACK_MS;
  turn.deadline = mine && !game?.pending ? deadline : null;
  return turn.missed;
}

/** What to say when time has run out, or the table is waiting for someone who is away. */
export function useWaitingAdvice(state: OnlineState, handToBot: (seat: number) => void): Advice | null {
  const m = moreWords().online;
  const timedOut = useTimedOut(state);
  const seat = state.seats.findIndex((each) => each?.standInAt);
  const absent = state.seat === null ? null : state.seats[seat];
  const patienceLeft = useSecondsUntil(absent?.standInAt ?? null);
  if (!absent) return timedOut ? { text: m.timedOut } : null;
  if (patienceLeft) return { text: m.waitingForAway(absent.name) };
  return { text: m.stillAway(absent.name), action: <Button onClick={() => handToBot(seat)}>{m.handToBot}</Button> };
}
