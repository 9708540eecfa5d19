// Games between bots. Each is settled by the contest's seed and its own number, whoever plays it and when.
// Games are counted strictly in order, so records and the sequential test do not depend on the number of threads.
import { askingOrder, type Bot, type BotId } from "../bots/bot.ts";
import { createBot } from "../bots/create.ts";
import { isSimple, simpleMoveIn } from "../bots/simple.ts";
import { legalRanks } from "../rules/core.ts";
import { DetonatorError, IllegalMoveError } from "../rules/errors.ts";
import type { Fault } from "../rules/faults.ts";
import { createGame, type Game, play, turnOf } from "../rules/game.ts";
import type { Rules } from "../rules/house-rules.ts";
import type { Move } from "../rules/moves.ts";
import { derivedSeed, seededDraw, shuffle } from "../rules/random.ts";
import { viewFor } from "../rules/view.ts";
import type { GameResult } from "./tally.ts";

export interface Contest {
  players: number;
  games: number;
  seed: string;
  rules: Rules;
}

/** A bot as the arena seats it, with the whole game in reach. It is asked only when its seat has a legal move. */
export type Agent = (game: Game, seat: number) => Move | null;
/** Makes an agent for one game. */
export type Entrant = (seed: string) => Agent;

export const agentOf =
  (bot: Bot): Agent =>
  (game, seat) =>
    bot.choose(viewFor(game, seat));

export function levelEntrant(level: BotId): Entrant {
  if (!isSimple(level)) return (seed) => agentOf(createBot(level, { seed }));
  // Building a view would take many times as long as these two take to choose.
  return (seed) => (game, seat) => simpleMoveIn(level, `${seed}/${game.moveCount}`, game.position, seat);
}

/** Each deal is played once a seat, but for the last if the games do not divide evenly. */
export const dealCount = ({ games, players }: Contest): number => Math.ceil(games / players);

export const dealOf = ({ players, rules, seed }: Contest, deal: number): Game =>
  createGame({ players, rules, seed: `${seed}/${deal}` });

/** A hash, so that it reveals nothing of the deal's seed. */
export const botSeed = ({ seed }: Contest, deal: number, bot: number): string =>
  derivedSeed(`bot/${seed}/${deal}/${bot}`);

/** For each game of a deal, the bot in each seat. */
export function seatingsOf({ players, games, seed }: Contest, deal: number): number[][] {
  // Rotation alone would give each bot the same neighbours for ever.
  const first = shuffle([...Array(players).keys()], seededDraw(`seating/${seed}/${deal}`));
  const length = Math.min(players, games - deal * players);
  return Array.from({ length }, (_, rotation) => [...first.slice(rotation), ...first.slice(0, rotation)]);
}

/** Plays one deal with each bot in each seat. */
export function playDeal(contest: Contest, deal: number, entrants: readonly Entrant[]): GameResult[] {
  const opening = dealOf(contest, deal);
  const seeds = entrants.map((_, bot) => botSeed(contest, deal, bot));
  return seatingsOf(contest, deal).map((seating) => {
    const seated = seating.map((bot) => entrants[bot](seeds[bot]));
    const game = playGame(opening, seated);
    return { winner: seating[game.position.winner], moves: game.moveCount };
  });
}

export function playGame(opening: Game, seated: readonly Agent[]): Game {
  return playUntilAwaited({ game: opening, passes: 0 }, seated).game;
}

/** An answer from another process. It is no bare promise, since a module that returns one is at fault. */
export class Awaited {
  readonly move: Promise<Move | null>;

  constructor(move: Promise<Move | null>) {
    this.move = move;
  }
}

export type SlowAgent = (game: Game, seat: number) => Move | null | Awaited;

export async function playSlowGame(opening: Game, seated: readonly SlowAgent[]): Promise<Game> {
  const table: Table = { game: opening, passes: 0 };
  for (;;) {
    const { game, awaited } = playUntilAwaited(table, seated);
    if (!awaited) return game;
    takeAnswer(table, awaited.seat, await awaited.move);
  }
}

/** A game, and how many seats of its asking order have made no move. */
interface Table {
  game: Game;
  passes: number;
}

function playUntilAwaited(
  table: Table,
  seated: readonly SlowAgent[],
): { game: Game; awaited?: Awaited & { seat: number } } {
  while (turnOf(table.game) !== null) {
    const { game, passes } = table;
    const seat = askingOrder(game)[passes];
    if (seat === undefined) throw badMove({ kind: "bot-passed-on-turn" });
    const answer = legalRanks(game.position, seat) === 0 ? null : seated[seat](game, seat);
    if (answer instanceof Awaited) return { game, awaited: { seat, move: answer.move } };
    takeAnswer(table, seat, answer);
  }
  return table;
}

function takeAnswer(table: Table, seat: number, move: Move | null): void {
  if (move !== null) table.game = checkedPlay(table.game, seat, move);
  table.passes = move === null ? table.passes + 1 : 0;
}

const badMove = (fault: Fault): DetonatorError => new DetonatorError("bad-move", fault);

function checkedPlay(game: Game, seat: number, move: Move): Game {
  if (move instanceof Promise) throw badMove({ kind: "bot-gave-promise" });
  if (typeof move !== "object") throw badMove({ kind: "bot-gave-non-move", given: move });
  if (move.seat !== seat) throw badMove({ kind: "bot-named-other-seat", given: move.seat });
  try {
    return play(game, move);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    throw badMove({ kind: "bot-move-illegal", card: move.card, target: move.target, code: error.code });
  }
}
