// Until the player turns notifications on, the page loads none of the code that looks after them.
import { effect } from "@preact/signals";
import { language } from "../platform/language.ts";
import { me } from "../player/me.ts";
import { notified } from "./wish.ts";

/** Renews the subscription at each visit and when the language changes, and takes away notifications that are past. */
export function keepNotificationsCurrent(): void {
  effect(() => {
    const player = me.value;
    if (language.value && player && notified.peek() === player.id) {
      import("./subscription.ts").then(({ renew }) => renew(player)).catch(console.warn);
    }
  });
  effect(() => {
    if (!notified.value) return;
    const following = import("./past-news.ts").then(({ followWhatWaits }) => followWhatWaits(), console.warn);
    return () => void following.then((stop) => stop?.());
  });
}
