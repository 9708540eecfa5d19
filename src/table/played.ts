// What the page knows of a past game beyond its record. It travels with the game in an export.
import * as v from "valibot";
import { LEVELS } from "../bots/bot.ts";
import { isSeat } from "../rules/deal.ts";
import type { GameRecord } from "../rules/record.ts";

/** The page's own part of a record, so that an exported game comes back as it was. */
export const playedSchema = v.object({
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

/** When a game ended, if its record says. */
export const playedAt = ({ played }: KeptRecord): number | null =>
  v.is(playedSchema.entries.at, played?.at) ? played.at : null;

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
