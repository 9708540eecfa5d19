// The moves that nobody at the table makes: the bots', and the clock's.
import { simpleMove } from "../../bots/simple.ts";
import { turnOf } from "../../rules/game.ts";
import type { Move } from "../../rules/moves.ts";
import { viewFor } from "../../rules/view.ts";
import { type BotServices, scheduleBotMove, type Tempo } from "../bot-turn.ts";
import { type BotSpec, botAt, type Match, STAND_IN } from "../match.ts";
import { matchInPlay, type TableEvent, type TableLog } from "./log.ts";

export interface AutopilotServices extends BotServices {
  /** The steady clock, in milliseconds. Setting the system's time does not move it. */
  now(): number;
  /** The last moment, on the steady clock, at which this node could not have taken a move. */
  lastOutage(): number;
  tempo: Tempo;
}

type Unasked = TableEvent & { kind: "move" | "restart-turn" };

/** A deadline that passed longer ago than this was being kept by no node. */
const UNATTENDED = 10_000;

function botFor(log: TableLog, match: Match, seat: number): BotSpec | null {
  return log.seats[seat]?.standIn ? { level: STAND_IN, seed: match.botSeeds[seat] } : botAt(match, seat);
}

/** From when the server owes the table a move, in milliseconds since 1970. Null if only a person can go on. */
export function dueAt(log: TableLog): number | null {
  const match = matchInPlay(log);
  if (!match) return null;
  if (botFor(log, match, turnOf(match.game) as number)) return log.changedAt;
  return log.settings.pace === "clock" ? log.turnBeganAt + log.settings.clockSeconds * 1000 : null;
}

const sameTurn = (one: TableLog, other: TableLog): boolean =>
  one.match === other.match && one.seats === other.seats && one.turnBeganAt === other.turnBeganAt;

export class Autopilot {
  /** When the clock will make the next move, if it runs. */
  deadline: number | null = null;
  #following: TableLog | null = null;
  #cancel: (() => void)[] = [];
  readonly #services: AutopilotServices;
  readonly #act: (event: Unasked, stillWanted: (log: TableLog) => boolean) => void;

  constructor(services: AutopilotServices, act: (event: Unasked, stillWanted: (log: TableLog) => boolean) => void) {
    this.#services = services;
    this.#act = act;
  }

  /** Plans the next move. A plan that is still good is left to run. */
  follow(log: TableLog, turnBegan: number): void {
    if (this.#following && sameTurn(this.#following, log)) return;
    this.stop();
    this.#following = log;
    const match = matchInPlay(log);
    if (!match) return;

    const services = this.#services;
    const act = (event: Unasked): void => this.#act(event, (latest) => sameTurn(latest, log));
    const make = (move: Move): void => act({ kind: "move", ...move });
    this.#cancel.push(scheduleBotMove(match.game, (seat) => botFor(log, match, seat), services, services.tempo, make));

    const turn = turnOf(match.game) as number;
    if (log.settings.pace !== "clock" || botFor(log, match, turn)) return;
    const deadline = turnBegan + log.settings.clockSeconds * 1000;
    // Downtime never counts against a clock. The new start is an entry, so that every node shows the same deadline.
    const interrupted = (): boolean => turnBegan < services.lastOutage() || services.now() > deadline + UNATTENDED;
    const timeUp = (): void =>
      interrupted() ? act({ kind: "restart-turn" }) : make(simpleMove("medium", "", viewFor(match.game, turn)) as Move);
    this.deadline = interrupted() ? null : deadline;
    this.#cancel.push(services.after(this.deadline === null ? 0 : deadline - services.now(), timeUp));
  }

  stop(): void {
    for (const cancel of this.#cancel) cancel();
    this.#cancel = [];
    this.#following = null;
    this.deadline = null;
  }
}
