// What each viewer is told. Nothing leaves a table but through here, so this is where hidden cards stay hidden.

import { commitmentTo } from "../../protocol/fair-deal.ts";
import type { TableStatus } from "../../protocol/replies.ts";
import type { TableInfo, Timers, Update } from "../../protocol/updates.ts";
import { turnOf } from "../../rules/game.ts";
import { historyOf } from "../../rules/history.ts";
import { handCards } from "../../rules/position.ts";
import { type View, viewFor } from "../../rules/view.ts";
import { matchRecord, resultOf, scoreOf } from "../../table/match.ts";
import { cardHolder, hasStandIn, playerOf } from "../log/seat.ts";
import { matchInPlay, playingSeatOf, type RoomState, roundOf, seatOf } from "../log/state.ts";
import { openSeat } from "./lobby.ts";
import { gameEndsAt, hostOf, type LiveContext, releasableAt, standInAt, turnEndsAt } from "./schedule.ts";

/** Describes the table to a seat's holder, or to a spectator. */
export function tableInfo(state: RoomState, context: LiveContext): (holder: string | null) => TableInfo {
  const { presence, now } = context;
  const { match, deal, next } = state;
  const result = match && resultOf(match);
  const score = match && scoreOf(match);
  const shared = {
    host: hostOf(state, context),
    club: state.club,
    arranged: !state.kind.hosted,
    canSit: openSeat(state) !== null,
    settings: state.settings,
    seats: state.seats.map(
      (seated, seat) =>
        seated && {
          name: seated.name,
          id: seated.bot ? null : playerOf(cardHolder(seated)),
          portrait: (!seated.bot && seated.portrait) || null,
          bot: seated.bot,
          score: score?.[seat] ?? 0,
          resigned: match?.resigned.includes(seat) ?? false,
          away: seated.holder !== null && !presence.isPresent(seated.holder),
          standIn: hasStandIn(seated),
          left: seated.status.type === "left",
          excused: state.absentAtEnd.includes(seat),
          releasable: now >= releasableAt(state, seat, context),
          newcomer: seated.newcomer?.name ?? null,
        },
    ),
    spectators: presence.spectators,
    round: roundOf(state),
    result,
    commitment: deal && commitmentTo(deal.source.secret),
    promise: deal?.promise ?? null,
    nextCommitment: commitmentTo(next.secret),
    nextPromise: next.promise,
    dealReplaced: next.replacement && !matchInPlay(state),
  };
  return (holder) => {
    const seat = playingSeatOf(state, holder);
    const nextSeat = seat === null ? seatOf(state, holder) : null;
    const receipt = seat === null ? null : (deal?.receipts[seat] ?? null);
    const nextReceipt = holder === null ? null : (next.shares[holder]?.receipt ?? null);
    return { ...shared, seat, nextSeat, receipt, nextReceipt };
  };
}

/** Undefined if no timer runs. While the service is down, none does. */
export function timersOf(state: RoomState, context: LiveContext): Timers | undefined {
  const fromNow = (time: number): number | null => (Number.isFinite(time) ? Math.round(time - context.now) : null);
  const deadline = fromNow(turnEndsAt(state, context));
  const standIn = fromNow(standInAt(state, context));
  const end = fromNow(gameEndsAt(state, context));
  if (end !== null) return { deadline, standIn, end };
  return deadline === null && standIn === null ? undefined : { deadline, standIn };
}

/** The secret of a deal and its record, if a game has ended between the two. */
export function revelation(before: RoomState, after: RoomState): Update["revealed"] {
  const { match, deal } = after;
  const ended = match && deal && resultOf(match) && match !== before.match;
  return ended ? { source: deal.source, record: matchRecord(match) } : undefined;
}

/** Whether what everyone is told of the table has changed. */
export const infoDiffers = (before: RoomState, after: RoomState): boolean =>
  before.seats !== after.seats ||
  before.next.promise !== after.next.promise ||
  before.settings !== after.settings ||
  !matchInPlay(before) !== !matchInPlay(after);

/** Writes into a seat's update what it needs to get from one game to the other. Null if they are the same. */
export function cardNews(before: RoomState, after: RoomState): ((update: Update, seat: number | null) => void) | null {
  const game = after.match?.game;
  if (!game || game === before.match?.game) return null;
  if (game.previous !== before.match?.game) {
    let forSpectators: View | undefined;
    return (update, seat) => {
      if (seat === null) forSpectators ??= viewFor(game, null);
      update.view = seat === null ? forSpectators : viewFor(game, seat);
    };
  }
  const [move] = historyOf(game, game.moveCount - 1);
  return (update, seat) => {
    update.move = move;
    if (seat !== null && move.tookUp?.some((taker) => taker.seat === seat)) {
      update.hand = handCards(game.position, seat);
    }
  };
}

/** A missing table and a wrong token look alike, so that asking is no way to find codes. */
export function statusOf(code: string, state: RoomState, holder: string): TableStatus {
  const seat = seatOf(state, holder);
  if (seat === null) return { code, status: "gone", seat, names: [] };
  const names = state.seats.map((seated) => seated?.newcomer?.name ?? seated?.name ?? null);
  // Neither has a game to play yet, nor anything to do about it.
  if (state.seats[seat]?.newcomer || (!state.kind.hosted && !state.match))
    return { code, status: "waiting", seat, names };
  const match = matchInPlay(state);
  if (!match) return { code, status: state.match ? "over" : "lobby", seat, names };
  return { code, status: turnOf(match.game) === seat ? "my-turn" : "waiting", seat, names };
}
