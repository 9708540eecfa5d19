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

/** Shows the server host's notice whenever a table or a club receives it. */
export function followNotice(place: {
  state: Pick<OnlineState, "connection" | "notice">;
  onChange(listener: () => void): unknown;
}): void {
  const look = (): void => {
    if (place.state.connection === "connected") hearFromHost(place.state.notice);
  };
  // After a lost connection, the server sends its notice again just after the table.
  place.onChange(() => queueMicrotask(look));
  look();
}
