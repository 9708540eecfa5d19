import * as v from "valibot";
import { LEVELS, type Level } from "../../bots/bot.ts";
import { isSeat } from "../../rules/deal.ts";
import type { GameRecord } from "../../rules/record.ts";
import { gameId } from "../../table/game-id.ts";
import { type Match, peopleAt, resultOf } from "../../table/match.ts";

/** The page's own part of a record, so that an exported game comes back as it was. */
const playedSchema = v.object({
  /** Milliseconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** The seat of this device's owner. Absent in a local game, where it is the only person's. */
  seat: v.optional(v.nullable(v.number())),
  online: v.optional(v.boolean()),
  /** A bot finished the game for them while they were away. */
  excused: v.optional(v.boolean()),
});

export type Played = v.InferOutput<typeof playedSchema>;
export type KeptRecord = GameRecord & { played?: Played };

/** What the list of past games shows, stored apart from the record so that the list replays nothing. */
export interface Summary {
  id: string;
  at: number;
  names: string[];
  bots: (Level | null)[];
  /** Null when several people shared the device. */
  me: number | null;
  winner: number | null;
  /** Null when the game does not count for or against anyone here. */
  won: boolean | null;
  assisted: boolean;
  online: boolean;
  moves: number;
  /** They left an online game before its end, so its cards were never shown and there is no record. */
  departed?: true;
}

export const departureSchema = v.pipe(
  v.object({
    at: playedSchema.entries.at,
    players: v.pipe(
      v.array(v.object({ name: v.string(), bot: v.nullable(v.picklist(LEVELS)) })),
      v.minLength(2),
      v.maxLength(4),
    ),
    seat: v.number(),
    moves: v.number(),
  }),
  v.check(({ seat, players }) => isSeat(seat, players.length)),
);

/** All that is known of an online game that the player left. It counts as a loss. */
export type Departure = v.InferOutput<typeof departureSchema>;

export const summariseDeparture = ({ at, players, seat, moves }: Departure): Summary => ({
  id: `left-${at}`,
  at,
  names: players.map(({ name }) => name),
  bots: players.map(({ bot }) => bot),
  me: seat,
  winner: null,
  won: false,
  assisted: false,
  online: true,
  moves,
  departed: true,
});

export const playedOf = (record: KeptRecord): Played =>
  v.is(playedSchema, record.played) ? record.played : { at: Date.now() };

/** The seat of a match's only person, if it has just one. */
export function onlyPerson(match: Match): number | null {
  const people = peopleAt(match);
  return people.length === 1 ? people[0] : null;
}

/** The seat of this device's owner, or null if no one seat was theirs. */
export function ownSeat(record: KeptRecord, match: Match): number | null {
  const { seat } = playedOf(record);
  return isSeat(seat, record.players.length) ? seat : seat === null ? null : onlyPerson(match);
}

export function summarise(record: GameRecord, match: Match, played: Played): Summary {
  const me = ownSeat(record, match);
  const winner = resultOf(match)?.winner ?? null;
  const won = me === winner && !match.resigned.includes(me as number);
  return {
    id: gameId(record),
    at: played.at,
    names: record.players,
    bots: match.players.map(({ bot }) => bot),
    me,
    winner,
    won: me === null || (played.excused && !won) ? null : won,
    assisted: match.assisted,
    online: played.online ?? false,
    moves: record.moves.length,
  };
}
