import { quoted } from "../../quoted.ts";
import { words } from "./words.ts";

export const play = {
  title: (round: number): string => `Game ${round}`,
  assisted: "assisted",
  intro: "Beat the top card, and be first with no cards left. Every move is saved.",
  botFailed: (cause: string): string => `A bot failed, and is asked again. ${cause}`,
  handOver: (name: string, word: string): string =>
    `Pass the keyboard to ${name}. ${name}, type "${word}" to see your hand.`,
  turnOf: (name: string): string => `It is the turn of ${name} now.`,
  jumpIn: "You may jump in: type 7, or press Enter to let play go on.",
  hintsAreSolo: "Hints are for one person playing against bots.",
  nothingToHint: "There is no move for you to make now.",
  takeBackIsSolo: "Only one person playing against bots may take back a move.",
  nothingToTakeBack: "There is no move to take back.",
  tookBack: "Your last move is taken back.",
  notShared: "Nobody shares this keyboard.",
  waitForTurn: "Wait for your turn.",
  giveUp: (name: string): string => `${name}, give up this game?`,

  ruleNotShared: (rule: string): string => `The rule ${rule} cannot be played by people who share a terminal.`,
  nobodyNamed: "Name at least one person. To see bots play each other, use detonator arena.",
  playerCount: (count: number, min: number, max: number): string =>
    `A game needs ${min} to ${max} players, but people and bots come to ${count}.`,
  badName: (name: string, max: number): string => `A name needs 1 to ${max} characters, unlike ${quoted(name)}.`,
  badDealer: (typed: string, seats: readonly string[]): string =>
    `The dealer cannot be ${quoted(typed)}. Give a seat or its name: ${words.or([...seats, "lot"])}.`,
  botsAreSaved: "--bots cannot be used with this saved game: it has no external bot, and names its own.",
  nameBotsAgain: (command: string): string =>
    `This game has an external bot, and a record never says what to run. Name the bots again: ${command}`,
  earlierOutputDropped: "Only the last megabyte of the bots' output follows. To keep it all, add 2> bot.log.",
  resumeNeedsFile: "--resume needs a file, since your moves come from standard input.",
  dataFolderUnreadable: (cause: string): string => `Cannot read the data folder: ${cause}.`,
  passingOver: (path: string, why: string): string => `Passing over ${path}. ${why}`,
  nothingToResume: "No saved game is unfinished. Name a file, or start a new game.",

  movedToDataFolder: "The game is now kept in your data folder.",
  unsaved: (cause: string): string => `The game cannot be saved: ${cause}. Its record will be printed when you quit.`,
  copyRecord: "This game could not be saved. To keep it, copy its record into a file:",
  savedFinished: (command: string): string => `The game is saved. To go over it: ${command}`,
  savedUnfinished: (command: string): string => `The game is saved. To go on: ${command}`,
};
