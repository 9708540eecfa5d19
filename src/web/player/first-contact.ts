// What a visit asks of the server unprompted. It is small, as it follows every first screen.
import { hearFromHost } from "../platform/notices.ts";
import { readKeyCookie } from "./key-cookie.ts";
import { hasOpenClub, me } from "./me.ts";

async function ask(): Promise<void> {
  // A static host answers with the file public/open-club, which holds null, and is asked nothing more.
  const answer: { open: boolean; notice?: string } | null = await (await fetch("open-club")).json();
  hearFromHost(answer?.notice ?? null);
  const open = answer?.open === true;
  if (open !== hasOpenClub.peek()) hasOpenClub.set(open);
  if (answer && !me.peek() && (await readKeyCookie())) await (await import("./overview.ts")).refreshOverview();
}

let asked: Promise<void> | undefined;

/** Learns of an open club and of a notice, and brings back a player whom only the cookie remembers. */
export async function makeFirstContact(): Promise<void> {
  if (navigator.onLine) asked ??= ask().catch(console.warn);
  await asked;
}
