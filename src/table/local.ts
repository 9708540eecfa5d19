import { EXTERNAL } from "../bots/levels.ts";
import { checkBotsCanRun } from "../bots/webassembly.ts";
import { DetonatorError, IllegalMoveError } from "../rules/errors.ts";
import { isForced } from "../rules/facts.ts";
import { type Game, legalMoves, turnOf } from "../rules/game.ts";
import { type HouseRule, type Rules, rulesInForce } from "../rules/house-rules.ts";
import type { Move } from "../rules/moves.ts";
import { secureSeed } from "../rules/random.ts";
import { type AskExternal, type BotServices, scheduleBotMove, type Tempo } from "./bot-turn.ts";
import {
  type BotSpec,
  botAt,
  hasExternalBot,
  type Match,
  peopleAt,
  playInMatch,
  resign,
  resultOf,
  startMatch,
  stateFor,
} from "./match.ts";
import { remainingMoves } from "./run-out.ts";
import type { DealerChoice, Table, TableState } from "./table.ts";

/** Whether people who pass one device round can play a rule. Only the one on turn sees their hand. */
export const SUITS_SHARED_DEVICE: Record<HouseRule, boolean> = { jokers: true, matching: true, jumpIn: false };

/** A rule in force that needs a device for each person, if there is one. */
export const ruleAgainstSharing = (rules: Rules): HouseRule | undefined =>
  rulesInForce(rules).find((rule) => !SUITS_SHARED_DEVICE[rule]);

export interface LocalState extends TableState {
  /** The person who must ask for their hand before it is shown. Until then the view is a spectator's. */
  handOver: number | null;
  /** One person plays against bots, so hints and take-backs are on offer. */
  solo: boolean;
  canTakeBack: boolean;
  /** Nobody has moved since a take-back, so even a forced move waits for the player. */
  justTookBack: boolean;
  assisted: boolean;
}

export interface LocalServices extends BotServices {
  tempo(match: Match): Tempo;
  /** Called after every change to the match, before anyone is shown it. */
  save(match: Match): void;
  /** Without it, a game with an external bot cannot go on here. */
  external?(match: Match): AskExternal;
}

/** People and bots round one device. */
export class LocalTable implements Table<LocalState> {
  #match: Match;
  #state: LocalState;
  /** On a shared device, the person who asked to see their hand. */
  #revealed: number | null = null;
  #paused = false;
  #closed = false;
  #cancelBots: () => void = () => {};
  readonly #services: LocalServices;
  readonly #listeners = new Set<() => void>();

