// Who may do what, and when.

import { refusal } from "../../protocol/errors.ts";
import { commitmentTo } from "../../protocol/fair-deal.ts";
import type { Command } from "../../protocol/requests.ts";
import { IllegalMoveError } from "../../rules/errors.ts";
import { type Game, legalMoves, play, timeline, turnOf, winnerOf } from "../../rules/game.ts";
import { historyOf } from "../../rules/history.ts";
import { NONE } from "../../rules/position.ts";
import { secureSeed } from "../../rules/random.ts";
import { winnerIfSettled } from "../../rules/settled.ts";
import { refusalDetails } from "../../text/en/refusals.ts";
import type { RoomEvent } from "../log/entries.ts";
import { hasStandIn, isHeldByProgram, type Seat } from "../log/seat.ts";
import { matchInPlay, type RoomState, roundOf, seatOf } from "../log/state.ts";
import { botEvent, configureEvent, dealEvent, occupantAt } from "./lobby.ts";
import { hostOf, type LiveContext, releasableAt, standInAt } from "./schedule.ts";

/**
 * The event that carries a command out, or null if there is nothing left to do. Throws if it is refused. A spectator's
 * `holder` is null.
 */
export function decide(
  state: RoomState,
  command: Command,
  holder: string | null,
  context: LiveContext,
): RoomEvent | null {
  if (command.type === "seen") return withdrawEvent(state, command.secret);
  const seat = seatOf(state, holder);
  if (seat === null) {
    if (command.type === "leave") return null;
    throw refusal("not-seated");
  }
  const seated = state.seats[seat] as Seat;
  const { newcomer } = seated;
  switch (command.type) {
    case "move":
      if (newcomer) throw refusal("not-seated");
      if (command.move.seat !== seat) throw new IllegalMoveError("not-your-turn");
      return moveEvent(state, command);
    case "share": {
      // Clients would report a deal with a bot's share in it as rigged, so such a share is ignored.
      if (isHeldByProgram(seated)) return null;
      const { round, commitment, replaces } = command;
      const held = state.next.shares[holder as string];
      const current = round === roundOf(state) + 1 && (!commitment || commitment === commitmentTo(state.next.secret));
      const wanted = current && (state.kind.hosted || !state.match) && (!held || held.receipt === replaces);
      return wanted ? { kind: "share", seat, share: command.share } : null;
    }
    case "leave":
      return { kind: newcomer ? "release" : state.match || !state.kind.hosted ? "leave" : "free", seat };
    case "release":
      return releaseEvent(state, command.seat, context);
    case "stand-in":
      return standInEvent(state, command.seat, context);
    case "return":
      return hasStandIn(seated) && !newcomer ? { kind: "return", seat } : null;
  }

  if (command.type === "deal" && command.round <= roundOf(state)) return null;
  if (hostOf(state, context) !== seat) throw refusal("not-host");
  if (command.type === "deal") {
    if (matchInPlay(state)) throw refusal("game-not-over");
    if (command.round > roundOf(state) + 1) throw refusal("not-started");
    return dealEvent(state, command.dealer ?? state.settings.dealer);
  }

  if (state.match) throw refusal("already-started");
  // Someone who is host only while the owner is away cannot take the table from them.
  const isActingHost = holder !== state.owner;
  const slow = state.settings.pace === "slow";
  switch (command.type) {
    case "bot":
      return botEvent(state, command.seat, command.level);
    case "configure":
      if (isActingHost && slow && (command.settings.pace ?? "slow") !== "slow") throw refusal("slow-game");
      return configureEvent(state, command.settings);
    case "free": {
      const seated = occupantAt(state, command.seat);
      if (seated?.name !== command.name) return null;
      if (isActingHost && slow && seated.holder === state.owner) throw refusal("slow-game");
      return { kind: "free", seat: command.seat };
    }
  }
}

function moveEvent(state: RoomState, { round, after, move }: Command & { type: "move" }): RoomEvent | null {
  if (!state.match) throw refusal("not-started");
  const { game, round: current } = state.match;
  if (round === current && after === game.moveCount) return { kind: "move", ...move };

  const played = round === current ? game : round === current - 1 ? state.beforeDeal?.match?.game : null;
  const then = played && timeline(played)[after + 1];
  if (!then?.lastMove) throw refusal("stale-move");
  const { seat, card, target } = then.lastMove;
  if (seat === move.seat && card === move.card && target === move.target) return null;
  const raced = game.deal.rules.jumpIn && seat !== move.seat;
  if (!raced) throw refusal("stale-move");
  const [{ jumped = false }] = historyOf(then, after);
  throw refusal("lost-race", refusalDetails.raceWonBy(state.match.players[seat].name, card, jumped));
}

function standInEvent(state: RoomState, seat: number, context: LiveContext): RoomEvent | null {
  const seated = occupantAt(state, seat);
  if (seated && hasStandIn(seated)) return null;
  if (!state.kind.hosted) throw refusal("not-host");
  if (context.now < standInAt(state, context) || seat !== state.match?.game.position.turn) {
    throw tooSoon(state, refusalDetails.notTheirTurn);
  }
  return { kind: "stand-in", seat, ...(context.presence.isPresent(seated?.holder as string) && { idle: true }) };
}

function releaseEvent(state: RoomState, seat: number, context: LiveContext): RoomEvent | null {
  if (!state.kind.hosted) throw refusal("not-host");
  if (!state.match) throw refusal("not-started");
  if (!occupantAt(state, seat)?.holder) return null;
  if (context.now < releasableAt(state, seat, context)) throw tooSoon(state, refusalDetails.notReleasable);
  return { kind: "release", seat };
}

const tooSoon = ({ settings }: RoomState, details: string): Error =>
  settings.pace === "slow" ? refusal("slow-game") : refusal("too-soon", details);

/** Only a table that has gone back in time can be shown a secret that it has yet to reveal. */
function withdrawEvent(state: RoomState, seen: string): RoomEvent | null {
  const game = matchInPlay(state)?.game;
  if (game && seen === state.deal?.source.secret) {
    return isDecided(game) ? null : { kind: "withdraw", secret: secureSeed(), inPlay: true };
  }
  return seen === state.next.secret ? { kind: "withdraw", secret: secureSeed() } : null;
}

/** Knowing the cards can change nothing: the next move can win the game, or must settle it for one and the same seat. */
function isDecided(game: Game): boolean {
  const turn = turnOf(game) as number;
  const winners = legalMoves(game, turn).map((move) => {
    const after = play(game, move);
    return winnerOf(after) ?? winnerIfSettled(after.position);
  });
  return winners.includes(turn) || winners.every((winner) => winner !== NONE && winner === winners[0]);
}
