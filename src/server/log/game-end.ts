// A game that is over, as it is stored beside the table's log.
import { cardsLeft } from "../../rules/position.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import { gameId } from "../../table/game-id.ts";
import { matchRecord, resultOf } from "../../table/match.ts";
import type { Player } from "../../table/table.ts";
import { endsGame, type RoomState } from "./state.ts";

export interface Finisher extends Player {
  /** Whom the seat was dealt to, even if they left. Null for a bot. */
  holder: string | null;
  resigned: boolean;
  excused: boolean;
  cardsLeft: number;
}

export interface GameEnd {
  id: string;
  round: number;
  /** The number and the time of the entry that ended the game. */
  entry: number;
  at: number;
  winner: number | null;
  players: Finisher[];
  record: GameRecord;
}

/** The game that one entry ended, if it ended one. */
export function gameEnded(before: RoomState, after: RoomState): GameEnd | null {
  const { match, deal, absentAtEnd } = after;
  const result = match && endsGame(before, after) && resultOf(match);
  if (!match || !deal || !result) return null;
  const record = matchRecord(match);
  const players = match.players.map((player, seat) => ({
    ...player,
    holder: deal.holders[seat],
    resigned: match.resigned.includes(seat),
    excused: absentAtEnd.includes(seat),
    cardsLeft: cardsLeft(match.game.position, seat),
  }));
  const { round } = match;
  return {
    id: gameId(record),
    round,
    entry: before.length,
    at: after.changedAt,
    winner: result.winner,
    players,
    record,
  };
}
