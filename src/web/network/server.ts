import * as v from "valibot";
import { type DealMemory, OnlineError, type OnlineState, shortCode } from "../../client/index.ts";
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

/** `club` is a table's. A club's own state has no such field. */
type PlaceState = Pick<OnlineState, "connection" | "notice" | "tunnel" | "invitation"> & { club?: string | null };

/** Shows the server host's notice whenever a table or a club receives it. The host also sees news of their tunnel. */
export function followNotice(place: { state: PlaceState; onChange(listener: () => void): unknown }): void {
  const look = (): void => {
    const { connection, notice, tunnel, invitation, club } = place.state;
    if (connection !== "connected") return;
    const t = text({ online }).online;
    if (tunnel !== "moved") hearFromHost(tunnel === "lost" ? t.tunnelLost : notice);
    // A club's table is silent, as friends need the link to the club before they can sit anywhere in it.
    else if (!club) hearFromHost(t.tunnelMoved(invitation.link, club === undefined));
  };
  // After a lost connection, the server sends its notice again just after the table.
  place.onChange(() => queueMicrotask(look));
  look();
}
