import { type Signal, signal } from "@preact/signals";

export type Notice = "storage" | "archive" | "otherTab" | "bot" | "hint";

/** What has gone wrong around the game. Each stays on show until it is dismissed or mended. */
export const notices: Signal<Notice[]> = signal([]);

export function setNotice(notice: Notice, present: boolean): void {
  const shown = notices.peek();
  if (shown.includes(notice) === present) return;
  notices.value = present ? [...shown, notice] : shown.filter((other) => other !== notice);
}

/** News that may lead to a screen, such as a notification that was clicked while the installed app was busy. */
export const linkNotice: Signal<{ body: string; address: string } | null> = signal(null);

/** What the server's host has to say, until the reader closes it. */
export const hostNotice: Signal<string | null> = signal(null);
let heard: string | null = null;

/** A notice that has been closed stays so, however often it is heard again. */
export function hearFromHost(notice: string | null): void {
  if (notice !== heard) hostNotice.value = notice;
  heard = notice;
}
