import type { BotKind } from "../../bots/levels.ts";
import type { Card } from "../../rules/cards.ts";
import { hashText } from "../../rules/random.ts";
import { gameId } from "../../table/game-id.ts";
import { type Match, peopleAt, resultOf } from "../../table/match.ts";
import { type KeptRecord, playedOf } from "../../table/played.ts";

/** What the list of past games shows, stored apart from the record so that the list replays nothing. */
export interface GameSummary {
  version: 2;
  id: string;
  /** Null when the date is unknown. */
  at: number | null;
  /** When it came to this browser, which places a game with no date in the list. */
  added: number;
  /** The hash of its deck. */
  deal: string | null;
  names: string[];
  bots: (BotKind | null)[];
  /** Null when several people shared the device, the game is someone else's or the seat is unknown. */
  me: number | null;
  winner: number | null;
  /** At a club's table: the seat that came first and did not win. */
  passedOver?: number;
  /** Null when the game does not count for or against anyone here. */
  won: boolean | null;
  assisted: boolean;
  online: boolean;
  moves: number;
  /** They left an online game before its end, so its cards were never shown and there is no record. */
  departed?: true;
}

export type GameSummaryV1 = Omit<GameSummary, "version" | "at" | "added" | "deal"> & {
  version?: undefined;
  at: number;
};

export const dealHash = (deck: readonly Card[]): string => hashText(deck.join()).slice(0, 20);

/** Two tries at one deal can have the same moves, so the id of a try goes on after the game's own. */
const idOf = (record: KeptRecord, { attempt }: Match): string =>
  attempt ? `${gameId(record)}-${hashText(attempt).slice(0, 12)}` : gameId(record);

/** The seat of a match's only person, if it has just one. */
export function onlyPerson(match: Match): number | null {
  const people = peopleAt(match);
  return people.length === 1 ? people[0] : null;
}

/** The seat of this device's owner, or null if no one seat was theirs. */
export function ownSeat(record: KeptRecord, match: Match): number | null {
  const { seat } = playedOf(record);
  return seat === undefined ? onlyPerson(match) : seat;
}

export function summarise(record: KeptRecord, match: Match): GameSummary {
  const { at, online = false, excused } = playedOf(record);
  const me = ownSeat(record, match);
  const { winner = null, passedOver } = resultOf(match) ?? {};
  const won = me === winner;
  return {
    version: 2,
    id: idOf(record, match),
    at,
    added: Date.now(),
    deal: dealHash(record.deck),
    names: record.players,
    bots: match.players.map(({ bot }) => bot),
    me,
    winner,
    ...(passedOver !== undefined && { passedOver }),
    // A club counts absence as a loss. Elsewhere, a game that a bot lost for them is not held against them.
    won: me === null || (excused && !won && !match.clubScoring) ? null : won,
    assisted: match.assisted,
    online,
    moves: record.moves.length,
  };
}

/** Version 1 named no deal, and called someone who gave up the winner if their stand-in went out. */
export const upgradeSummary = (old: GameSummaryV1, { deck, resigned }: Partial<KeptRecord>): GameSummary => ({
  ...old,
  version: 2,
  added: old.at,
  deal: deck ? dealHash(deck) : null,
  winner: resigned?.some((seat) => seat === old.winner) ? null : old.winner,
});
