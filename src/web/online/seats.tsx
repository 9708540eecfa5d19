// The names and portraits at an online table's seats.

import type { JSX } from "preact";
import type { OnlineState } from "../../client/index.ts";
import type { Player } from "../../table/table.ts";
import { online } from "../../text/en/page/online.ts";
import { text } from "../platform/language.ts";
import { Chair, Chairs } from "../ui/chairs.tsx";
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

/** Who sits at a table, for someone who has no say in it. */
export function Seated({ seats }: { seats: OnlineState["seats"] }): JSX.Element {
  const t = text({ online });
  return (
    <Chairs>
      {seatNames(seats).map((name, seat) => (
        <Chair key={seat} seat={seat} animal={seatPortraits(seats)[seat]} name={name ?? undefined}>
          {name ? <b>{name}</b> : <small>{t.online.seatFree}</small>}
          {seats[seat]?.bot && <small>{t.online.bot}</small>}
        </Chair>
      ))}
    </Chairs>
  );
}
