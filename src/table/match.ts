// A run of games between the same seats: who plays which cards, when a game is over, and the score.
import { type BotId, EXTERNAL, isBotKind, type Level, needsNetworks } from "../bots/levels.ts";
import { BOTS_VERSION } from "../bots/version.ts";
import type { Card } from "../rules/cards.ts";
import { IllegalMoveError, RecordError } from "../rules/errors.ts";
import { createGame, type Game, play, winnerOf } from "../rules/game.ts";
import type { Rules } from "../rules/house-rules.ts";
import type { Move } from "../rules/moves.ts";
import { cardsLeft } from "../rules/position.ts";
import { carryOver } from "../rules/record/carry-over.ts";
import { automaticMoves, clubScoringOf } from "../rules/record/later-fields.ts";
import { checkRecord, type GameRecord, recordOf } from "../rules/record/record.ts";
import { viewFor } from "../rules/view.ts";
import type { DealerChoice, Player, TableState } from "./table.ts";

export interface BotSpec {
  level: BotId;
  seed: string;
}

export interface Match {
  readonly players: readonly Player[];
  /** One a seat. They come from other randomness than the deal, and so reveal nothing of it. */
  readonly botSeeds: readonly string[];
  /** That of the bots at the deal, if one of them uses the networks. Games of 1.0.0 have none. */
  readonly botsVersion?: string;
  readonly round: number;
  /** Games won before this one. */
  readonly earlierScore: readonly number[];
  readonly game: Game;
  readonly resigned: readonly number[];
  /** Once a game at a club's table is over. */
  readonly clubScoring?: GameRecord["clubScoring"];
  readonly assisted: boolean;
  /** How many moves were left after the latest take-back. */
  readonly takenBackTo?: number;
  /** The numbers of the moves that a clock or a stand-in made. Those past the game's last move were taken back. */
  readonly automatic?: readonly number[];
  /** Tells this try at a deal from any other, even one with the same moves. A freshly shuffled deal needs none. */
  readonly attempt?: string;
  /** The record that this very game goes on from, whose unknown fields its own record keeps. */
  readonly source?: GameRecord;
}

export interface MatchSetup {
  players: readonly Player[];
  rules: Rules;
  dealer: DealerChoice;
  /** The deal comes from one of these, or else from the secure generator. */
  seed?: string;
  deck?: readonly Card[];
  botSeed: string;
  assisted?: boolean;
}

/** The level of a stand-in: the bot that plays for a person who is out of time, away or gone. */
export const STAND_IN: Level = "medium";

/** The `botsVersion` of a game that is dealt now. */
export const botsVersionFor = (players: readonly (Player | null)[]): string | undefined =>
  players.some((player) => player && needsNetworks(player.bot)) ? BOTS_VERSION : undefined;

/** Whether these bots may now answer the same moves differently than they did in this game. */
export function botsHaveChanged({ players, botsVersion }: Match): boolean {
  const current = botsVersionFor(players);
  return current !== undefined && current !== botsVersion;
}

/** Deals a game. After `previous`, it is the next round and carries the score on. */
export function startMatch(setup: MatchSetup, previous?: Match): Match {
  const { players, rules, dealer, seed, deck } = setup;
  return {
    players,
    botSeeds: players.map((_, seat) => `${setup.botSeed}/${seat}`),
    botsVersion: botsVersionFor(players),
    round: (previous?.round ?? 0) + 1,
    earlierScore: previous ? scoreOf(previous) : players.map(() => 0),
    game: createGame({ players: players.length, rules, seed, deck, dealer: dealer === "lot" ? undefined : dealer }),
    resigned: [],
    assisted: setup.assisted ?? false,
  };
}

/**
 * The one source of who won, for screens, scores, clubs and history alike. Whoever gave up has lost. If the bot that took
 * their cards goes out first, nobody wins. But at a club's table the win then passes to the remaining person with the
 * fewest cards, and so it does when someone who is absent goes out.
 */
export function resultOf(match: Match): TableState["result"] {
  const { game, players, resigned, clubScoring } = match;
  const first = firstOut(match);
  if (first === undefined) return null;
  const isGone = (seat: number): boolean => resigned.includes(seat) || (clubScoring?.absent.includes(seat) ?? false);
  if (first === null || !isGone(first)) return { winner: first };
  if (!clubScoring) return { winner: null };
  const stayed = [...players.keys()].filter((seat) => !players[seat].bot && !isGone(seat));
  const [winner = null] = stayed.sort((one, other) => cardsLeft(game.position, one) - cardsLeft(game.position, other));
  return { winner, passedOver: first };
}

