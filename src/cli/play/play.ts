import { resolve } from "node:path";
import type { BotKind } from "../../bots/levels.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/deal.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Rules } from "../../rules/house-rules.ts";
import { hashText, secureSeed } from "../../rules/random.ts";
import { ruleAgainstSharing } from "../../table/local.ts";
import { type Match, matchFromRecord, matchRecord, resultOf, startMatch } from "../../table/match.ts";
import { cleanName, distinctNames, MAX_NAME_LENGTH, nameFits } from "../../table/names.ts";
import type { DealerChoice, Player } from "../../table/table.ts";
import { botList } from "../bots/command-words.ts";
import { type BotSource, botSource } from "../bots/source.ts";
import { causeOf } from "../files/disk.ts";
import { readRecord } from "../files/read-record.ts";
import { rememberDeal, SaveFile, saveAs, savedGames, wasDealtBefore } from "../files/saves.ts";
import { isKeyword } from "../game/keywords.ts";
import { runInputLoop } from "../game/loop.ts";
import { findSeat } from "../game/typing.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import { DEFAULT_NAME, shownNames, storedBotName } from "../screen/names.ts";
import { chooseScreen } from "../screen/screen.ts";
import { printable } from "../terminal/printable.ts";
import { Autosave } from "./autosave.ts";
import { ExternalSeats, kindOf, sourcesToResume } from "./external-seats.ts";
import { LocalController } from "./local-controller.ts";

export interface PlayOptions {
  bots?: string;
  timeout?: number;
  humans?: string[];
  dealer?: string;
  seed?: string;
  rules?: Rules;
  save?: string;
  /** `true` is the last unfinished game in the data folder. */
  resume?: string | true;
  plain?: boolean;
}

const usage = (message: string): DetonatorError => new DetonatorError("usage", message);

interface Sitting {
  match: Match;
  autosave: Autosave;
  external: ExternalSeats;
}

export async function play(options: PlayOptions): Promise<void> {
  const bots = options.bots === undefined ? undefined : botList(options.bots).map(botSource);
  const openScreen = await chooseScreen(options.plain);
  const { match, autosave, external } = await (options.resume === undefined ? newGame : resumedGame)(options, bots);
  const screen = openScreen();
  if (screen.fullScreen && process.stderr.isTTY) external.holdStderr();
  let controller: LocalController | undefined;
  try {
    controller = new LocalController(match, screen, autosave, external);
    await runInputLoop(controller, screen);
  } finally {
    controller?.table.close();
    screen.close();
    await external.close();
    if (controller) autosave.farewell(controller.table.match, options.bots);
  }
}

async function newGame(options: PlayOptions, bots: BotSource[] | undefined): Promise<Sitting> {
  const { seed, rules = {}, save } = options;
  const players = seatPlayers(options.humans, bots?.map(kindOf));
  const unshared = ruleAgainstSharing(rules);
  if (unshared && players.filter(({ bot }) => !bot).length > 1) throw usage(t.play.ruleNotShared(unshared));
  const botSeed = seed === undefined ? secureSeed() : hashText(`bots:${seed}`);
  const dealt = startMatch({ players, rules, dealer: chooseDealer(options.dealer, players), seed, botSeed });
  const { deck } = dealt.game.deal;
  const match = { ...dealt, assisted: seed !== undefined && wasDealtBefore(deck) };
  // Before the save, so that a program that cannot start leaves no file.
  const external = await ExternalSeats.start(bots?.filter(({ kind }) => kind !== "level") ?? [], options.timeout);
  const autosave = new Autosave(save === undefined ? null : saveAs(save, matchRecord(match)));
  if (save === undefined) autosave.save(match);
  if (seed !== undefined) rememberDeal(deck);
  return { match, autosave, external };
}

/** People first, then bots. Someone who would be alone gets the medium bot. */
function seatPlayers(humans = [DEFAULT_NAME], bots: BotKind[] = humans.length > 1 ? [] : ["medium"]): Player[] {
  if (humans.length === 0) throw usage(t.play.nobodyNamed);
  const count = humans.length + bots.length;
  if (count < MIN_PLAYERS || count > MAX_PLAYERS) {
    throw usage(t.play.playerCount(count, MIN_PLAYERS, MAX_PLAYERS));
  }
  const bad = humans.find((name) => !nameFits(name));
  if (bad) throw usage(t.play.badName(bad, MAX_NAME_LENGTH));
  const names = distinctNames([...humans.map(cleanName), ...bots.map(storedBotName)]);
  return names.map((name, seat) => ({ name, bot: bots[seat - humans.length] ?? null }));
}

function chooseDealer(typed: string | undefined, players: Player[]): DealerChoice {
  if (typed === undefined || isKeyword(typed, "lot")) return "lot";
  const names = shownNames(players);
  const stored = players.map(({ name }) => name);
  const seat = findSeat(typed, names, stored);
  if (seat !== null) return seat;
  const seats = names.map((name, each) => `${each} (${name})`);
  throw usage(t.play.badDealer(typed, seats));
}

async function resumedGame({ resume, save, timeout }: PlayOptions, bots: BotSource[] = []): Promise<Sitting> {
  if (resume === "-") throw usage(t.play.resumeNeedsFile);
  const path = typeof resume === "string" ? resume : await lastUnfinished();
  const { record, bytes } = await readRecord(path);
  const match = matchFromRecord(record);
  const external = await ExternalSeats.start(sourcesToResume(match.players, bots, path), timeout);
  const inPlace = save === undefined || resolve(save) === resolve(path);
  return {
    match,
    external,
    autosave: new Autosave(inPlace ? new SaveFile(path, bytes) : saveAs(save, record), record),
  };
}

async function lastUnfinished(): Promise<string> {
  let paths: string[];
  try {
    paths = savedGames();
  } catch (error) {
    throw new DetonatorError("unreadable", t.play.dataFolderUnreadable(causeOf(error)));
  }
  for (const path of paths) {
    try {
      if (!resultOf(matchFromRecord((await readRecord(path)).record))) return path;
    } catch (error) {
      if (!(error instanceof DetonatorError)) throw error;
      console.error(printable(t.play.passingOver(path, describeError(error))));
    }
  }
  throw new DetonatorError("nothing-to-resume", t.play.nothingToResume);
}
