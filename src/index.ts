// The library: `import { createGame } from "detonator-game"`. It runs in Node and in browsers alike.
export { type Hint, hintFor } from "./analysis/hint.ts";
export { type HintReason, reasonText } from "./analysis/reason.ts";
export { type MoveReview, reviewGame, reviewMove, type Verdict, winningChances } from "./analysis/review.ts";
export { type Bot, type BotOptions, LEVELS, type Level } from "./bots/bot.ts";
export { createBot } from "./bots/create.ts";
export { type Card, RANKS, type Rank, rankOf } from "./rules/cards.ts";
export type { Effect } from "./rules/core.ts";
export { HOUSE_RULES, type Rules, type Setup } from "./rules/deal.ts";
export { DetonatorError, type IllegalMoveCode, IllegalMoveError, SetupError } from "./rules/errors.ts";
export { type Explanation, explain, groupHand, type RankGroup } from "./rules/explain.ts";
export { createGame, type Game, legalMoves, play, turnOf, winnerOf } from "./rules/game.ts";
export type { PublicMove } from "./rules/history.ts";
export type { Move } from "./rules/moves.ts";
export { formatRecord, type GameRecord, parseRecord, RecordError, recordOf, replayRecord } from "./rules/record.ts";
export { type View, viewFor } from "./rules/view.ts";
