import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { LocalTable } from "../../table/local.ts";
import type { Match } from "../../table/match.ts";
import { openDialogs } from "../ui/dialog.tsx";
import { currentMatch, saveMatch } from "./save.ts";
import { pageBots, pageTempo } from "./services.ts";

/** A tab that is following another lets that one move the bots, and steps in only if it has gone. */
const FOLLOWER_LAG_MS = 1500;

/** Keeps a table for as long as its screen is shown, and holds its bots while a dialog is open. */
export function useLocalTable(open: () => LocalTable): LocalTable {
  const [table] = useState(open);
  useLayoutEffect(() => {
    const stop = openDialogs.subscribe((count) => table.setPaused(count > 0));
    return () => {
      stop();
      table.close();
    };
  }, []);
  return table;
}

/** The table of the saved game. It follows what other tabs do to that game. */
export function useSavedTable(match: Match): LocalTable {
  const [tab] = useState({ following: false });
  const table = useLocalTable(
    () =>
      new LocalTable(match, {
        ...pageBots,
        tempo: () => pageTempo(tab.following ? FOLLOWER_LAG_MS : 0),
        save: saveMatch,
      }),
  );
  useLayoutEffect(
    () =>
      effect(() => {
        const saved = currentMatch.value;
        tab.following = saved !== table.match;
        if (saved && tab.following) untracked(() => table.adopt(saved));
      }),
    [],
  );
  return table;
}
