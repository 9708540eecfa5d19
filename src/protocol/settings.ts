import * as v from "valibot";
import { MAX_PLAYERS, MIN_PLAYERS } from "../rules/deal.ts";
import { everyRule, HOUSE_RULES } from "../rules/house-rules.ts";
import { MAX_CLOCK_SECONDS, MIN_CLOCK_SECONDS } from "./clock.ts";
import { dealer, whole } from "./schemas.ts";

/** No clock; a clock for each turn; or a game that may take days, in which a turn may take a week. */
export const PACES = Object.freeze(["relaxed", "clock", "slow"] as const);
export type Pace = (typeof PACES)[number];

/** How long a table waits for a player, or for its host, before the others may go on without them, in milliseconds. */
export const PATIENCE = 120_000;

/** The same for one turn of a slow game. */
export const SLOW_PATIENCE = 7 * 86_400_000;

export const MAX_SPECTATORS = 100;
/** At a table that a club has arranged, where a whole night may watch the last game. */
export const MAX_ARRANGED_SPECTATORS = 500;

export const REACTIONS = Object.freeze(["hello", "nice", "ouch", "boom", "thinking", "good-game"] as const);
export type Reaction = (typeof REACTIONS)[number];

const rules = v.strictObject(
  everyRule(() => v.boolean("true | false")),
  HOUSE_RULES.join(", "),
);

export const rulesChangeSchema = v.partial(rules);

export const settingsSchema = v.object({
  seats: whole(MIN_PLAYERS, MAX_PLAYERS),
  rules,
  dealer,
  pace: v.picklist(PACES, PACES.join(", ")),
  /** The time for one turn. It counts only when `pace` is "clock". */
  clockSeconds: whole(MIN_CLOCK_SECONDS, MAX_CLOCK_SECONDS),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const settingsChangeSchema = v.partial(
  v.strictObject(
    { ...settingsSchema.entries, rules: rulesChangeSchema },
    Object.keys(settingsSchema.entries).join(", "),
  ),
);
/** Settings that are left out stay as they are. `rules` replaces all the house rules. */
export type SettingsChange = v.InferOutput<typeof settingsChangeSchema>;

export const DEFAULT_SETTINGS: Settings = {
  seats: 2,
  rules: everyRule(() => false),
  dealer: "lot",
  pace: "relaxed",
  clockSeconds: 30,
};
