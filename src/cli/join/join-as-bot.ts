// `join --bot`: a bot in a seat at an online table. It reads no input, and prints a line for each game.
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { EXTERNAL } from "../../bots/levels.ts";
import { type OnlineState, type OnlineTable, shortCode } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Move } from "../../rules/moves.ts";
import { derivedSeed } from "../../rules/random.ts";
import { STOP_SIGNALS } from "../bots/process-group.ts";
import { type SeatBot, startBot } from "../bots/seat-bot.ts";
import { botSource } from "../bots/source.ts";
import { shellWord } from "../files/saves.ts";
import { t } from "../language/languages.ts";
import { shownNames, storedBotName } from "../screen/names.ts";
import { resultLine } from "../screen/summary.ts";
import { printable } from "../terminal/printable.ts";
import { OnlineGames } from "./online-games.ts";
import { keptSeat, type TableAddress } from "./storage.ts";
import { type Seated, takeSeat } from "./take-seat.ts";

interface BotOptions {
  bot: string;
  name: string | undefined;
  timeout: number | undefined;
}

export async function joinAsBot(place: TableAddress, token: string | null, options: BotOptions): Promise<void> {
  const source = botSource(options.bot);
  const address = { ...place, bot: true };
  const name = options.name ?? unusedName(address, storedBotName(source.kind === "level" ? source.level : EXTERNAL));
  // The bot starts first, so that a program that cannot start takes no seat.
  const bot = await startBot(source, options.timeout);
  const games = new OnlineGames();
  const stop = new AbortController();
  let seated: Seated | undefined;
  try {
    seated = await takeSeat(address, name, token, games);
    const { table } = seated;
    if (!table.token) throw new DetonatorError("seat-taken", t.join.noSeatFree);
    if (isPersonsSeat(table.state)) throw new DetonatorError("seat-taken", t.join.seatIsPersons);
    for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort());
    games.follow(table);
    narrate(table);
    await Promise.race([playSeat(table, bot, stop.signal), once(stop.signal, "abort")]);
  } finally {
    stop.abort();
    const state = seated?.table.state;
    if (state?.connection === "connected") await games.settled();
    seated?.table.close();
    await bot.close();
    games.farewell();
    if (state && isDeserted(state)) console.error(t.join.everyoneLeft);
    else if (seated?.table.token && state && !state.closedBecause && !isPersonsSeat(state)) {
      console.error(printable(t.join.seatKept(`${seated.wayBack} --bot ${shellWord(options.bot)}`)));
    }
  }
}

/** Two bots that run side by side want a seat each, and one that is started again wants its own back. */
function unusedName(address: TableAddress, stem: string): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem} ${number}`;
    if (!isRunning(keptSeat(address, name)?.pid)) return name;
  }
}

function isRunning(pid: number | undefined): boolean {
  try {
    return pid !== undefined && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

function narrate(table: OnlineTable): void {
  let last = table.state;
  const { seat, nextSeat, seats } = last;
  const name = seat === null ? seats[nextSeat as number]?.newcomer : shownNames(seats)[seat];
  console.error(printable(t.join.botSeated(shortCode(table.code), String(name))));
  if (seat === null) console.error(printable(t.join.seatedNext(shownNames(seats)[nextSeat as number])));
  table.onChange(() => {
    const { connection, game, dealCheck } = table.state;
    if (connection === "reconnecting" && last.connection !== connection) console.error(t.join.reconnecting);
    if (connection === "connected" && last.connection !== connection) console.error(t.join.reconnected);
    if (game?.result && !(last.game?.result && last.game.round === game.round)) {
      const people = shownNames(game.seats).map((each) => ({ name: each, you: false, note: "" }));
      console.log(`${t.play.title(game.round)}: ${resultLine(game, people)}`);
      if (dealCheck?.fault) console.error(t.join.dealBroken(t.join.dealFaults[dealCheck.fault]));
    }
    last = table.state;
  });
}

const RETRY_MS = 250;

/** The bot was given a person's private seat link. */
const isPersonsSeat = ({ seat, seats }: OnlineState): boolean => seat !== null && seats[seat]?.bot !== EXTERNAL;

const isDeserted = ({ host, game }: OnlineState): boolean => host === null && (!game || game.result !== null);

/** Plays game after game, until it is stopped or nobody is left to deal. It throws if the seat is lost or the bot fails. */
async function playSeat(table: OnlineTable, bot: SeatBot, stop: AbortSignal): Promise<void> {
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
    if (isPersonsSeat(table.state)) throw new DetonatorError("seat-taken", t.join.seatIsPersons);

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

/** A race was lost, the connection is down or the server is busy. The table's next state says what is left to do. */
function waitToRetry(error: unknown): Promise<void> {
  if (!(error instanceof DetonatorError)) throw error;
  return pause(RETRY_MS);
}
