// Who has a seat at an online table, and who is playing its cards.
import { EXTERNAL, type Level } from "../../bots/levels.ts";
import type { Portrait } from "../../table/profile.ts";
import type { Player } from "../../table/table.ts";

/** Whoever sits down: a person or, if `external`, a program that connects as a person does. */
interface Sitter {
  name: string;
  portrait?: Portrait;
  external?: true;
}

export type SeatStatus =
  | { type: "playing" }
  /** The clock made their last move. `away`: they were not connected. */
  | { type: "timed-out"; away: boolean }
  /**
   * The medium bot plays for them. Someone who was away gets the seat back by connecting, and someone who was connected
   * but idle by asking. A bot that failed gets it back at the next deal.
   */
  | { type: "stand-in"; reason: "away" | "idle" | "bot-failed" }
  /** `leaver` held the seat. They gave the game up or, if `standIn`, the others took the seat while a bot played for them. */
  | { type: "left"; leaver: string; standIn: boolean };

export interface Seat extends Player {
  portrait?: Portrait;
  /** The ladder's bots do not play online. */
  bot: Level | typeof EXTERNAL | null;
  /** Who may act for the seat: a player (see `holderOf`) or the hash of a token. Null if nobody does. */
  holder: string | null;
  status: SeatStatus;
  /** The holder plays from the next deal on. Until then the other fields describe whoever has the cards. */
  newcomer?: Sitter;
}

export const PLAYING: SeatStatus = { type: "playing" };

const PLAYER_PREFIX = "player:";

export const holderOf = (playerId: string): string => PLAYER_PREFIX + playerId;

/** The player's id, or null for a seat that only a token holds, and for a bot's. */
export const playerOf = (holder: string | null | undefined): string | null =>
  holder?.startsWith(PLAYER_PREFIX) ? holder.slice(PLAYER_PREFIX.length) : null;

export const personSeat = ({ name, portrait, external }: Sitter, holder: string): Seat => ({
  name,
  bot: external ? EXTERNAL : null,
  holder,
  status: PLAYING,
  ...(portrait && { portrait }),
});

export const botSeat = (name: string, level: Level): Seat => ({ name, bot: level, holder: null, status: PLAYING });

export const isHeldByProgram = ({ newcomer, bot }: Seat): boolean =>
  newcomer ? newcomer.external === true : bot === EXTERNAL;

export const hasStandIn = ({ status }: Seat): boolean =>
  status.type === "stand-in" || (status.type === "left" && status.standIn);

/** A person's cards are being played without them, and they have not given up. */
export const isAbsent = (seat: Seat): boolean =>
  seat.status.type === "timed-out"
    ? seat.status.away
    : hasStandIn(seat) && !(seat.status.type === "stand-in" && seat.status.reason === "bot-failed");

/** The holder that the seat's cards were dealt to, even if they have left since. Null for a bot of the server's. */
export const cardHolder = ({ status, holder, newcomer }: Seat): string | null =>
  status.type === "left" ? status.leaver : newcomer ? null : holder;

/** The seat once its holder has gone. A newcomer had no cards, so the seat is then as it was before they came. */
export function vacated({ newcomer, ...seat }: Seat, standIn: boolean): Seat {
  if (newcomer || seat.holder === null) return { ...seat, holder: null };
  return { ...seat, holder: null, status: { type: "left", leaver: seat.holder, standIn } };
}

/** The seat at a new deal. Only someone who still has a stand-in, or has left, does not start afresh. */
export function dealtIn(seat: Seat): Seat {
  const { newcomer, holder, status } = seat;
  if (newcomer) return personSeat(newcomer, holder as string);
  return status.type === "left" || (status.type === "stand-in" && isAbsent(seat)) ? seat : { ...seat, status: PLAYING };
}

/** Its holder has left, and nobody has come for the next deal. */
export const isAbandoned = ({ status, newcomer }: Seat): boolean => status.type === "left" && !newcomer;
