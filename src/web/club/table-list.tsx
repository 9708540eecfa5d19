import type { JSX } from "preact";
import type { ListedTable, TournamentView } from "../../client/index.ts";
import { hasSeatAt } from "../../club/tournament.ts";
import { rulesInForce } from "../../rules/house-rules.ts";
import { club } from "../../text/en/page/club.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { houseRules } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { Tile } from "../ui/tile.tsx";
import { useShortlist } from "./people.tsx";
import type { Visit, VisitProps } from "./visit.ts";

interface Row {
  code: string;
  /** Null for a bot. */
  players: (string | null)[];
  notes: (string | false)[];
  /** Whether the reader has, or can take, a seat. */
  sits: boolean;
}

export const namesAt = ({ person }: Visit, players: Row["players"]): string =>
  players.map((id) => person(id).name).join(", ");

function TableList({ visit, rows }: VisitProps & { rows: Row[] }): JSX.Element {
  const [shown, more] = useShortlist(rows, 6, ({ players }) => players.includes(visit.state.me));
  return (
    <>
      <ul class="club-list">
        {shown.map(({ code, players, notes, sits }) => (
          <li key={code}>
            <Tile
              href={visit.href(sits ? `t/${code}` : `t/${code}/watch`)}
              icon={sits ? "play" : "fan"}
              title={namesAt(visit, players)}
              note={notes.filter(Boolean).join(" · ")}
            />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

/** The tables that members opened, and those of quick play. Those with a seat for the reader come first. */
export function OpenTables({ visit }: VisitProps): JSX.Element | null {
  const t = text({ club, houseRules });
  function rowOf({ code, seats, status, slow, rules }: ListedTable): Row {
    const players = seats.flatMap((seat) => (seat === null ? [] : "id" in seat ? seat.id : [null]));
    const mine = players.includes(visit.state.me);
    const free = status === "lobby" ? seats.length - players.length : 0;
    const offer = mine ? t.club.myTable : free > 0 ? t.club.seatsFree(free) : t.club.watch;
    const notes = [offer, slow && t.club.slow, ...rulesInForce(rules).map((rule) => t.houseRules[rule].name)];
    return { code, players, notes, sits: mine || free > 0 };
  }
  const rows = visit.state.tables.map(rowOf).sort((one, other) => +other.sits - +one.sits);
  if (rows.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.club.tables}</h2>
      <TableList visit={visit} rows={rows} />
    </section>
  );
}

/** The tables of a round, with those still playing first. */
export function RoundTables({ visit, tournament }: VisitProps & { tournament: TournamentView }): JSX.Element {
  const t = text({ club, clubRounds });
  const rows = tournament.tables
    .map((table, index) => ({ ...table, number: index + 1 }))
    .sort((one, other) => +one.finished - +other.finished)
    .map((table): Row => {
      const { code, players, finished, number } = table;
      const sits = hasSeatAt(table, visit.state.me);
      const status = finished ? t.clubRounds.finished : sits ? t.club.myTable : t.club.watch;
      return { code, players, sits, notes: [t.clubRounds.table(number), status] };
    });
  return (
    <section class="stack">
      <h2>{t.clubRounds.tables}</h2>
      <TableList visit={visit} rows={rows} />
    </section>
  );
}
