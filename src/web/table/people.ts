import type { Person } from "../../table/narration.ts";
import type { Player } from "../../table/table.ts";
import { words } from "../words/language.ts";

export type Who = (seat: number) => Person;

/** Names the seats for a reader at seat `you`, or for onlookers and shared devices when it is null. */
export const whoIs =
  (players: readonly Player[], you: number | null): Who =>
  (seat) => ({ name: players[seat].name, you: seat === you });

export const labelOf = ({ name, you }: Person): string => (you ? words().you : name);
