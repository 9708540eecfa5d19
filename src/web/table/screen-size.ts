import { type Signal, signal } from "@preact/signals";

function matching(query: string): Signal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.onchange = () => {
    matches.value = list.matches;
  };
  return matches;
}

/** Every card is so small that it needs its large index. */
export const smallScreen: Signal<boolean> = matching("(max-height: 699px) and (max-width: 979px)");

/** A long hand does not fit in one row. */
export const narrowScreen: Signal<boolean> = matching("(max-width: 519px)");
