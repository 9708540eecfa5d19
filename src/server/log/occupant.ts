// Who has a seat, and how that changes.
import { EXTERNAL, type Level } from "../../bots/levels.ts";
import { STAND_IN } from "../../table/match.ts";
import type { Portrait } from "../../table/profile.ts";
import type { Player } from "../../table/table.ts";

interface Person {
  name: string;
  portrait?: Portrait;
}

/** Whoever sits down: a person, or a program that connects as one does. */
type Sitter = Person & { external?: true };

export interface Occupant extends Player {
  portrait?: Portrait;
  /** The ladder's bots do not play online. */
  bot: Level | typeof EXTERNAL | null;
  /** Whose seat it is: see `holders.ts`. Null for the server's bots, and once the person has left. */
  holder: string | null;
  /** A bot plays for them until they return, or for a bot that has failed until the game ends. */
  standIn: boolean;
  /** The bot came while they were connected, so they return by asking. */
  idle: boolean;
  /** Their cards are being played without them, or were when the game ended. */
  absent: boolean;
  left: boolean;
  /** Who held the seat until they left. */
  leaver?: string;
  /** They hold the seat, and play from the next deal on. Until then all else here is about whoever left. */
  newcomer?: Sitter;
}

const UNTROUBLED = { standIn: false, idle: false, absent: false, left: false };

export const person = ({ name, portrait, external }: Sitter, holder: string): Occupant => ({
  name,
  bot: external ? EXTERNAL : null,
  holder,
  ...UNTROUBLED,
  ...(portrait && { portrait }),
});

export const bot = (name: string, level: Level): Occupant => ({ name, bot: level, holder: null, ...UNTROUBLED });

export const heldByBot = ({ newcomer, bot }: Occupant): boolean =>
  newcomer ? newcomer.external === true : bot === EXTERNAL;

/** The seat with nobody holding it. */
export const vacated = ({ newcomer, ...seated }: Occupant): Occupant => ({
  ...seated,
  holder: null,
  left: true,
  leaver: seated.leaver ?? (seated.holder as string),
});

/** Who is dealt a seat's cards. At an arranged table that is even someone who has left. */
export function dealtIn(seated: Occupant, arranged: boolean): Occupant {
  if (seated.newcomer) return person(seated.newcomer, seated.holder as string);
  // A bot that failed is tried again.
  if (!seated.left && !seated.holder) return { ...seated, standIn: false };
  if (!seated.left) return { ...seated, absent: seated.standIn };
  return { ...seated, bot: arranged ? null : STAND_IN, standIn: false, absent: false };
}
