import { resolve } from "node:path";
import type { Level } from "../../bots/bot.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type Rules } from "../../rules/deal.ts";
import { DetonatorError, quoted } from "../../rules/errors.ts";
import { hashText, secureSeed } from "../../rules/random.ts";
import { type Match, matchFromRecord, matchRecord, resultOf, startMatch } from "../../table/match.ts";
import { cleanName, distinctNames, MAX_NAME_LENGTH, nameFits } from "../../table/names.ts";
import type { DealerChoice, Player } from "../../table/table.ts";
import { causeOf } from "../files/disk.ts";
import { readRecord } from "../files/read-record.ts";
import { rememberDeal, SaveFile, saveAs, savedGames, wasDealtBefore } from "../files/saves.ts";
import { runInputLoop } from "../game/loop.ts";
import { findName, tidy } from "../game/typing.ts";
import { chooseScreen } from "../screen/choose.ts";
import { orList } from "../screen/words.ts";
import { Autosave } from "./autosave.ts";
import { LocalController } from "./local-controller.ts";

export interface PlayOptions {
  bots?: Level[];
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

export async function play(options: PlayOptions): Promise<void> {
  const openScreen = await chooseScreen(options.plain);
  const { match, autosave } = options.resume === undefined ? newGame(options) : await resumedGame(options);
  const screen = openScreen();
  let controller: LocalController;
  try {
    controller = new LocalController(match, screen, autosave);
    await runInputLoop(controller, screen).finally(() => controller.table.close());
  } finally {
    screen.close();
  }
  autosave.farewell(controller.table.match);
}

function newGame(options: PlayOptions): { match: Match; autosave: Autosave } {
  const { seed, rules = {}, save } = options;
  const players = seatPlayers(options);
  if (rules.jumpIn && players.filter(({ bot }) => !bot).length > 1) {
    throw usage("The rule jumpIn cannot be played by people who share a terminal.");
  }
  const botSeed = seed === undefined ? secureSeed() : hashText(`bots:${seed}`);
  const dealt = startMatch({ players, rules, dealer: chooseDealer(options.dealer, players), seed, botSeed });
  const { deck } = dealt.game.deal;
  const match = { ...dealt, assisted: seed !== undefined && wasDealtBefore(deck) };
  const autosave = new Autosave(save === undefined ? null : saveAs(save, matchRecord(match)));
  if (save === undefined) autosave.save(match);
  if (seed !== undefined) rememberDeal(deck);
  return { match, autosave };
}

/** People first, then bots. Someone who would be alone gets the medium bot. */
function seatPlayers({ humans = ["Player"], bots = humans.length > 1 ? [] : ["medium"] }: PlayOptions): Player[] {
  if (humans.length === 0) throw usage("Name at least one person. To see bots play each other, use detonator arena.");
  const count = humans.length + bots.length;
  if (count < MIN_PLAYERS || count > MAX_PLAYERS) {
    throw usage(`A game needs 2 to 4 players, but people and bots come to ${count}.`);
  }
  const bad = humans.find((name) => !nameFits(name));
  if (bad) throw usage(`A name needs 1 to ${MAX_NAME_LENGTH} characters, unlike ${quoted(bad)}.`);
  const botNames = bots.map((level) => `${level[0].toUpperCase()}${level.slice(1)} bot`);
  const names = distinctNames([...humans.map(cleanName), ...botNames]);
  return names.map((name, seat) => ({ name, bot: bots[seat - humans.length] ?? null }));
}

function chooseDealer(typed: string | undefined, players: Player[]): DealerChoice {
  if (typed === undefined || tidy(typed) === "lot") return "lot";
  const names = players.map(({ name }) => name);
  const seat = /^\d+$/.test(tidy(typed)) ? Number(tidy(typed)) : findName(typed, names);
  if (seat !== null && seat < players.length) return seat;
  const choices = orList([...names.map((name, each) => `${each} (${name})`), "lot"]);
  throw usage(`The dealer cannot be ${quoted(typed)}. Give a seat or its name: ${choices}.`);
}

async function resumedGame({ resume, save }: PlayOptions): Promise<{ match: Match; autosave: Autosave }> {
  if (resume === "-") throw usage("--resume needs a file, since your moves come from standard input.");
  const path = typeof resume === "string" ? resume : await lastUnfinished();
  const { record, bytes } = await readRecord(path);
  const match = matchFromRecord(record);
  const inPlace = save === undefined || resolve(save) === resolve(path);
  return { match, autosave: new Autosave(inPlace ? new SaveFile(path, bytes) : saveAs(save, record), record) };
}

async function lastUnfinished(): Promise<string> {
  let paths: string[];
  try {
    paths = savedGames();
  } catch (error) {
    throw new DetonatorError("unreadable", `Cannot read the data folder: ${causeOf(error)}.`);
  }
  for (const path of paths) {
    try {
      if (!resultOf(matchFromRecord((await readRecord(path)).record))) return path;
    } catch (error) {
      if (!(error instanceof DetonatorError)) throw error;
      console.error(`Passing over ${path}. ${error.message}`);
    }
  }
  throw new DetonatorError("nothing-to-resume", "No saved game is unfinished. Name a file, or start a new game.");
}
