// The library's functions as programs call them. Each checks what it is given, and then calls the one of the same
// name inside, which trusts its arguments, so that the page, the server and the search pay nothing for it.

import type { Bot, BotOptions, Level } from "./bots/bot.ts";
import * as bots from "./bots/create.ts";
import { isSimple } from "./bots/simple.ts";
import { checkReason } from "./coach/check-reason.ts";
import * as hints from "./coach/hint.ts";
import * as reasons from "./coach/reason.ts";
import * as reviews from "./coach/review.ts";
import * as cards from "./rules/cards.ts";
import { checkGame } from "./rules/check-game.ts";
import { checkHistory } from "./rules/check-history.ts";
import { checkView } from "./rules/check-view.ts";
import { HOUSE_RULES, type Setup } from "./rules/deal.ts";
import { DetonatorError, quoted, SetupError } from "./rules/errors.ts";
import * as explanations from "./rules/explain.ts";
import * as games from "./rules/game.ts";
import type { Move } from "./rules/moves.ts";
import * as records from "./rules/record.ts";
import { isObject } from "./rules/shape.ts";
import * as views from "./rules/view.ts";

type Game = games.Game;
type View = views.View;

const SETUP_FIELDS = ["players", "dealer", "rules", "seed", "deck"];

/** A misspelt or misplaced field would otherwise be ignored, and give another game or bot than was meant. */
const strangerAmong = (fields: readonly string[], given: object): string | undefined =>
  Object.keys(given).find((name) => !fields.includes(name));

function checkOptions(options: BotOptions | undefined, fields: (keyof BotOptions)[]): Required<BotOptions> {
  const given = options ?? {};
  const stranger = isObject(given) ? strangerAmong(fields, given) : given;
  if (stranger === undefined) return bots.checkOptions(given);
  throw new DetonatorError("bad-options", `The options are { ${fields.join(", ")} }, not ${quoted(stranger)}.`);
}

function checkCard(card: cards.Card): cards.Card {
  if (cards.isCard(card)) return card;
  throw new DetonatorError("bad-card", `Expected a card such as "10H" or "QS", not ${quoted(card)}.`);
}

/** A game before its first move. Throws SetupError. */
export function createGame(setup: Setup): Game {
  const stranger = isObject(setup) ? strangerAmong(SETUP_FIELDS, setup) : undefined;
  if (stranger === undefined) return games.createGame(setup);
  if (HOUSE_RULES.some((name) => name === stranger)) {
    throw new SetupError("bad-rule", `A house rule goes inside the rules: { rules: { ${stranger}: true } }.`);
  }
  throw new SetupError("bad-setup", `Unknown field ${quoted(stranger)}: a setup has ${SETUP_FIELDS.join(", ")}.`);
}

/** Every legal move of a seat, each suit and target listed. Null, a spectator, has none. */
export function legalMoves(game: Game, seat: number | null): Move[] {
  const checked = checkGame(game);
  views.checkViewer(checked, seat);
  return seat === null ? [] : games.legalMoves(checked, seat);
}

/** The game after a move. Throws IllegalMoveError, and never changes its arguments. */
export const play = (game: Game, move: Move): Game => games.play(checkGame(game), move);

/** The seat on turn, or null once someone has won. */
export const turnOf = (game: Game): number | null => games.turnOf(checkGame(game));

export const winnerOf = (game: Game): number | null => games.winnerOf(checkGame(game));

/** What a seat may know. Null is a spectator. */
export const viewFor = (game: Game, seat: number | null): View => views.viewFor(checkGame(game), seat);

export const rankOf = (card: cards.Card): cards.Rank => cards.rankOf(checkCard(card));

/** What laying a card would do, or the rule that forbids it. */
export const explain = (view: View, card: cards.Card): explanations.Explanation =>
  explanations.explain(checkView(view), checkCard(card));

/** The hand as a player thinks of it, since suits never matter: one group a rank, lowest first. */
export const groupHand = (view: View): explanations.RankGroup[] => explanations.groupHand(checkView(view));

export const recordOf = (game: Game, players: readonly string[]): records.GameRecord =>
  records.recordOf(checkGame(game), players);

/** The game after a record's last move. Throws RecordError. */
export const replayRecord = (record: records.GameRecord): Game => records.checkRecord(record).game;

export function createBot(level: Level, options?: BotOptions): Bot {
  const bot = bots.createBot(level, checkOptions(options, ["seed", "effort"]));
  return { choose: (view) => bot.choose(isSimple(level) ? checkView(view) : checkHistory(checkView(view))) };
}

/** The move of the expert with these options, and a reason for it. Null if the viewer has no legal move. */
export const hintFor = (view: View, options?: BotOptions): hints.Hint | null =>
  hints.hintFor(checkHistory(checkView(view)), checkOptions(options, ["seed", "effort"]));

/** The reason as one English sentence. `names` has a name for each seat. */
export const reasonText = (reason: reasons.HintReason, names: readonly string[]): string =>
  reasons.reasonText(checkReason(reason, names), names);

/** Reviews the last move of a game. The result depends on that game alone, so moves can be reviewed in any order. */
export const reviewMove = (game: Game, options?: { seed?: string }): reviews.MoveReview =>
  reviews.reviewMove(checkGame(game), checkOptions(options, ["seed"]));

/** Reviews each move of a record in turn. Throws RecordError. */
export const reviewGame = (record: records.GameRecord, options?: { seed?: string }): Generator<reviews.MoveReview> =>
  reviews.reviewGame(records.checkRecord(record).record, checkOptions(options, ["seed"]));

/** Each seat's chance to win, with all hands open and the order of the deck unknown. */
export const winningChances = (game: Game, options?: { seed?: string }): number[] =>
  reviews.winningChances(checkGame(game), checkOptions(options, ["seed"]));
