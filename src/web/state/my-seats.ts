import * as v from "valibot";
import type { SeatClaim } from "../../table/online/messages.ts";
import { type Remembered, remembered } from "./storage.ts";

/** The seats that this browser holds at online tables, latest first. */
export const mySeats: Remembered<SeatClaim[]> = remembered(
  "seats",
  v.array(v.object({ code: v.string(), token: v.string() })),
  [],
);

const without = (token: string): SeatClaim[] => mySeats.peek().filter((seat) => seat.token !== token);

export const keepSeat = ({ code, token }: SeatClaim): void => mySeats.set([{ code, token }, ...without(token)]);
export const forgetSeat = (token: string): void => mySeats.set(without(token));
