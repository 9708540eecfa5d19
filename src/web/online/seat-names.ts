import type { Player } from "../../table/table.ts";
import { namesOf } from "../ui/player-names.ts";

/** The name at each seat as the page shows it. Null for an empty seat. */
export function seatNames(seats: readonly (Player | null)[]): (string | null)[] {
  const sitters = seats.filter((sitter) => sitter !== null);
  const names = namesOf(sitters);
  return seats.map((sitter) => sitter && names[sitters.indexOf(sitter)]);
}
