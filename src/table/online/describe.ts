// What each viewer is told. Nothing leaves a table but through here, so this is where hidden cards stay hidden.
import { cardsIn } from "../../rules/cards.ts";
import { turnOf } from "../../rules/game.ts";
import { historyOf } from "../../rules/history.ts";
import { HIGH, handAt, LOW } from "../../rules/position.ts";
import { viewFor } from "../../rules/view.ts";
import { matchRecord, resultOf, scoreOf } from "../match.ts";
import type { Attendance } from "./attendance.ts";
import { commitmentTo } from "./fair-deal.ts";
import { matchInPlay, roundOf, seatOf, type TableLog } from "./log.ts";
import type { TableInfo, TableStatus, Update } from "./messages.ts";

/** Describes the table to the holder of a key, or to a spectator. */
export function tableInfo(
  log: TableLog,
  attendance: Attendance,
  host: number | null,
): (key: string | null) => TableInfo {
  const { match, deal, next } = log;
  const result = match && resultOf(match);
  const score = match && scoreOf(match);
  const shared = {
    host,
    settings: log.settings,
    seats: log.seats.map(
      (seated, seat) =>
        seated && {
          name: seated.name,
          bot: seated.bot,
          score: score?.[seat] ?? 0,
          resigned: match?.resigned.includes(seat) ?? false,
          away: seated.key !== null && !attendance.isPresent(seated.key),
          standIn: seated.standIn,
          left: seated.left,
          excused: result !== null && seated.absent,
        },
    ),
    spectators: attendance.spectators,
    round: roundOf(log),
    result,
    commitment: deal && commitmentTo(deal.source.secret),
    promise: deal?.promise ?? null,
    nextCommitment: commitmentTo(next.secret),
    nextPromise: next.promise,
    dealReplaced: next.replacement && !matchInPlay(log),
  };
  return (key) => {
    const seat = seatOf(log, key);
    if (seat === null) return { ...shared, seat, receipt: null, nextReceipt: null };
    const nextReceipt = next.shares[key as string]?.receipt ?? null;
    return { ...shared, seat, receipt: deal?.receipts[seat] ?? null, nextReceipt };
  };
}

/** The secret of a deal and its record, if a game has ended between the two. */
export function revelation(before: TableLog, after: TableLog): Update["revealed"] {
  const { match, deal } = after;
  const ended = match && deal && resultOf(match) && match !== before.match;
  return ended ? { source: deal.source, record: matchRecord(match) } : undefined;
}

export const infoDiffers = (before: TableLog, after: TableLog): boolean =>
  before.seats !== after.seats ||
  before.next !== after.next ||
  before.settings !== after.settings ||
  !matchInPlay(before) !== !matchInPlay(after);

/** Writes into a seat's update what it needs to get from one game to the other. Null if they are the same. */
export function cardNews(before: TableLog, after: TableLog): ((update: Update, seat: number | null) => void) | null {
  const game = after.match?.game;
  if (!game || game === before.match?.game) return null;
  if (game.previous !== before.match?.game) {
    return (update, seat) => {
      update.view = viewFor(game, seat);
    };
  }
  const [move] = historyOf(game, game.moveCount - 1);
  const { heaps } = game.position;
  return (update, seat) => {
    update.move = move;
    if (seat !== null && move.tookUp?.some((taker) => taker.seat === seat)) {
      update.hand = cardsIn(heaps[handAt(seat) + LOW], heaps[handAt(seat) + HIGH]);
    }
  };
}

/** A missing table and a wrong token look alike, so that asking is no way to find codes. */
export function statusOf(code: string, log: TableLog, key: string): TableStatus {
  const seat = seatOf(log, key);
  if (seat === null) return { code, status: "gone", seat, names: [] };
  const names = log.seats.map((seated) => seated?.name ?? null);
  const match = matchInPlay(log);
  if (!match) return { code, status: log.match ? "over" : "lobby", seat, names };
  return { code, status: turnOf(match.game) === seat ? "my-turn" : "waiting", seat, names };
}
