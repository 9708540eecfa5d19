// Becoming a guest or a player in this browser, signing in and signing out.
import {
  adoptSeats,
  createGuest,
  createPlayer,
  deletePlayer,
  mergeGuest,
  type Portrait,
  revokeDevice,
  shortCode,
  signIn,
} from "../../client/index.ts";
import { hasCode } from "../../client/requests.ts";
import { type MySeat, mySeats } from "../network/my-seats.ts";
import { SERVER_URL } from "../network/server.ts";
import { myName } from "../platform/settings.ts";
import { persistStorage } from "../platform/storage.ts";
import { deviceLabel } from "./device-label.ts";
import { type Guest, guest, isGuestAside, setGuestAside, showSeats, startGuest } from "./guest.ts";
import { type Me, me } from "./me.ts";
import { forgetKey, myKey, overview, refreshOverview, unknownKeys, wasSignedOut, withMyKey } from "./overview.ts";

type KeyedJob<Result> = (key: string | undefined) => Promise<Result>;

/** For taking a new seat. It runs the job with the player's key or else the guest's, and makes a guest if there is none. */
export const withKeyForSeat = <Result>(job: KeyedJob<Result>): Promise<Result> =>
  withMyKey((key) => (key || isGuestAside() ? job(key) : asGuest(job)));

async function asGuest<Result>(job: KeyedJob<Result>): Promise<Result> {
  const known = guest.peek()?.key;
  try {
    if (known) return await job(known);
  } catch (error) {
    if (!hasCode(error, "bad-key")) throw error;
  }
  // A guest who has expired, or whose server is on the wrong database, is made again with the same key.
  const made = await withGuestKey((key) => createGuest(SERVER_URL, { key, device: deviceLabel() })).catch((error) => {
    // A seat can still be taken with only a name.
    if (!hasCode(error, "too-many-guests", "rate-limited")) throw error;
  });
  if (made) startGuest(made.key);
  return job(made?.key);
}

/** Runs a job that registers the guest's key, or a new key if there is none or it has been revoked. */
async function withGuestKey<Result>(job: KeyedJob<Result>): Promise<Result> {
  const key = isGuestAside() ? undefined : (guest.peek()?.key ?? undefined);
  return job(key).catch((error) => (key && hasCode(error, "bad-key") ? job(undefined) : Promise.reject(error)));
}

/** The server moves only those that were taken with no key: before there were guests, or in another program. */
async function adopt(seats: MySeat[]): Promise<void> {
  if (seats.length > 0) await adoptSeats(SERVER_URL, { key: myKey() as string, seats });
}

function become(player: Me): void {
  me.set(player);
  myName.set(player.name);
  wasSignedOut.value = false;
  persistStorage();
}

/** The guest gets the profile, and so keeps its seats. */
export async function beginAsPlayer(name: string, portrait: Portrait): Promise<void> {
  const device = deviceLabel();
  const player = await withGuestKey((guestKey) => createPlayer(SERVER_URL, { name, portrait, device, guestKey }));
  if (!isGuestAside()) guest.set(null);
  become(player);
  await adopt(mySeats.peek()).catch(console.warn);
  await refreshOverview();
}

/** Takes a device code or a recovery code. Any other player is signed out, but only once the code has worked. */
export async function signInWith(code: string): Promise<void> {
  const player = await signIn(SERVER_URL, { code, device: deviceLabel() });
  if (myKey()) await signOut().catch(console.warn);
  setGuestAside();
  become(player);
  await refreshOverview();
}

/** The answer "yes" to whether the guest's games are the player's. A seat at a table where both sit stays set aside. */
export async function claimGuest({ key: guestKey, seats }: Guest): Promise<void> {
  await adopt([...seats, ...mySeats.peek()]);
  const { kept } = guestKey ? await mergeGuest(SERVER_URL, { key: myKey() as string, guestKey }) : { kept: [] };
  const stays = (seat: MySeat): boolean => kept.some((code) => shortCode(code) === shortCode(seat.code));
  showSeats(seats.filter((seat) => !stays(seat)));
  guest.set(seats.some(stays) ? { key: null, status: "set-aside", seats: seats.filter(stays) } : null);
  await refreshOverview();
}

/** Forgets every key, including those that the server does not know. */
export async function forgetPlayer(): Promise<void> {
  unknownKeys.set([]);
  await forgetKey();
  wasSignedOut.value = false;
}

/** The seats are forgotten too, so that the browser's next user sees no hand. Missing ones may be another player's. */
async function leaveBrowser(revokeKey: (key: string) => Promise<void>): Promise<void> {
  const theirs = mySeats.peek().flatMap(({ token, missingSince }) => (missingSince === undefined ? token : []));
  await revokeKey(myKey() as string);
  mySeats.set(mySeats.peek().filter(({ token }) => !theirs.includes(token)));
  await forgetPlayer();
}

export async function signOut(): Promise<void> {
  if (!overview.peek()) await refreshOverview();
  const id = overview.peek()?.devices.find(({ current }) => current)?.id ?? "";
  await leaveBrowser((key) => revokeDevice(SERVER_URL, { key, id }));
}

export async function deleteMe(): Promise<void> {
  await adopt(mySeats.peek());
  await leaveBrowser((key) => deletePlayer(SERVER_URL, { key }));
  myName.set("");
}
