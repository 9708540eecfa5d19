import { useLayoutEffect, useRef } from "preact/hooks";
import { RANKS, type Rank } from "../../rules/cards.ts";
import { shortcuts } from "../state/settings.ts";
import { openDialogs } from "../ui/dialog.tsx";
import { rankIndex } from "../words/cards.ts";

/** The rank that a key stands for: its index in English or in the page's language, and 0 or 1 for the ten. */
export function rankOfKey(key: string): Rank | undefined {
  if (key === "0" || key === "1") return "10";
  return RANKS.find((rank) => [rank, rankIndex(rank)].includes(key.toUpperCase()));
}

/**
 * Single-key shortcuts, except while typing or in a dialog. `latin` is the key's place on a Latin
 * keyboard when the layout types something else. The handler says whether it used the key.
 */
export function useKeys(handle: (key: string, latin: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { key, code, ctrlKey, metaKey, altKey, repeat, target } = event;
      const typing = (target as Element).matches("input, select");
      // A held letter would lay card after card; a held arrow may well step through a game.
      const held = repeat && key.length === 1;
      if (!shortcuts.value || openDialogs.value > 0 || typing || held || ctrlKey || metaKey || altKey) return;
      const latin = key > "~" ? code.replace("Key", "") : key;
      if (latest.current(key, latin.toLowerCase())) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
