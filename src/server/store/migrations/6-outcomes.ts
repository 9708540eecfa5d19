// Version 6: a game at a club's table is stored with the winner that the club paid, and its record says why.
import { type Kysely, sql } from "kysely";

interface Seat {
  table_id: number;
  entry: number;
  seat: number;
  winner: number | null;
  key: string | null;
  resigned: number;
  excused: number;
  cards_left: number;
}

const AT_A_CLUB = sql`games.table_id in (select id from game_tables where club_id is not null)`;
const SOMEONE_IS_GONE = sql`exists (
  select 1 from game_players as gone
  where gone.table_id = games.table_id and gone.entry = games.entry and gone.resigned + gone.excused > 0)`;

/** The stored record, which is a JSON object, with one more field. */
function recordWith(absent: number[]) {
  const field = `,"clubScoring":${JSON.stringify({ absent })}}`;
  return sql`substr(record, 1, length(record) - 1) || cast(${field} as text)`;
}

/** The rule by which clubs counted games up to version 5, and would have counted those that are still in the outbox. */
function clubWinner(seats: Seat[]): number | null {
  const [{ winner }] = seats;
  const isGone = ({ resigned, excused }: Seat): boolean => resigned + excused > 0;
  if (winner !== null && !isGone(seats[winner])) return winner;
  const stayed = seats.filter((seat) => seat.key !== null && !isGone(seat));
  return stayed.sort((one, other) => one.cards_left - other.cards_left)[0]?.seat ?? null;
}

export async function addClubOutcomes<Schema>(db: Kysely<Schema>): Promise<void> {
  await sql`update games set record = ${recordWith([])} where ${AT_A_CLUB} and not ${SOMEONE_IS_GONE}`.execute(db);

  const { rows } = await sql<Seat>`
    select games.table_id, games.entry, seat, winner, key, resigned, excused, cards_left
    from games join game_players on game_players.table_id = games.table_id and game_players.entry = games.entry
    where ${AT_A_CLUB} and ${SOMEONE_IS_GONE}
    order by games.table_id, games.entry, seat`.execute(db);
  const games: Seat[][] = [];
  for (const row of rows) {
    if (row.seat === 0) games.push([]);
    games.at(-1)?.push(row);
  }
  for (const seats of games) {
    const [{ table_id, entry }] = seats;
    const absent = seats.filter(({ excused }) => excused > 0).map(({ seat }) => seat);
    await sql`
      update games set record = ${recordWith(absent)}, winner = ${clubWinner(seats)}
      where table_id = ${table_id} and entry = ${entry}`.execute(db);
  }
}
