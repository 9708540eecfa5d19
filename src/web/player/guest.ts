// This browser's guest: the player that it is at tables until someone makes a profile or signs in.
import * as v from "valibot";
import { isMissing, type MySeat, mySeats } from "../network/my-seats.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";

const guestSchema = v.object({
  /** Null if the guest is unknown to the server, or its seats were all taken with only a name. */
  key: v.nullable(v.string()),
  /** "undecided": someone has signed in, and has yet to say whether the guest's games are theirs. */
  status: v.picklist(["active", "undecided", "set-aside"]),
  /** The guest's seats, for as long as they are hidden from whoever has signed in. */
  seats: v.array(v.looseObject({ code: v.string(), token: v.string() })),
});

export type Guest = v.InferOutput<typeof guestSchema>;

export const guest: PersistedSignal<Guest | null> = persistedSignal("guest", v.nullable(guestSchema), null);

export const startGuest = (key: string): void => guest.set({ key, status: "active", seats: [] });

/** A guest who has been set aside may be someone else, so nobody may act as them. */
export const isGuestAside = (): boolean => (guest.peek()?.status ?? "active") !== "active";

/** A missing seat stays in the list, because it may belong to a player whose key the server does not know today. */
export function setGuestAside(hasGames: boolean): void {
  const { key = null, seats: hidden = [] } = guest.peek() ?? {};
  const seats = [...mySeats.peek().filter((seat) => !isMissing(seat)), ...hidden];
  if (key === null && seats.length === 0 && !hasGames) return;
  guest.set({ key, status: "undecided", seats });
  mySeats.set(mySeats.peek().filter(isMissing));
}

export function bringGuestBack(): void {
  const hidden = guest.peek();
  if (!hidden) return;
  showSeats(hidden.seats);
  guest.set({ key: hidden.key, status: "active", seats: [] });
}

export function showSeats(seats: MySeat[]): void {
  mySeats.set([...mySeats.peek().filter(({ token }) => !seats.some((seat) => seat.token === token)), ...seats]);
}
