// The tables that a club's page lists: a projection of their logs.
import type { Kysely } from "kysely";
import type { ListedTable } from "../../../club/view.ts";
import { STAND_IN } from "../../../table/match.ts";
import { cardHolder, playerOf } from "../../log/seat.ts";
import { holdersFrom, matchInPlay, type RoomState } from "../../log/state.ts";
import type { Append } from "../change.ts";
import type { Schema } from "../schema.ts";

const HOUR = 3_600_000;
/** How long a table is listed after its seats or its stage last changed. */
const LISTED_FOR = { live: 3 * HOUR, slow: 60 * 24 * HOUR };
const MOST_LISTED = 200;
/** A game counts as abandoned when nothing has happened at its table for this long. */
const ABANDONED_AFTER = { live: 3 * HOUR, slow: 14 * 24 * HOUR };

/** `dealtTo` has the players of a running game, with any who have left it. Rows of older releases lack it. */
type StoredListing = ListedTable & { dealtTo?: string[] };

export interface RunningGame {
  players: string[];
  abandoned: boolean;
}

/** Whether an entry changes what a club shows of the table. The end of a game does, and an ordinary move does not. */
export const concernsClub = ({ before, after }: Append): boolean =>
  after.club !== null &&
  (before.seats !== after.seats || before.settings !== after.settings || !matchInPlay(before) !== !matchInPlay(after));

function listingOf(code: string, state: RoomState): StoredListing | null {
  const status = matchInPlay(state) ? "playing" : state.match ? "between-games" : "lobby";
  // A table that the club arranged has no seat to offer, and no second game.
  if (holdersFrom(state, 0).length === 0 || (!state.kind.hosted && status !== "playing")) return null;
  const seats = state.seats.map((seated) => {
    const id = playerOf(seated?.holder);
    return seated && (id ? { id } : { bot: seated.bot ?? STAND_IN });
  });
  const listing: ListedTable = {
    code,
    status,
    slow: state.settings.pace === "slow",
    rules: state.settings.rules,
    seats,
  };
  if (status !== "playing") return listing;
  return { ...listing, dealtTo: state.seats.flatMap((seated) => playerOf(seated && cardHolder(seated)) ?? []) };
}

export async function listTables(db: Kysely<Schema>, made: Append[]): Promise<void> {
  const changed = made.filter(concernsClub);
  if (changed.length === 0) return;
  const ids = changed.map(({ tableId }) => tableId);
  await db.deleteFrom("club_tables").where("table_id", "in", ids).execute();
  const rows = changed.flatMap(({ tableId, code, after }) => {
    const listing = listingOf(code, after);
    if (!listing) return [];
    const until = after.changedAt + LISTED_FOR[listing.slow ? "slow" : "live"];
    return { table_id: tableId, club_id: after.club as string, listing: JSON.stringify(listing), listed_until: until };
  });
  if (rows.length > 0) await db.insertInto("club_tables").values(rows).execute();
}

/** Newest first. The tables of a night or a league are left out, because the club's own log lists them. */
export async function listedTables(
  db: Kysely<Schema>,
  clubId: string,
  arranged: ReadonlySet<string>,
  now: number,
): Promise<ListedTable[]> {
  const rows = await db
    .selectFrom("club_tables")
    .select("listing")
    .where("club_id", "=", clubId)
    .where("listed_until", ">", now)
    .orderBy("table_id", "desc")
    .limit(MOST_LISTED + arranged.size)
    .execute();
  const tables = rows.map(({ listing }): ListedTable => {
    const { dealtTo: _, ...table }: StoredListing = JSON.parse(listing);
    return table;
  });
  return tables.filter(({ code }) => !arranged.has(code)).slice(0, MOST_LISTED);
}

/** Every unfinished game of a club's, however old, and whether or not its page lists it. */
export async function runningGames(db: Kysely<Schema>, clubId: string, now: number): Promise<RunningGame[]> {
  const rows = await db
    .selectFrom("club_tables")
    .select(({ selectFrom }) => [
      "listing",
      selectFrom("game_entries")
        .select("at")
        .whereRef("game_entries.table_id", "=", "club_tables.table_id")
        .orderBy("number", "desc")
        .limit(1)
        .as("changedAt"),
    ])
    .where("club_id", "=", clubId)
    .execute();
  return rows.flatMap(({ listing, changedAt }) => {
    const { status, slow, seats, dealtTo }: StoredListing = JSON.parse(listing);
    if (status !== "playing") return [];
    return {
      players: dealtTo ?? seats.flatMap((seat) => (seat && "id" in seat ? seat.id : [])),
      abandoned: now - Number(changedAt) > ABANDONED_AFTER[slow ? "slow" : "live"],
    };
  });
}
