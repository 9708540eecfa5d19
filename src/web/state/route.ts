import { type Signal, signal } from "@preact/signals";

export interface ScreenProps {
  /** The parts of the address after the screen's name. */
  args: string[];
}

// Routes live in the fragment, so the page works from any static host and seat tokens never reach a server's log.
const readRoute = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

export const route: Signal<string[]> = signal(readRoute());

addEventListener("hashchange", () => {
  route.value = readRoute();
});

export function go(path: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", `#/${path}`);
  route.value = readRoute();
}

export const linkTo = (path: string): string => new URL(`#/${path}`, location.href).href;
