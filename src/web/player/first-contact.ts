// The requests that the page makes by itself on every visit. The file is kept small, because every visit loads it.
import { hearFromHost } from "../platform/notices.ts";
import { readKeyCookie } from "./key-cookie.ts";
import { hasOpenClub, me } from "./me.ts";

async function ask(): Promise<void> {
  // A static host answers with the file public/open-club, which holds null, and is asked nothing more.
  const answer: { open: boolean; notice?: string } | null = await (await fetch("open-club")).json();
  hearFromHost(answer?.notice ?? null);
  const open = answer?.open === true;
  if (open !== hasOpenClub.peek()) hasOpenClub.set(open);
  if (answer && !me.peek() && (await readKeyCookie())) await (await import("./session.ts")).refreshOverview();
}

let asked: Promise<void> | undefined;

/** Asks whether there is an open club or a notice, and restores the player from the cookie if storage was cleared. */
export async function makeFirstContact(): Promise<void> {
  if (navigator.onLine) asked ??= ask().catch(console.warn);
  await asked;
}
