// Who may do what, and when.
import { IllegalMoveError } from "../../rules/errors.ts";
import { legalMoves, play, timeline, turnOf, winnerOf } from "../../rules/game.ts";
import { historyOf } from "../../rules/history.ts";
import { secureSeed } from "../../rules/random.ts";
import type { Attendance } from "./attendance.ts";
import { refusal } from "./errors.ts";
import { commitmentTo } from "./fair-deal.ts";
import { configuring, dealing, occupantAt, seatingBot } from "./lobby.ts";
import { matchInPlay, roundOf, seatOf, type TableEvent, type TableLog } from "./log.ts";
import type { Command } from "./messages.ts";

interface Asker {
  /** Null for a spectator. */
  key: string | null;
  attendance: Attendance;
  /** Both are on the steady clock. */
  now: number;
  turnBegan: number;
}

/** The event that carries a command out, or null if there is nothing left to do. Throws if it is refused. */
export function decide(log: TableLog, command: Command, asker: Asker): TableEvent | null {
  if (command.type === "seen") return withdrawing(log, command.secret);
  const seat = seatOf(log, asker.key);
  if (seat === null) {
    if (command.type === "leave") return null;
    throw refusal("not-seated");
  }
  switch (command.type) {
    case "move":
      if (command.move.seat !== seat) throw new IllegalMoveError("not-your-turn");
      return moving(log, command);
    case "share": {
      const { round, commitment, replaces } = command;
      const held = log.next.shares[asker.key as string];
      const current = round === roundOf(log) + 1 && (!commitment || commitment === commitmentTo(log.next.secret));
      const wanted = current && (!held || held.receipt === replaces);
      return wanted ? { kind: "share", seat, share: command.share } : null;
    }
    case "leave":
      return { kind: log.match ? "leave" : "free", seat };
    case "stand-in":
      return standingIn(log, command.seat, asker);
    case "return":
      return log.seats[seat]?.standIn ? { kind: "return", seat } : null;
  }

  if (command.type === "deal" && command.round <= roundOf(log)) return null;
  if (asker.attendance.host(log, asker.now) !== seat) throw refusal("not-host");
  if (command.type === "deal") {
    if (matchInPlay(log)) throw refusal("game-not-over");
    if (command.round > roundOf(log) + 1) throw refusal("not-started");
    return dealing(log, command.dealer ?? log.settings.dealer);
  }

  if (log.match) throw refusal("already-started");
  // Someone who is host only while the owner is away cannot take the table from them.
  const deputy = asker.key !== log.owner;
  const slow = log.settings.pace === "slow";
  switch (command.type) {
    case "bot":
      return seatingBot(log, command.seat, command.level);
    case "configure":
      if (deputy && slow && (command.settings.pace ?? "slow") !== "slow") throw refusal("slow-game");
      return configuring(log, command.settings);
    case "free": {
      const seated = occupantAt(log, command.seat);
      if (seated?.name !== command.name) return null;
      if (deputy && slow && seated.key === log.owner) throw refusal("slow-game");
      return { kind: "free", seat: command.seat };
    }
  }
}

function moving(log: TableLog, { round, after, move }: Command & { type: "move" }): TableEvent | null {
  if (!log.match) throw refusal("not-started");
  const { game, round: current } = log.match;
  if (round === current && after === game.moveCount) return { kind: "move", ...move };

  const played = round === current ? game : round === current - 1 ? log.beforeDeal?.match?.game : null;
  const then = played && timeline(played)[after + 1];
  if (!then?.lastMove) throw refusal("stale-move");
  const { seat, card, target } = then.lastMove;
  if (seat === move.seat && card === move.card && target === move.target) return null;
  const raced = game.deal.rules.jumpIn && seat !== move.seat;
  if (!raced) throw refusal("stale-move");
  const how = historyOf(then, after)[0].jumped ? "jumped in with" : "laid";
  throw refusal("lost-race", `${log.match.players[seat].name} ${how} ${card}.`);
}

function standingIn(log: TableLog, seat: number, { attendance, now, turnBegan }: Asker): TableEvent | null {
  const seated = occupantAt(log, seat);
  if (seated?.standIn) return null;
  if (log.settings.pace === "slow") throw refusal("slow-game");
  const from = attendance.standInAt(log, turnBegan, now);
  if (from === null || now < from || seat !== log.match?.game.position.turn) {
    throw refusal("too-soon", "It must be their turn all that time.");
  }
  return { kind: "stand-in", seat, ...(attendance.isPresent(seated?.key as string) && { idle: true }) };
}

/** Only a table that has gone back in time can be shown a secret that it has yet to reveal. */
function withdrawing(log: TableLog, seen: string): TableEvent | null {
  const game = matchInPlay(log)?.game;
  if (game && seen === log.deal?.source.secret) {
    // A lost winning move is made again: knowing the cards can no longer change anything.
    const won = legalMoves(game, turnOf(game) as number).some((move) => winnerOf(play(game, move)) !== null);
    return won ? null : { kind: "withdraw", secret: secureSeed(), inPlay: true };
  }
  return seen === log.next.secret ? { kind: "withdraw", secret: secureSeed() } : null;
}
