import { signal } from "@preact/signals";
import type { JSX } from "preact";

const spoken = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Has a screen reader say something. Lines are added, never replaced, so that quick moves are all heard. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-5), { id: count++, text }];
}

/** Forgets what was said, which may have named the cards in a hand. */
export function hush(): void {
  spoken.value = [];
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
