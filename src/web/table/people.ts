import { BOT_NAMES } from "../../table/names.ts";
import type { Person } from "../../table/narration.ts";
import type { Player } from "../../table/table.ts";
import { words } from "../words/language.ts";

export type Who = (seat: number) => Person;

/** A bot that the server named is shown in the page's language. */
export const nameOf = ({ name, bot }: Player): string => (bot && words().botNames[BOT_NAMES.indexOf(name)]) || name;

/** Names the seats for a reader at seat `you`, or for onlookers and shared devices when it is null. */
export const whoIs =
  (players: readonly Player[], you: number | null): Who =>
  (seat) => ({ name: nameOf(players[seat]), you: seat === you });

export const labelOf = ({ name, you }: Person): string => (you ? words().you : name);
