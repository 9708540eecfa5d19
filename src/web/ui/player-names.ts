import { BOT_NAMES, namesToShow } from "../../table/names.ts";
import type { Player } from "../../table/table.ts";
import type { Person } from "../../text/en/narration.ts";
import { words } from "../platform/language.ts";

export type Who = (seat: number) => Person;

/** Default names are stored in English, here and on a server, and shown in the page's language. */
function translated({ name, bot }: Player): string {
  const t = words();
  return bot ? (t.botNames[BOT_NAMES.indexOf(name)] ?? name) : name.replace(/^Player(?=( \d+)?$)/, t.player);
}

/** The names of a table's players, wherever they came from, as the page shows them. */
export const namesOf = (players: readonly Player[]): string[] =>
  namesToShow(players.map(translated), (seat) => `${words().player} ${seat + 1}`);

export const nameOf = (player: Player): string => namesOf([player])[0];

/** Names the seats for a reader at seat `you`, or for onlookers and shared devices when it is null. */
export function whoIs(players: readonly Player[], you: number | null): Who {
  const names = namesOf(players);
  return (seat) => ({ name: names[seat], you: seat === you });
}

export const labelOf = ({ name, you }: Person): string => (you ? words().you : name);
