import { rungOf } from "../../bots/levels.ts";
import { BOT_NAMES, namesToShow } from "../../table/names.ts";
import type { Player } from "../../table/table.ts";
import { players as playersText } from "../../text/en/shared/setup.ts";
import type { Person, Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";

/** Default names are stored in English, here and on a server, and shown in the page's language. */
export const UNNAMED: string = playersText.player;
const DEFAULT_NAME = new RegExp(`^(${UNNAMED}|${playersText.former})(?=( \\d+)?$)`);

function translated({ name, bot }: Player): string {
  const t = text({ players: playersText });
  const rung = rungOf(bot);
  if (rung) return name.replace(playersText.rungNames[rung], t.players.rungNames[rung]);
  if (bot) return t.players.botNames[BOT_NAMES.indexOf(name)] ?? name;
  return name.replace(DEFAULT_NAME, (stem) => (stem === UNNAMED ? t.players.player : t.players.former));
}

/** The names of a table's players, wherever they came from, as the page shows them. */
export const namesOf = (players: readonly Player[]): string[] =>
  namesToShow(players.map(translated), (seat) => `${text({ players: playersText }).players.player} ${seat + 1}`);

/** Names the seats for a reader at seat `you`, or for onlookers and shared devices when it is null. */
export function whoIs(players: readonly Player[], you: number | null): Who {
  const names = namesOf(players);
  return (seat) => ({ name: names[seat], you: seat === you });
}

export const labelOf = ({ name, you }: Person): string => (you ? text({ players: playersText }).players.you : name);
