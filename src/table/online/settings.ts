import type { Rules } from "../../rules/deal.ts";
import type { DealerChoice } from "../table.ts";

/** No clock; a clock for each turn; or a game that may take days, in which nobody's seat goes to a bot. */
export const PACES = Object.freeze(["relaxed", "clock", "slow"] as const);
export type Pace = (typeof PACES)[number];

export const MIN_CLOCK_SECONDS = 5;
export const MAX_CLOCK_SECONDS = 600;

/** How long a table waits for a player, or for its host, before the others may go on without them, in milliseconds. */
export const PATIENCE = 120_000;

export const MAX_SPECTATORS = 100;

export const REACTIONS = Object.freeze(["hello", "nice", "ouch", "boom", "thinking", "good-game"] as const);
export type Reaction = (typeof REACTIONS)[number];

export interface Settings {
  seats: number;
  rules: Required<Rules>;
  dealer: DealerChoice;
  pace: Pace;
  /** The time for one turn. It counts only when `pace` is "clock". */
  clockSeconds: number;
}

/** Settings that are left out stay as they are. `rules` replaces all the house rules. */
export type SettingsChange = Partial<Omit<Settings, "rules">> & { rules?: Rules };

export const DEFAULT_SETTINGS: Settings = {
  seats: 2,
  rules: { jokers: false, matching: false, jumpIn: false },
  dealer: "lot",
  pace: "relaxed",
  clockSeconds: 30,
};
