import { type Signal, signal } from "@preact/signals";

export type Trouble = "storage" | "archive" | "otherTab" | "bot" | "hint";

/** What has gone wrong around the game. Each stays on show until it is dismissed or mended. */
export const troubles: Signal<Trouble[]> = signal([]);

export function setTrouble(trouble: Trouble, present: boolean): void {
  const shown = troubles.peek();
  if (shown.includes(trouble) === present) return;
  troubles.value = present ? [...shown, trouble] : shown.filter((other) => other !== trouble);
}
