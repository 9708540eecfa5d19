// What a player is asked and told, at a local table and an online one alike.
import type { Effect } from "../../../rules/core.ts";
import { quoted } from "../../quoted.ts";
import type { Person } from "../../types.ts";
import { countCards } from "../grammar.ts";
import { words } from "./words.ts";

const commands = {
  hint: "ask the expert bot (when you play alone against bots)",
  undo: "take back your last move (likewise)",
  hide: "cover your hand again (when people share the keyboard)",
  resign: "give up this game",
  link: "show the link that invites others",
  sit: "take a free seat, if you are watching",
  bot: "let a bot play for someone who has not moved for two minutes",
  back: "take your seat back from the bot",
  leave: "give up your seat for good",
  release: "free the seat of someone who has long been away, for a newcomer",
  out: "sit out, from the next round on",
  in: "play again, from the next round on",
  watch: "watch the best-placed table that is still playing",
  club: "stop watching",
  device: "get a code that makes another device yours",
  start: "begin a night or, in a break, the next round (organisers)",
  last: "make this round the night's last (organisers)",
  void: "void this round (organisers)",
  log: "read every move of this game",
  review: "go over the game with the coach, once it has ended",
  rules: "read the rules",
  help: "read this page",
  quit: "stop for now and lose nothing, as with Ctrl-C",
};

export type CommandName = keyof typeof commands;
/** A command, or a word that answers one question. */
export type Keyword = CommandName | "cancel" | "lot" | "show" | "solution";

export const game = {
  /** What may be typed besides the English words, which work in every language. The help shows the first. */
  keywords: {} as Partial<Record<Keyword, string[]>>,
  commands,
  howToType: (hints: boolean): string => `Type a card such as 10 or q, or ${hints ? "hint, " : ""}rules, help or quit.`,
  nothingToReview: "A game can be reviewed once it has ended.",
  notStarted: "The game has not started yet.",

  choice: (effect: Effect, ranks: string, top: string): string =>
    ({
      lead: "lead any card",
      beat: `beat ${top} with ${ranks}`,
      penalty: `pay the penalty with your ${ranks}`,
      detonate: `detonate with ${ranks}`,
    })[effect],
  turn: ({ name, you }: Person, choices: readonly string[]): string =>
    `${you ? "Your" : `${name}, your`} turn: ${choices.join(", or ")}.`,
  notUnderstood: (line: string): string =>
    `${quoted(line)} is not a card or a command. Type a rank such as 10 or q, or help.`,
  tenOrAce: "T could be a ten or an ace. Type 10 or A.",
  rankNotHeld: (rank: string): string => `You hold no ${rank}.`,
  cardNotHeld: (card: string, rank: string): string =>
    `You hold no ${card}. Suits never matter, so ${rank} alone will do.`,
  oneAtATime: "Lay one card at a time.",
  aim: (count: number, menu: string): string =>
    `Who gets the ${countCards(count)}? ${menu}. Type a number or a name; Enter alone cancels.`,
  yesOrNo: "Type y or n.",
  anotherGame: "Another game? Press Enter, or type its dealer's name, review, or n to stop.",
  dealers: (names: readonly string[]): string => `The dealer can be ${words.or([...names, "chosen by lot"])}.`,

  wait: "do not jump in",
  lay: (rank: string): string => `lay the ${rank}`,
  fire: (rank: string, target: string): string => `fire the ${rank} at ${target}`,
};
