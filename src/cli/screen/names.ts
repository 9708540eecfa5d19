// Players' names. Those that we give are stored in English, so that a record is the same in every language.
import { BOT_KINDS, type BotKind, EXTERNAL, rungOf } from "../../bots/levels.ts";
import { namesToShow } from "../../table/names.ts";
import { players } from "../../text/en/shared/setup.ts";
import { words } from "../../text/en/terminal/words.ts";
import { t } from "../language/languages.ts";

export const DEFAULT_NAME: string = players.player;

function botName(bot: BotKind, language: Pick<typeof t, "players" | "words">): string {
  const rung = rungOf(bot);
  return rung ? language.players.rungNames[rung] : language.words.bot(bot);
}

export const storedBotName = (bot: BotKind): string => botName(bot, { players, words });

interface Named {
  name: string;
  bot?: BotKind | null;
}

function translated({ name, bot }: Named): string {
  // The second of two alike has a number after it.
  const stem = name.replace(/ \d$/, "");
  if (stem === players.former) return t.players.former + name.slice(stem.length);
  // A person may well be called what a ladder bot is.
  const level = BOT_KINDS.find((each) => storedBotName(each) === stem && (each === bot || !rungOf(each)));
  const given = level ? botName(level, t) : bot && t.players.botNames[players.botNames.indexOf(stem)];
  return (stem === DEFAULT_NAME ? t.players.player : given || stem) + name.slice(stem.length);
}

/** An online bot can have any name, so what it is must be said beside it. */
export const botNote = (seat: Named | null): string => (seat?.bot === EXTERNAL ? t.screen.tags.bot : "");

/** Names from a record or a server: safe to print, never blank and never alike. */
export const shownNames = (seats: readonly (Named | null)[]): string[] =>
  namesToShow(
    seats.map((seat) => (seat ? translated(seat) : "")),
    t.words.unnamed,
  );
