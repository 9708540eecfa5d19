// The moves that nobody at the table makes: the bots', and the clock's.
import { simpleMove } from "../../bots/simple.ts";
import { turnOf } from "../../rules/game.ts";
import type { Move } from "../../rules/moves.ts";
import { viewFor } from "../../rules/view.ts";
import { type BotServices, scheduleBotMove, type Tempo } from "../bot-turn.ts";
import { type BotSpec, botAt, type Match, STAND_IN } from "../match.ts";
import { matchInPlay, type TableLog } from "./log.ts";

export interface AutopilotServices extends BotServices {
  now(): number;
  tempo: Tempo;
}

/** The least that is left on a clock when play resumes, so that an outage costs nobody their turn. */
const GRACE = 10_000;

function botFor(log: TableLog, match: Match, seat: number): BotSpec | null {
  return log.seats[seat]?.standIn ? { level: STAND_IN, seed: match.botSeeds[seat] } : botAt(match, seat);
}

export class Autopilot {
  /** When the clock will make the next move, if it runs. */
  deadline: number | null = null;
  #following: TableLog | null = null;
  #resumedAt = 0;
  #cancel: (() => void)[] = [];
  readonly #services: AutopilotServices;
  readonly #onMove: (move: Move, stillWanted: (log: TableLog) => boolean) => void;

  constructor(services: AutopilotServices, onMove: (move: Move, stillWanted: (log: TableLog) => boolean) => void) {
    this.#services = services;
    this.#onMove = onMove;
  }

  /** Plans the next move. A plan that is still good is left to run. */
  follow(log: TableLog): void {
    const unchanged = (other: TableLog): boolean => other.match === log.match && other.seats === log.seats;
    if (this.#following && unchanged(this.#following)) return;
    const services = this.#services;
    if (!this.#following) this.#resumedAt = services.now();
    this.stop();
    this.#following = log;
    const match = matchInPlay(log);
    if (!match) return;

    const make = (move: Move): void => this.#onMove(move, unchanged);
    this.#cancel.push(scheduleBotMove(match.game, (seat) => botFor(log, match, seat), services, services.tempo, make));

    const turn = turnOf(match.game) as number;
    if (log.settings.pace !== "clock" || botFor(log, match, turn)) return;
    const allowed = log.settings.clockSeconds * 1000;
    this.deadline = Math.max(log.turnBeganAt + allowed, this.#resumedAt + Math.min(GRACE, allowed));
    const timeUp = (): void => make(simpleMove("medium", "", viewFor(match.game, turn)) as Move);
    this.#cancel.push(services.after(this.deadline - services.now(), timeUp));
  }

  stop(): void {
    for (const cancel of this.#cancel) cancel();
    this.#cancel = [];
    this.#following = null;
    this.deadline = null;
  }
}
