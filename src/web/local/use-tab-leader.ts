// Of the tabs that show the saved game, only the one used last moves anything by itself. So a pause in that tab, for
// a target or a hint, is a pause in all. Web Locks would do, but plain-http pages have none.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The highest claim leads. Null is the leader leaving. */
type LeaderClaim = { rank: number; opening: boolean } | null;

const USES = ["pointerdown", "keydown", "focus", "visibilitychange", "pageshow"];

function isUse(event: Event): boolean {
  if (document.hidden) return false;
  // Coming back through the history is a use. The end of a slow load is not.
  if (event instanceof PageTransitionEvent) return event.persisted;
  // The page moves the focus between its elements by itself, so only the window's own focus counts.
  return event.type !== "focus" || event.target === window;
}

/** Whether this tab leads. While it is `busy` and in sight, it does not yield to a tab that has merely been opened. */
export function useTabLeader(busy: boolean): boolean {
  const [leads, setLeads] = useState(true);
  const isBusy = useRef(busy);
  isBusy.current = busy;

  useLayoutEffect(() => {
    const tabs = new BroadcastChannel("detonator.lead");
    let highest = 0;
    let mine = 0;
    function claim(opening = false): void {
      highest = mine = Math.max(Date.now(), highest + 1) + Math.random();
      tabs.postMessage({ rank: mine, opening } satisfies LeaderClaim);
      setLeads(true);
    }
    const use = (event: Event): void => void (isUse(event) && claim());
    const leave = (): void => void (mine === highest && tabs.postMessage(null));
    tabs.onmessage = ({ data }: MessageEvent<LeaderClaim>) => {
      const keep = data?.opening && mine === highest && isBusy.current && !document.hidden;
      highest = Math.max(highest, data?.rank ?? 0);
      if (!data || keep) claim();
      else setLeads(mine === highest);
    };
    claim(true);
    for (const type of USES) addEventListener(type, use, true);
    addEventListener("pagehide", leave);
    return () => {
      for (const type of USES) removeEventListener(type, use, true);
      removeEventListener("pagehide", leave);
      leave();
      tabs.close();
    };
  }, []);
  return leads;
}
