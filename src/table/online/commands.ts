// Who may do what, and when.
import { IllegalMoveError } from "../../rules/errors.ts";
import { timeline } from "../../rules/game.ts";
import { historyOf } from "../../rules/history.ts";
import type { Attendance } from "./attendance.ts";
import { refusal } from "./errors.ts";
import { configuring, dealing, occupantAt, seatingBot } from "./lobby.ts";
import { matchInPlay, roundOf, seatOf, type TableEvent, type TableLog } from "./log.ts";
import type { Command } from "./messages.ts";
import { PATIENCE } from "./settings.ts";

interface Asker {
  /** Null for a spectator. */
  key: string | null;
  attendance: Attendance;
  now: number;
}

/** The event that carries a command out, or null if there is nothing left to do. Throws if it is refused. */
export function decide(log: TableLog, command: Command, asker: Asker): TableEvent | null {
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
      const wanted = command.round === roundOf(log) + 1 && !log.next.shares[asker.key as string];
      return wanted ? { kind: "share", seat, share: command.share } : null;
    }
    case "leave":
      return { kind: log.match ? "leave" : "free", seat };
    case "stand-in":
      return standingIn(log, command.seat, asker);
  }

  if (command.type === "deal" && command.round <= roundOf(log)) return null;
  if (asker.attendance.host(log) !== seat) throw refusal("not-host");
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
      if (deputy && seated.key === log.owner) {
        if (slow) throw refusal("slow-game");
        const since = asker.attendance.awaySince(log.owner as string) ?? asker.now;
        if (asker.now < since + PATIENCE) throw refusal("too-soon");
      }
      return { kind: "free", seat: command.seat };
    }
  }
}

function moving(log: TableLog, { round, after, move }: Command & { type: "move" }): TableEvent | null {
  if (!log.match) throw refusal("not-started");
  const { game, round: current } = log.match;
  if (round === current && after === game.moveCount) return { kind: "move", ...move };

  const played = round === current ? game : round === current - 1 ? log.lastGame : null;
  const then = played && timeline(played)[after + 1];
  if (!then?.lastMove) throw refusal("stale-move");
  const { seat, card, target } = then.lastMove;
  if (seat === move.seat && card === move.card && target === move.target) return null;
  const raced = game.deal.rules.jumpIn && seat !== move.seat;
  if (!raced) throw refusal("stale-move");
  const how = historyOf(then, after)[0].jumped ? "jumped in with" : "laid";
  throw refusal("lost-race", `${log.match.players[seat].name} ${how} ${card}.`);
}

function standingIn(log: TableLog, seat: number, { attendance, now }: Asker): TableEvent | null {
  if (occupantAt(log, seat)?.standIn) return null;
  if (log.settings.pace === "slow") throw refusal("slow-game");
  const from = attendance.standInAt(log);
  if (from === null || now < from || seat !== log.match?.game.position.turn) {
    throw refusal("too-soon", "It must be their turn all that time.");
  }
  return { kind: "stand-in", seat };
}
