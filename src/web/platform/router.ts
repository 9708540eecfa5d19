import { type Signal, signal } from "@preact/signals";
import { parseFragment } from "./address.ts";

export interface ScreenProps {
  /** The parts of the address after the screen's name. A new first part opens the screen afresh, and later ones arrive as props. */
  args: string[];
}

// Routes live in the fragment, so the page works from any static host and seat tokens never reach a server's log.
const readRoute = (): string[] => parseFragment(location.hash);

export const route: Signal<string[]> = signal(readRoute());

addEventListener("hashchange", () => {
  route.value = readRoute();
});

export function navigate(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", `#/${path}`);
  route.value = readRoute();
}

/** A link to pass on, without any query that this page was opened with. */
export const linkTo = (path: string): string => `${location.origin}${location.pathname}#/${path}`;
