import type { Player } from "../../table/table.ts";
import { namesOf } from "../ui/player-names.ts";
import { type Animal, portraitsOf } from "../ui/portrait.tsx";

/** The name at each seat as the page shows it. Null for an empty seat. */
export function seatNames(seats: readonly (Player | null)[]): (string | null)[] {
  const sitters = seats.filter((sitter) => sitter !== null);
  const names = namesOf(sitters);
  return seats.map((sitter) => sitter && names[sitters.indexOf(sitter)]);
}

export function seatPortraits(seats: readonly (Player | null)[]): (Animal | undefined)[] {
  const sitters = seats.filter((sitter) => sitter !== null);
  const animals = portraitsOf(sitters);
  return seats.map((sitter) => (sitter ? animals[sitters.indexOf(sitter)] : undefined));
}
