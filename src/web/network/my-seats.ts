import * as v from "valibot";
import type { SeatClaim } from "../../protocol/requests.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";

const seatSchema = v.object({
  code: v.string(),
  token: v.string(),
  /** Since when the server has not known the seat. It may be on the wrong database, so the token is kept. */
  missingSince: v.optional(v.number()),
  /** Since when the table has been seen between games. */
  finishedSince: v.optional(v.number()),
  /** The player has left for good: in the middle of this game, or between games if it is 0. */
  leftIn: v.optional(v.number()),
});

export type MySeat = v.InferOutput<typeof seatSchema>;

export const isMissing = (seat: MySeat): boolean => seat.missingSince !== undefined;

/** The seats that this browser holds at online tables, latest first. */
export const mySeats: PersistedSignal<MySeat[]> = persistedSignal("seats", v.array(seatSchema), []);

/** The seats that were left from this browser. It leaves again if a restored backup brings one back. */
export const leftSeats: PersistedSignal<SeatClaim[]> = persistedSignal(
  "leftSeats",
  v.array(v.pick(seatSchema, ["code", "token"])),
  [],
);

const without = (token: string): MySeat[] => mySeats.peek().filter((seat) => seat.token !== token);

export const keepSeat = ({ code, token }: SeatClaim): void => mySeats.set([{ code, token }, ...without(token)]);
export const forgetSeat = (token: string): void => mySeats.set(without(token));

/** Changes a seat, unless it has been forgotten meanwhile. */
export function amendSeat(token: string, change: (seat: MySeat) => Partial<MySeat>): void {
  const seats = mySeats.peek().map((seat) => (seat.token === token ? { ...seat, ...change(seat) } : seat));
  if (JSON.stringify(seats) !== JSON.stringify(mySeats.peek())) mySeats.set(seats);
}
