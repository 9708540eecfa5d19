// A bot in a seat at an online table.
import { setTimeout as pause } from "node:timers/promises";
import { EXTERNAL } from "../../bots/levels.ts";
import type { OnlineState, OnlineTable } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Move } from "../../rules/moves.ts";
import { derivedSeed } from "../../rules/random.ts";
import type { SeatBot } from "../bots/seat-bot.ts";
import { t } from "../language/languages.ts";

const RETRY_MS = 250;

/** It came by a person's seat link, or the server is too old to know of external bots. */
export const isPersons = ({ seat, seats }: OnlineState): boolean => seat !== null && seats[seat]?.bot !== EXTERNAL;

export const isDeserted = ({ host, game }: OnlineState): boolean => host === null && (!game || game.result !== null);

/** Plays game after game, until it is stopped or nobody is left to deal. It throws if the seat is lost or the bot fails. */
export async function playSeat(table: OnlineTable, bot: SeatBot, stop: AbortSignal): Promise<void> {
  let wake = (): void => {};
  table.onChange(() => wake());
  stop.addEventListener("abort", () => wake());
  /** Kept so that a move can be sent again without asking the bot twice. */
  let answer: { position: string; move: Move | null } | undefined;

  while (!stop.aborted) {
    const { connection, closedBecause, seat, seats, game, commitment } = table.state;
    if (closedBecause && closedBecause !== "closed" && closedBecause !== "left") {
      throw new DetonatorError(closedBecause, t.join.endings[closedBecause]);
    }
    if (closedBecause || isDeserted(table.state)) return;
    if (isPersons(table.state)) throw new DetonatorError("seat-taken", t.join.seatIsPersons);

    const view = connection === "connected" && game && !game.result ? game.view : null;
    // After a restored backup, the same number of moves can be another position.
    const position = JSON.stringify([commitment, view?.history]);
    if (view && seat !== null && seats[seat]?.standIn) await table.reclaimSeat().catch(waitToRetry);
    else if (view?.legalMoves.length && answer?.position !== position) {
      const seed = derivedSeed(`bot/${table.token}/${commitment}`);
      answer = { position, move: await bot.ask({ seed, view }) };
    } else if (view && answer?.position === position && answer.move) await table.play(answer.move).catch(waitToRetry);
    else await new Promise<void>((resolve) => (wake = resolve));
  }
}

/** A race was lost, the line is down or the server is busy. The table's next state says what is left to do. */
function waitToRetry(error: unknown): Promise<void> {
  if (!(error instanceof DetonatorError)) throw error;
  return pause(RETRY_MS);
}
