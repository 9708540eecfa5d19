// A device's copy of a table, built from the server's updates.

import { checkDeal, type DealCheck } from "../protocol/fair-deal.ts";
import type { SeatInfo, TableInfo, Update } from "../protocol/updates.ts";
import type { Card } from "../rules/cards.ts";
import { faceUpCards, type PublicMove } from "../rules/history.ts";
import type { Move } from "../rules/moves.ts";
import { followMove, turnOver } from "../rules/onlooker.ts";
import type { GameRecord } from "../rules/record/record.ts";
import { type View, viewFor, visiblePosition } from "../rules/view.ts";
import type { DealNotes } from "./deal-notes.ts";
import type { OnlineState, ShownReaction } from "./types.ts";

const REACTIONS_KEPT = 8;

export interface Replica {
  version: number;
  table: TableInfo;
  view: View | null;
  deadline: number | null;
  standInAt: number | null;
  endsAt: number | null;
  reactions: ShownReaction[];
  dealCheck: DealCheck | null;
  record: GameRecord | null;
  restore: OnlineState["restore"];
}

/** A move, and the position that it was made in. */
export interface PendingMove {
  round: number;
  after: number;
  move: Move;
}

/** `update` must be whole, or the next after `old`. */
export function updated(old: Replica | null, update: Update, notes: DealNotes): Replica {
  const now = Date.now();
  const fromNow = (ms: number | null | undefined): number | null => (typeof ms === "number" ? now + ms : null);
  const table = (update.table ?? old?.table) as TableInfo;
  const before = update.whole ? null : old;
  if (update.table) notes.observe(table, !before, update.revealed?.source.secret);
  let view = update.view ?? before?.view ?? null;
  if (view && update.move) view = viewAfter(view, update.move, update.hand);

  let reactions = old?.reactions ?? [];
  if (update.reaction) {
    const id = (reactions.at(-1)?.id ?? 0) + 1;
    reactions = [...reactions, { ...update.reaction, id, at: now }].slice(-REACTIONS_KEPT);
  }

  let { dealCheck, record } = table.round === before?.table.round ? before : { dealCheck: null, record: null };
  if (view && update.revealed && !dealCheck) {
    record = update.revealed.record;
    dealCheck = checkDeal(update.revealed.source, record, {
      view,
      players: table.seats as SeatInfo[],
      dealer: table.settings.dealer,
      commitment: table.commitment as string,
      note: notes.current,
      promiseChanged: notes.promiseChanged,
    });
  }
  const { version, timers } = update;
  const [deadline, standInAt] = [fromNow(timers?.deadline), fromNow(timers?.standIn)];
  const restore = update.table ? restoreShownBy(table, view, old, notes) : (old?.restore ?? null);
  return {
    version,
    table,
    view,
    deadline,
    standInAt,
    endsAt: fromNow(timers?.end),
    reactions,
    dealCheck,
    record,
    restore,
  };
}

function restoreShownBy(
  table: TableInfo,
  view: View | null,
  old: Replica | null,
  notes: DealNotes,
): Replica["restore"] {
  if (table.dealReplaced) return { id: table.nextCommitment, newDeal: true };
  const moves = view?.history.length ?? -1;
  const kept = old?.restore ?? null;
  if (old?.view && (table.round - old.table.round || moves - old.view.history.length) < 0) {
    return { id: `${table.nextPromise}/${moves}/${Date.now()}`, newDeal: !view };
  }
  if (kept && !(old?.table.result && table.round > old.table.round)) return kept;
  return notes.wasDealtBefore && !table.result ? { id: table.commitment as string, newDeal: true } : null;
}

/** The players who had left the table, and whom it now shows in their seats again. */
export const restoredLeavers = (before: TableInfo, after: TableInfo): string[] =>
  before.seats.flatMap((seat) =>
    seat?.left && seat.id && after.seats.some((now) => now?.id === seat.id && !now.left) ? seat.id : [],
  );

export function describe(
  { table, view, deadline, standInAt, endsAt, reactions, dealCheck, record, restore }: Replica,
  pending: PendingMove | null,
): Omit<OnlineState, "connection" | "closedBecause" | "invitation" | "notice" | "tunnel"> {
  const { seat, nextSeat, host, club, arranged, canSit, settings, seats, spectators, round, result, dealReplaced } =
    table;
  const overtaken = pending?.round !== round || pending.after !== view?.history.length;
  return {
    seat,
    nextSeat,
    host,
    club,
    arranged,
    canSit,
    settings,
    seats: seats.map((seated, each) => seated && { ...seated, standInAt: each === view?.turn ? standInAt : null }),
    spectators,
    deadline,
    endsAt,
    reactions,
    commitment: table.commitment ?? table.nextCommitment,
    dealReplaced,
    restore,
    game: view && { seats: seats as SeatInfo[], round, view, result, pending: overtaken ? null : pending.move },
    dealCheck,
    record,
  };
}

/** The server sends a move, not a new view. `hand` is the viewer's new hand, if they took up their stock. */
export function viewAfter(view: View, move: PublicMove, hand: readonly Card[] = []): View {
  const position = visiblePosition(view);
  followMove(position, move);
  for (const card of hand) turnOver(position, view.seat as number, card);

  // The position gives everything except the history, which is the old view's plus this move.
  const deal = { players: position.players, dealer: view.dealer, rules: view.rules, deck: [] };
  const present = viewFor({ deal, position, moveCount: 0, lastMove: null, previous: null }, view.seat);
  const history = [...view.history, move];
  return { ...present, ...faceUpCards(view.starter, history), starter: view.starter, history };
}
