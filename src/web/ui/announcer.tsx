import { signal } from "@preact/signals";
import type { JSX } from "preact";

const spoken = signal<{ id: number; text: string }[]>([]);
let count = 0;
let lines = spoken.peek();

/** Later than the frame that answers a tap, and sooner than anyone can hear. */
const SPEAK_AFTER_MS = 60;

/** Has a screen reader say something. Lines are added, never replaced, so that quick moves are all heard. */
export function announce(text: string): void {
  lines = [...lines.slice(-11), { id: count++, text }];
  setTimeout(() => {
    spoken.value = lines;
  }, SPEAK_AFTER_MS);
}

/** Forgets what was said, which may have named the cards in a hand. */
export function clearAnnouncements(): void {
  lines = [];
  spoken.value = lines;
}

export function Announcer(): JSX.Element {
  return (
    <div id="announcer" class="unseen" aria-live="polite">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