/** The seat that went out, or the only one not given up. Null if only bots remain, and undefined while the game goes on. */
function firstOut({ game, players, resigned }: Match): number | null | undefined {
  const wentOut = winnerOf(game);
  if (wentOut !== null || resigned.length === 0) return wentOut ?? undefined;
  const remaining = [...players.keys()].filter((seat) => !resigned.includes(seat));
  if (remaining.length === 1) return remaining[0];
  return remaining.every((seat) => players[seat].bot) ? null : undefined;
}

export function scoreOf(match: Match): number[] {
  const winner = resultOf(match)?.winner;
  return match.earlierScore.map((score, seat) => score + (seat === winner ? 1 : 0));
}

const automaticSoFar = ({ automatic = [], game }: Match): number[] =>
  automatic.filter((number) => number <= game.moveCount);

/** A move that a clock or a stand-in makes for a seat. */
export function playAutomatically(match: Match, move: Move): Match {
  const next = played(match, move);
  return { ...next, automatic: [...(next.automatic ?? []), next.game.moveCount] };
}

export const playInMatch = (match: Match, move: Move): Match =>
  match.resigned.includes(move.seat) ? playAutomatically(match, move) : played(match, move);

function played(match: Match, move: Move): Match {
  if (resultOf(match)) throw new IllegalMoveError("game-over");
  const next = { ...match, game: play(match.game, move) };
  return match.automatic ? { ...next, automatic: automaticSoFar(match) } : next;
}

export const resign = (match: Match, seat: number): Match =>
  resultOf(match) || match.resigned.includes(seat) ? match : { ...match, resigned: [...match.resigned, seat] };

export const peopleAt = ({ players }: Match): number[] => [...players.keys()].filter((seat) => !players[seat].bot);

export const hasExternalBot = ({ players }: Match): boolean => players.some(({ bot }) => bot === EXTERNAL);

/** The built-in bot that plays a seat's cards now. Null for a person, and for an external bot. */
export function botAt(match: Match, seat: number): BotSpec | null {
  const { bot } = match.players[seat];
  const level = (bot === EXTERNAL ? null : bot) ?? (match.resigned.includes(seat) ? STAND_IN : null);
  return level && { level, seed: match.botSeeds[seat] };
}

export function stateFor(match: Match, viewer: number | null): TableState {
  const score = scoreOf(match);
  return {
    seats: match.players.map(({ name, bot, portrait }, seat) => ({
      name,
      bot,
      ...(portrait && { portrait }),
      score: score[seat],
      resigned: match.resigned.includes(seat),
    })),
    round: match.round,
    view: viewFor(match.game, viewer),
    result: resultOf(match),
    pending: null,
  };
}

export function matchRecord(match: Match): GameRecord {
  const { game, players, botSeeds, botsVersion, assisted, resigned, clubScoring, attempt, source } = match;
  const automatic = automaticSoFar(match);
  const names = players.map(({ name }) => name);
  const record = {
    ...recordOf(game, names),
    bots: players.map(({ bot }, seat) => bot && { level: bot, seed: botSeeds[seat] }),
    ...(botsVersion && { botsVersion }),
    ...(assisted && { assisted }),
    ...(resigned.length > 0 && { resigned: [...resigned] }),
    ...(clubScoring && { clubScoring }),
    ...(automatic.length > 0 && { automatic }),
    ...(attempt && { attempt }),
  };
  return source ? carryOver(source, record) : record;
}

/** Takes a game up from its record, which is checked. Throws RecordError. */
export const matchFromRecord = (data: unknown): Match => matchFromChecked(checkRecord(data));

/** The same, for a caller that has checked the record already. */
export function matchFromChecked({ record, game }: ReturnType<typeof checkRecord>): Match {
  const players = record.players.map((name, seat): Player => {
    const level = record.bots?.[seat]?.level.normalize("NFKC").trim().toLowerCase();
    if (level === undefined || isBotKind(level)) return { name, bot: level ?? null };
    throw new RecordError("bad-record", { kind: "record-level-unknown", given: level });
  });
  const clubScoring = clubScoringOf(record);
  return {
    players,
    botSeeds: players.map((_, seat) => record.bots?.[seat]?.seed ?? ""),
    round: 1,
    earlierScore: players.map(() => 0),
    game,
    resigned: record.resigned ?? [],
    assisted: record.assisted ?? false,
    ...(automaticMoves(record)?.length && { automatic: record.automatic }),
    ...(clubScoring && { clubScoring }),
    // Records may hold fields of their users' own, under these names too.
    ...(typeof record.botsVersion === "string" && { botsVersion: record.botsVersion }),
    ...("attempt" in record && typeof record.attempt === "string" && { attempt: record.attempt }),
  };
}

/** The match with its people's portraits, one a seat, since its record has none. */
export const withPortraits = (match: Match, portraits: readonly Player["portrait"][]): Match => ({
  ...match,
  players: match.players.map((player, seat) => (portraits[seat] ? { ...player, portrait: portraits[seat] } : player)),
});
