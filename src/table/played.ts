// What the page knows of a past game beyond its record. It travels with the game in an export.
// None of it is needed to replay the game, so a damaged date or seat becomes unknown and the game is kept.
import * as v from "valibot";
import { BOT_KINDS } from "../bots/levels.ts";
import { isSeat } from "../rules/deal.ts";
import type { GameRecord } from "../rules/record/record.ts";
import { PORTRAITS, type Portrait } from "./profile.ts";

export interface Played {
  /** Milliseconds since 1970, or null if unknown. */
  at: number | null;
  /** The seat of this device's owner, or null for none that is known. Absent, it is the only person's. */
  seat?: number | null;
  online?: boolean;
  /** A bot finished the game for them while they were away. */
  excused?: boolean;
  /** Those that the people at an online table had chosen, one a seat. */
  portraits?: (Portrait | null)[];
}

export type KeptRecord = GameRecord & { played?: Played; attempt?: string };

// A date in seconds, or from a clock that was never set, would read as 1970.
const FIRST_DATE = Date.UTC(2000, 0);
const LAST_DATE = Date.UTC(2200, 0);
const dateOrNull = (at: unknown): number | null =>
  typeof at === "number" && at >= FIRST_DATE && at < LAST_DATE ? at : null;

/** When a game ended, if its record says. */
export const playedAt = ({ played }: KeptRecord): number | null => dateOrNull(played?.at);

const portraitsSchema = v.array(v.nullable(v.picklist(PORTRAITS)));

/** A record's `played`, with each field checked on its own. */
export function playedOf(record: KeptRecord): Played {
  const played: unknown = record.played ?? {};
  if (typeof played !== "object" || Array.isArray(played)) return { at: null, seat: null };
  const { seat, online, excused, portraits, ...rest } = played as Record<string, unknown>;
  const isPerson = isSeat(seat, record.players.length) && !record.bots?.[seat];
  return {
    ...rest,
    at: playedAt(record),
    ...(seat !== undefined && { seat: isPerson ? seat : null }),
    ...(typeof online === "boolean" && { online }),
    ...(typeof excused === "boolean" && { excused }),
    ...(v.is(portraitsSchema, portraits) && { portraits }),
  };
}

export const departureSchema = v.pipe(
  v.object({
    at: v.optional(v.unknown()),
    players: v.pipe(
      v.array(v.object({ name: v.string(), bot: v.nullish(v.picklist(BOT_KINDS), null) })),
      v.minLength(2),
      v.maxLength(4),
    ),
    seat: v.optional(v.unknown()),
    moves: v.number(),
  }),
  v.transform(({ at, players, seat, moves }) => ({
    at: dateOrNull(at),
    players,
    seat: isSeat(seat, players.length) ? seat : null,
    moves,
  })),
);

/** All that is known of an online game that the player left. It counts as a loss. */
export type Departure = v.InferOutput<typeof departureSchema>;
