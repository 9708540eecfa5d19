import { type Signal, signal } from "@preact/signals";
import { listGames } from "../archive/archive.ts";
import { predatesErasure, progress } from "../progress/progress.ts";
import { canThink } from "../worker/can-think.ts";
import { judgeSeat, seatThatCounts } from "./judge-seat.ts";
import { keptGame } from "./kept-game.ts";

/** An import of thousands of games must not keep a phone busy for an hour. Older ones are judged when they are opened. */
const LATEST_GAMES = 10;

/** While a review is open, the cores are its own. */
export const openReviews: Signal<number> = signal(0);

async function judgeLatest(): Promise<void> {
  const own = (await listGames()).filter(
    ({ me, departed, at, added }) => me !== null && !departed && !predatesErasure(at ?? added),
  );
  for (const { id, won } of own.slice(0, LATEST_GAMES)) {
    if (openReviews.peek() > 0 || !canThink()) return;
    const noted = progress.peek().reviews.get(id);
    // An earlier release may have counted a game that was given up. Only its record tells that from another loss.
    if (noted && (won || noted.gaveUp)) continue;
    const game = await keptGame(id).catch(() => null);
    const seat = game && seatThatCounts(game.record, game.match);
    if (game && seat !== null && (!noted || game.match.resigned.includes(seat))) await judgeSeat(game.record, seat);
  }
}

let turn: Promise<void> = Promise.resolve();

/** Judges those of the player's latest games that the progress lacks, one at a time. What fails waits for the next call. */
export function judgeBacklog(): Promise<void> {
  turn = turn.then(judgeLatest).catch(console.warn);
  return turn;
}