  constructor(match: Match, services: LocalServices) {
    this.#match = finishedIfSettled(playableLocally(match, services));
    if (!resultOf(this.#match)) checkBotsCanRun(match.players.map(({ bot }) => bot));
    this.#services = services;
    this.#state = this.#describe();
    if (this.#match !== match) services.save(this.#match);
    this.#runBots();
  }

  get state(): LocalState {
    return this.#state;
  }

  get match(): Match {
    return this.#match;
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async play(move: Move): Promise<void> {
    if (move.seat !== this.#state.view.seat) throw new IllegalMoveError("not-your-turn");
    this.#advance(playInMatch(this.#match, move));
  }

  async rematch(dealer: DealerChoice = "lot"): Promise<void> {
    if (!this.#state.result) throw new DetonatorError("game-not-over", { kind: "game-not-over" });
    const { players, game } = this.#match;
    const next = startMatch({ players, rules: game.deal.rules, dealer, botSeed: secureSeed() }, this.#match);
    this.#advance(playableLocally(next, this.#services));
  }

  /** Ends the hand-over: the person on turn has the device. */
  reveal(): void {
    this.#revealed = this.#state.handOver ?? this.#revealed;
    this.#publish();
  }

  /** Covers the hand that is on show, until its owner asks for it again. */
  conceal(): void {
    if (this.#revealed === null) return;
    this.#revealed = null;
    this.#publish();
  }

  /** The person who has the device, or is next to get it, gives up. */
  giveUp(): void {
    const seat = this.#state.view.seat ?? this.#state.handOver;
    if (seat !== null) this.#advance(resign(this.#match, seat));
  }

  /** Goes back to just before the person's last move or, for one whose forced moves are played for them, last choice. */
  takeBack({ pastForcedMoves = false } = {}): void {
    const game = (pastForcedMoves && this.#beforeOwnMove(wasChosen)) || this.#beforeOwnMove();
    if (game) this.#advance({ ...this.#match, game, assisted: true, takenBackTo: game.moveCount });
  }

  /** Holds the bots while a person is choosing a target or reading. */
  setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#runBots();
  }

  markAssisted(): void {
    if (!this.#match.assisted) this.#advance({ ...this.#match, assisted: true });
  }

  /** Follows the same match as it was moved on elsewhere, such as in another tab. */
  adopt(match: Match): void {
    this.#match = match;
    this.#revealed = null;
    this.#runBots();
    this.#publish();
  }

  close(): void {
    this.#closed = true;
    this.#cancelBots();
    this.#listeners.clear();
  }

  #advance(next: Match): void {
    const match = finishedIfSettled(next);
    this.#match = match;
    this.#revealed = null;
    this.#runBots();
    this.#services.save(match);
    this.#publish();
  }

  #runBots(): void {
    this.#cancelBots();
    const match = this.#match;
    if (this.#closed || this.#paused || resultOf(match)) return;
    this.#cancelBots = scheduleBotMove(
      match.game,
      (seat) => this.#botAt(seat),
      this.#services,
      this.#services.tempo(match),
      (move) => this.#advance(playInMatch(match, move)),
    );
  }

  #botAt(seat: number): BotSpec | AskExternal | null {
    const match = this.#match;
    return botAt(match, seat) ?? ((match.players[seat].bot === EXTERNAL && this.#services.external?.(match)) || null);
  }

  #publish(): void {
    this.#state = this.#describe();
    for (const listener of [...this.#listeners]) listener();
  }

  #describe(): LocalState {
    const match = this.#match;
    const people = peopleAt(match);
    const solo = people.length === 1;
    const turn = resultOf(match) ? null : turnOf(match.game);
    const waiting = !solo && turn !== null && !this.#botAt(turn) && turn !== this.#revealed;
    return {
      ...stateFor(match, solo ? people[0] : this.#revealed),
      handOver: waiting ? turn : null,
      solo,
      canTakeBack: this.#beforeOwnMove() !== null,
      justTookBack: match.takenBackTo === match.game.moveCount,
      assisted: match.assisted,
    };
  }

  #beforeOwnMove(counts: (before: Game, seat: number) => boolean = () => true): Game | null {
    const people = peopleAt(this.#match);
    if (people.length !== 1 || resultOf(this.#match)) return null;
    for (let { game } = this.#match; game.previous; game = game.previous) {
      if (game.lastMove?.seat === people[0] && counts(game.previous, people[0])) return game.previous;
    }
    return null;
  }
}

const finishedIfSettled = (match: Match): Match =>
  resultOf(match) ? match : remainingMoves(match.game).reduce(playInMatch, match);

/** Jumping in is always a choice. */
const wasChosen = (before: Game, seat: number): boolean =>
  turnOf(before) !== seat || !isForced(legalMoves(before, seat));

/** The match, if it can go on round one device. */
export function playableLocally(match: Match, services?: LocalServices): Match {
  if (hasExternalBot(match) && !resultOf(match) && !services?.external) {
    throw new DetonatorError("bad-level", { kind: "external-bot-needed" });
  }
  const rule = peopleAt(match).length > 1 && !resultOf(match) && ruleAgainstSharing(match.game.deal.rules);
  if (rule) throw new DetonatorError("shared-jump-in", { kind: "rule-needs-own-device", rule });
  return match;
}
