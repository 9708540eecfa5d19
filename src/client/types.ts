import type { Level } from "../bots/bot.ts";
import type { DealCheck } from "../protocol/fair-deal.ts";
import type { FinishedGame } from "../protocol/replies.ts";
import type { Reaction, Settings, SettingsChange } from "../protocol/settings.ts";
import type { SeatInfo, TunnelInfo } from "../protocol/updates.ts";
import type { VersionMismatch } from "../protocol/version.ts";
import type { Move } from "../rules/moves.ts";
import type { GameRecord } from "../rules/record/record.ts";
import type { View } from "../rules/view.ts";
import type { DealerChoice, Table, TableState } from "../table/table.ts";

export interface OnlineSeat extends SeatInfo {
  /** From this time on, other players may call `handToBot`. Null unless it is their turn, and they are away or slow. */
  standInAt: number | null;
}

export interface ShownReaction {
  /** Counts up from 1 on this device. */
  id: number;
  seat: number;
  reaction: Reaction;
  at: number;
}

/** An online table as one device knows it. Times are on that device's own clock, like `Date.now()`. */
export interface OnlineState {
  connection: "connected" | "reconnecting" | "closed";
  /**
   * "closed" follows `close()` and "left" follows `leave()`; "unseated" means freed, released, or left from another device.
   * "client-too-old" and "server-too-old" mean that the server came back with another version of the protocol.
   */
  closedBecause: "closed" | "left" | "unseated" | "table-gone" | "signed-out" | VersionMismatch | null;
  /** What the server's host has to say to all players. */
  notice: string | null;
  /** Null unless this device is the server's own computer, and the server is shared through a tunnel. */
  tunnel: TunnelInfo["status"] | null;
  /** Null for a spectator. In the lobby it can change, when the table is made smaller. */
  seat: number | null;
  /** The seat that a newcomer has from the next deal on. Until then they watch, and `seat` is null. */
  nextSeat: number | null;
  /** Who opened the table or, once they have left or been away for two minutes, the next person. Null if `arranged`. */
  host: number | null;
  /** The id of the club whose table it is. */
  club: string | null;
  /** The club seated everyone, and the server deals one game. */
  arranged: boolean;
  /** `joinTable` would give a seat: an empty one, or for the next deal a bot's, or one that was left or released. */
  canSit: boolean;
  settings: Settings;
  /** Null for an empty seat, which only a lobby has. If `arranged`, a bot will have it. */
  seats: (OnlineSeat | null)[];
  spectators: number;
  /** When the turn clock runs out, if it is running. */
  deadline: number | null;
  /** When bots will finish an arranged game. */
  endsAt: number | null;
  /** The latest few, oldest first. */
  reactions: ShownReaction[];
  invitation: {
    /** The server's address as friends can reach it, which need not be the one this device uses. */
    url: string;
    link: string;
    /** The link works on the server's computer alone. */
    loopbackOnly: boolean;
  };
  /** The hash of the server's secret for this game or, in the lobby, for the first. */
  commitment: string;
  /** A restored backup brought back a deal that had been seen. It was withdrawn, and the table must be dealt again. */
  dealReplaced: boolean;
  /**
   * The server has lost part of this game, as when a backup is restored. It stays until the next game, so that a screen can
   * show it until it is read. `newDeal`: the game starts again with new cards. `id` tells one restore from another.
   */
  restore: { id: string; newDeal: boolean } | null;
  /** Null in the lobby. */
  game: TableState | null;
  /** Once the game is over: the deal as this device has checked it. */
  dealCheck: DealCheck | null;
  /** Once the game is over. */
  record: GameRecord | null;
}

export interface FinishedGamesOptions {
  /** Whether the caller has the game with this id already, so that it is not sent again. */
  have?(id: string): boolean;
}

/**
 * A table over the network. It reconnects and catches up by itself. A command resolves once it is stored and
 * `state` shows it, waits for up to 30 s for a lost connection, and rejects with an `OnlineError`.
 */
export interface OnlineTable extends Table<OnlineState> {
  /** Shared with friends. It is too long to guess or to type: see `shortCode`. */
  readonly code: string;
  /** Secret: joining with it takes the same seat back. Empty for a spectator. */
  readonly token: string;
  /** Null until the game starts. */
  readonly view: View | null;

  /** Host, in the lobby. */
  configure(change: SettingsChange): Promise<void>;
  /** Host, in the lobby: puts a bot in a seat that no person has. */
  seatBot(seat: number, level: Level): Promise<void>;
  /** Host, in the lobby: empties a seat, and revokes its token. */
  freeSeat(seat: number): Promise<void>;
  /** Host: deals, with medium bots in the empty seats. */
  start(): Promise<void>;
  /** The move is `state.game.pending` at once, until it is stored or refused. Asked twice meanwhile, it is sent once. */
  play(move: Move): Promise<void>;
  /** Host, after a game. The dealer is chosen as last time, unless given. */
  rematch(dealer?: DealerChoice): Promise<void>;
  /** Lets the medium bot play for someone until they return: see `standInAt`. */
  handToBot(seat: number): Promise<void>;
  /** Takes a seat from someone who is `releasable`, so that a newcomer can have it from the next deal on. */
  releaseSeat(seat: number): Promise<void>;
  /** Takes the seat back from a bot that came while this player was connected. Coming back does it otherwise. */
  reclaimSeat(): Promise<void>;
  /** The finished games that this seat was dealt into, oldest first. */
  finishedGames(options?: FinishedGamesOptions): Promise<FinishedGame[]>;
  /** Gives the seat up for good, and closes. A game under way is lost. */
  leave(): Promise<void>;
  react(reaction: Reaction): Promise<void>;
  /** Checks the connection and catches up now. Call it when the device wakes or comes back online. */
  wake(): void;
  /** Disconnects. The seat stays its player's. */
  close(): void;
}
