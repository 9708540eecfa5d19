// The kinds of online table. All that differs between them is listed here.
import { MAX_ARRANGED_SPECTATORS, MAX_SPECTATORS, PATIENCE } from "../../protocol/settings.ts";

export interface TableKind {
  /**
   * A host deals game after game, the players decide when a bot stands in, and seats can change hands. Otherwise the
   * server deals one game for the people whom a club seated, and brings in stand-ins by itself.
   */
  hosted: boolean;
  /** Whoever leaves, or is absent at the end, cannot win: see `resultOf`. */
  clubScoring: boolean;
  /** When a turn's time runs out, a stand-in takes over from someone who has been away for this many milliseconds. */
  standInAfter: number;
  maxSpectators: number;
}

const friends: TableKind = { hosted: true, clubScoring: false, standInAfter: PATIENCE, maxSpectators: MAX_SPECTATORS };

export const TABLE_KINDS = {
  friends,
  /** A member opened it in their club. */
  club: { ...friends, clubScoring: true },
  /** A club made it for a round or for quick play. */
  arranged: { hosted: false, clubScoring: true, standInAfter: 3000, maxSpectators: MAX_ARRANGED_SPECTATORS },
} satisfies Record<string, TableKind>;
