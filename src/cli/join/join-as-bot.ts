// `join --bot`: it reads no input, and prints a line for each game.
import { once } from "node:events";
import { EXTERNAL } from "../../bots/levels.ts";
import { type OnlineTable, shortCode } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { STOP_SIGNALS } from "../bots/process-group.ts";
import { startBot } from "../bots/seat-bot.ts";
import { botSource } from "../bots/source.ts";
import { shellWord } from "../files/saves.ts";
import { t } from "../language/languages.ts";
import { shownNames, storedBotName } from "../screen/names.ts";
import { resultLine } from "../screen/summary.ts";
import { printable } from "../terminal/printable.ts";
import { isDeserted, isPersons, playSeat } from "./bot-player.ts";
import { keptSeat, type TableAddress } from "./kept-seats.ts";
import { OnlineGames } from "./online-games.ts";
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
  // First, so that a program that cannot start takes no seat.
  const bot = await startBot(source, options.timeout);
  const games = new OnlineGames();
  const stop = new AbortController();
  let seated: Seated | undefined;
  try {
    seated = await takeSeat(address, name, token, games);
    const { table } = seated;
    if (!table.token) throw new DetonatorError("seat-taken", t.join.noSeatFree);
    if (isPersons(table.state)) throw new DetonatorError("seat-taken", t.join.seatIsPersons);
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
    else if (seated?.table.token && state && !state.closedBecause && !isPersons(state)) {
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
