// Players' names. Those that we give are stored in English, so that a record is the same in every language.
import { LEVELS, type Level } from "../../bots/levels.ts";
import { namesToShow } from "../../table/names.ts";
import { players } from "../../text/en/shared/setup.ts";
import { words } from "../../text/en/terminal/words.ts";
import { t } from "../language/languages.ts";

export const DEFAULT_NAME: string = players.player;
export const storedBotName = (level: Level): string => words.bot(level);

interface Named {
  name: string;
  bot?: Level | null;
}

function translated({ name, bot }: Named): string {
  // The second of two alike has a number after it.
  const stem = name.replace(/ \d$/, "");
  const level = LEVELS.find((each) => storedBotName(each) === stem);
  const given = level ? t.words.bot(level) : bot && t.players.botNames[players.botNames.indexOf(stem)];
  return (stem === DEFAULT_NAME ? t.players.player : given || stem) + name.slice(stem.length);
}

/** Names from a record or a server: safe to print, never blank and never alike. */
export const shownNames = (seats: readonly (Named | null)[]): string[] =>
  namesToShow(
    seats.map((seat) => (seat ? translated(seat) : "")),
    t.words.unnamed,
  );
