import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { LocalTable } from "../../table/local.ts";
import type { Match } from "../../table/match.ts";
import { currentMatch, saveMatch } from "./save.ts";
import { pageBots, pageTempo } from "./services.ts";

/** Keeps a table for as long as its screen is shown. */
export function useLocalTable(open: () => LocalTable): LocalTable {
  const [table] = useState(open);
  useLayoutEffect(() => () => table.close(), []);
  return table;
}

export function usePause(table: LocalTable, paused: boolean): void {
  useLayoutEffect(() => table.setPaused(paused), [paused]);
}

/** The table of the saved game. It follows what other tabs do to that game. */
export function useSavedTable(match: Match): LocalTable {
  const table = useLocalTable(() => new LocalTable(match, { ...pageBots, tempo: () => pageTempo(), save: saveMatch }));
  useLayoutEffect(
    () =>
      effect(() => {
        const saved = currentMatch.value;
        if (saved && saved !== table.match) untracked(() => table.adopt(saved));
      }),
    [],
  );
  return table;
}
