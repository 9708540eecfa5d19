import * as v from "valibot";
import { type DealMemory, type OnlineClubState, OnlineError, type OnlineState, shortCode } from "../../client/index.ts";
import { onVersionMismatch } from "../../client/transport.ts";
import { dealNoteSchema } from "../../protocol/fair-deal.ts";
import { online } from "../../text/en/page/online.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { text } from "../platform/language.ts";
import { hearFromHost } from "../platform/notices.ts";
import { updatePage } from "../platform/self-update.ts";
import { persistedSignal } from "../platform/storage.ts";
import { leftSeats } from "./my-seats.ts";

/** The server is wherever the page came from. */
export const SERVER_URL: string = new URL(".", location.href).href;

onVersionMismatch(updatePage);

const TABLES_REMEMBERED = 100;

const promises = persistedSignal(
  "promises",
  v.array(v.object({ code: v.string(), notes: v.array(dealNoteSchema) })),
  [],
);

/** The server's promises outlive a reload, or it could change them unnoticed. */
export const dealMemory: DealMemory = {
  load: (code) => promises.peek().find((table) => table.code === shortCode(code))?.notes,
  save(code, notes) {
    const others = promises.peek().filter((table) => table.code !== shortCode(code));
    promises.set([{ code: shortCode(code), notes }, ...others].slice(0, TABLES_REMEMBERED));
  },
  leftSeats: { load: () => leftSeats.peek(), save: leftSeats.set },
};

export function describeRefusal(error: unknown): string {
  const refusals: Partial<Record<string, string>> = text({ online }).online.refusals;
  return (error instanceof OnlineError && refusals[error.code]) || text({ tableScreen }).tableScreen.refused;
}

type PlaceState = OnlineState | OnlineClubState;

/** What the host should know of their tunnel, if anything. */
function tunnelNews(state: PlaceState): string | null {
  const t = text({ online }).online;
  if (state.tunnel === "lost") return t.tunnelLost;
  if (state.tunnel === "expired") return t.tunnelExpired;
  return state.tunnel === "moved" ? t.tunnelMoved(state.invitation.link, "members" in state) : null;
}

/** Shows the server host's notice whenever a table or a club receives it. The host also sees news of their tunnel. */
export function followNotice(place: { state: PlaceState; onChange(listener: () => void): unknown }): void {
  const look = (): void => {
    const { state } = place;
    // A club's table leaves a new address to the club, since friends need the club's link before they can sit anywhere.
    const isLeftToClub = state.tunnel === "moved" && "club" in state && state.club !== null;
    if (state.connection !== "connected" || isLeftToClub) return;
    hearFromHost([state.notice, tunnelNews(state)].filter(Boolean).join(" ") || null);
  };
  // After a lost connection, the server sends its notice again just after the table.
  place.onChange(() => queueMicrotask(look));
  look();
}
