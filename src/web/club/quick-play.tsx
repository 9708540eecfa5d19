import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Club } from "../../client/index.ts";
import { club } from "../../text/en/page/club.ts";
import { text } from "../platform/language.ts";
import { useSecondsUntil } from "../ui/use-seconds-until.ts";
import { Action } from "./action.tsx";
import type { VisitProps } from "./visit.ts";

const OFFER_BOTS_MS = 10_000;
const QUEUE_KEY = "detonator.inQueue";

/** A place in the queue goes with the connection, so the tab remembers it and asks again after a reload. */
export function keepQueuePlace(connected: Club, visitEnded: AbortSignal): void {
  /** Returns what was remembered before. */
  function remember(waiting: boolean): boolean {
    try {
      const before = sessionStorage.getItem(QUEUE_KEY) === "true";
      sessionStorage.setItem(QUEUE_KEY, String(waiting));
      return before;
    } catch {
      return false;
    }
  }
  const waited = remember(false);
  // If the server refuses, the screen shows the button to join the queue again.
  if (waited) connected.quickPlay(true).catch(console.warn);
  remember(waited);
  connected.onChange(() => remember(connected.state.quickPlay?.table === null));
  visitEnded.addEventListener("abort", () => remember(false));
}

export function QuickPlay({ visit }: VisitProps): JSX.Element {
  const t = text({ club });
  const { quickPlay, waiting } = visit.state;
  if (quickPlay?.table === null) return <Waiting visit={visit} />;
  return (
    <>
      <Action primary label={t.club.quickPlay} run={() => visit.club.quickPlay(true)} />
      <p class="club-note">{waiting > 0 ? t.club.waiting(waiting) : t.club.quickText}</p>
    </>
  );
}

function Waiting({ visit }: VisitProps): JSX.Element {
  const t = text({ club });
  const [offerAt] = useState(Date.now() + OFFER_BOTS_MS);
  const offered = useSecondsUntil(offerAt) === 0;
  return (
    <section class="panel club-queue">
      <h2 class="band">{t.club.looking}</h2>
      <div class="stack" role="status">
        <b class="display">{t.club.waiting(Math.max(1, visit.state.waiting))}</b>
        {offered && <p>{t.club.nobodyYet}</p>}
      </div>
      <Action label={t.club.stopWaiting} run={() => visit.club.quickPlay(false)} />
      {offered && <Action primary label={t.club.playBots} run={() => visit.club.playBots()} />}
    </section>
  );
}
