// Which tables each player has sat at, and which of those seats are open: a projection of the logs.
import type { Kysely } from "kysely";
import { playerOf } from "../../log/seat.ts";
import { holdersFrom, matchInPlay, type RoomState, seatOf } from "../../log/state.ts";
import type { Append } from "../change.ts";
import type { Schema } from "../schema.ts";
import { overRows } from "../values.ts";

/** How long a table waits for a rematch among its players' open seats. */
const REMATCH_LIFE = 7 * 86_400_000;

const isResting = (state: RoomState): boolean => state.match !== null && !matchInPlay(state);

export function openUntil(state: RoomState, holder: string): number {
  if (seatOf(state, holder) === null) return 0;
  if (!isResting(state)) return Number.MAX_SAFE_INTEGER;
  return state.kind.hosted ? state.changedAt + REMATCH_LIFE : 0;
}

const setOpenTimes = overRows(
  "seat",
  { table_id: "integer", holder: "text", open_until: "bigint" },
  `update player_seats set open_until = seat.open_until from seat
  where player_seats.table_id = seat.table_id and player_seats.holder = seat.holder`,
);

export async function noteSeats(db: Kysely<Schema>, made: Append[]): Promise<void> {
  const changes = made
    .filter(({ before, after }) => before.seats !== after.seats || isResting(before) !== isResting(after))
    .flatMap(({ tableId, before, after }) =>
      [...new Set([...holdersFrom(before, 0), ...holdersFrom(after, 0)])]
        .map((holder) => ({ table_id: tableId, holder, open_until: openUntil(after, holder) }))
        .filter(({ holder, open_until }) => open_until !== openUntil(before, holder)),
    );
  // A seat that was taken with no key may have been adopted since, so every holder is looked for.
  await setOpenTimes(
    db,
    changes.map(({ table_id, holder, open_until }) => [table_id, holder, open_until]),
  );
  const keyed = changes.flatMap((seat) => {
    const player_id = playerOf(seat.holder);
    return player_id ? { ...seat, player_id } : [];
  });
  if (keyed.length === 0) return;
  await db
    .insertInto("player_seats")
    .values(keyed)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
