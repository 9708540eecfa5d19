// What a notification says, read from its table or club at the moment of sending.
import { memberOf } from "../../club/state.ts";
import { isRunning } from "../../club/tournament.ts";
import { clubAddress, type PushMessage, tableAddress } from "../../protocol/push-message.ts";
import { notifications as en } from "../../text/en/notifications.ts";
import { notifications as ru } from "../../text/ru/notifications.ts";
import type { Clubs } from "../clubs/index.ts";
import type { Rooms } from "../room/index.ts";
import type { Pending } from "../store/index.ts";

export interface Places {
  rooms: Rooms;
  clubs: Clubs;
}

const WORDS = new Map(Object.entries({ en, ru }));

/** Whether this node knows the player to be at the table or in the club. */
export const isConnected = ({ about, code, playerId }: Pending, { rooms, clubs }: Places): boolean =>
  about.kind === "turn" ? rooms.isPresent(code, about.holder) : clubs.isHere(about.clubId, playerId);

/** Null if it is no longer news. */
export async function contentOf(
  pending: Pending,
  { rooms, clubs }: Places,
): Promise<Omit<PushMessage, "badge"> | null> {
  const { about, code, playerId, at } = pending;
  const language = WORDS.has(pending.language) ? pending.language : "en";
  const words = WORDS.get(language) as typeof en;
  if (about.kind === "turn") {
    const seats = (await rooms.find(code))?.room.state.seats;
    if (!seats) return null;
    const rivals = seats.flatMap((seated) => (seated && seated.holder !== about.holder ? seated.name : []));
    return { title: words.turn, body: words.rivals(rivals), language, address: tableAddress(code), at };
  }
  const club = (await clubs.find(code))?.state;
  if (!club || !isRunning(club.night) || !memberOf(club, playerId)) return null;
  return { title: words.night, body: words.club(club.name), language, address: clubAddress(club.code), at };
}
