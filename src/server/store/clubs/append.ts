// The transaction that adds an entry to a club's log, with all that follows from it.
import type { Kysely } from "kysely";
import type { ClubEntry, ClubEvent } from "../../../club/entries.ts";
import { isCurrent } from "../../../club/members.ts";
import { type ClubState, roundDueAt } from "../../../club/state.ts";
import { closedSeason } from "../../../club/view.ts";
import { shortOf } from "../../../protocol/codes.ts";
import { ERASED_NAME, PORTRAITS } from "../../../table/profile.ts";
import { createTables } from "../append.ts";
import type { NewTable } from "../change.ts";
import { postDeparture } from "../departures.ts";
import { voidClubTokens } from "../players/token-store.ts";
import { postNight } from "../push/outbox.ts";
import type { Schema } from "../schema.ts";
import { storeClubGames, voidClubGame } from "./games.ts";
import { clearLeavers } from "./outbox.ts";
import { isSnapshotDue, storeSnapshot } from "./snapshots.ts";

export interface ClubAppend {
  before: ClubState;
  entry: ClubEntry;
  after: ClubState;
  /** Those that the entry names. They are opened with it, so that no round is ever half made. */
  tables: NewTable[];
}

/** Rolls the transaction back: another node's entry came first, or a code was taken. */
class LostRace extends Error {}

/** False if the stored log did not end as `before` does. */
export async function appendToClub(database: Kysely<Schema>, append: ClubAppend): Promise<boolean> {
  try {
    await database.transaction().execute(async (db) => {
      await insertEntry(db, append);
      await project(db, append);
    });
    return true;
  } catch (error) {
    if (error instanceof LostRace) return false;
    throw error;
  }
}

async function insertEntry(db: Kysely<Schema>, { before, entry: { at, event }, after }: ClubAppend): Promise<void> {
  const followed =
    before.length === 0
      ? db
          .insertInto("clubs")
          .values({ id: after.id })
          .onConflict((conflict) => conflict.doNothing())
          .returning("id")
      : db
          .selectFrom("club_entries")
          .select("number")
          .where("club_id", "=", after.id)
          .where("number", "=", before.length - 1)
          .where("at", "=", before.changedAt);
  if (!(await followed.executeTakeFirst())) throw new LostRace();
  const named = "profile" in event && event.profile ? event.profile.id : null;
  const inserted = await db
    .insertInto("club_entries")
    .values({ club_id: after.id, number: before.length, at, event: JSON.stringify(event), named })
    .onConflict((conflict) => conflict.doNothing())
    .returning("number")
    .executeTakeFirst();
  if (!inserted) throw new LostRace();
}

async function project(db: Kysely<Schema>, { before, entry: { event, at }, after, tables }: ClubAppend): Promise<void> {
  const club_id = after.id;
  if (tables.length > 0 && (await createTables(db, tables)).length < tables.length) throw new LostRace();
  if (roundDueAt(before) !== roundDueAt(after)) {
    await db
      .updateTable("clubs")
      .set({ due_at: roundDueAt(after) })
      .where("id", "=", club_id)
      .execute();
  }
  const erases = event.kind === "depart" && event.status === "erased";
  if (erases || isSnapshotDue(before, after)) await storeSnapshot(db, after);

  switch (event.kind) {
    case "found":
    case "link":
      return void (await db.insertInto("club_codes").values({ code: event.code, club_id }).execute());
    case "join":
      if (event.displaces) {
        await endMembership(db, club_id, event.displaces);
        await postDeparture(db, { playerId: event.displaces, clubId: club_id }, at);
      }
      return noteMembership(db, club_id, event.profile.id, true);
    case "depart":
      await endMembership(db, club_id, event.id);
      // An erasure has its own stored task, which leaves every table once the name is gone from it.
      if (erases) await eraseName(db, club_id, event.id);
      else await postDeparture(db, { playerId: event.id, clubId: club_id }, at);
      // A club is deleted when its last member goes. A ban can be lifted, so it deletes nothing.
      if (!after.open && !event.banned && !after.members.some(isCurrent)) {
        await db.deleteFrom("clubs").where("id", "=", club_id).execute();
      }
      return;
    case "merge":
      await endMembership(db, club_id, event.formerId);
      return postDeparture(db, { playerId: event.formerId, clubId: club_id }, at);
    case "undo-merge":
      return noteMembership(db, club_id, event.formerId, event.restores);
    case "left-game":
      return clearLeavers(db, event.leavers);
    case "start":
      return postNight(db, { event, at }, after);
    case "results":
      return storeClubGames(db, club_id, event.games);
    case "void":
      return voidClubGame(db, club_id, event.game);
    case "void-round":
      for (const game of event.games) await voidClubGame(db, club_id, game);
      // An unfinished game goes with its table, so it is nobody's win or loss anywhere.
      for (const code of event.unfinished)
        await db.deleteFrom("game_tables").where("code", "=", shortOf(code)).execute();
      return;
    case "close-season": {
      const season = JSON.stringify(closedSeason(before, at));
      await db.insertInto("club_seasons").values({ club_id, number: before.season.number, season }).execute();
    }
  }
}

async function noteMembership(db: Kysely<Schema>, clubId: string, playerId: string, isMember: boolean): Promise<void> {
  const current = Number(isMember);
  await db
    .insertInto("club_members")
    .values({ club_id: clubId, player_id: playerId, current })
    .onConflict((conflict) => conflict.columns(["club_id", "player_id"]).doUpdateSet({ current }))
    .execute();
}

async function endMembership(db: Kysely<Schema>, clubId: string, playerId: string): Promise<void> {
  await noteMembership(db, clubId, playerId, false);
  await voidClubTokens(db, clubId, playerId);
}

async function eraseName(db: Kysely<Schema>, clubId: string, id: string): Promise<void> {
  const naming = db.selectFrom("club_entries").select(["number", "event"]).where("named", "=", id);
  for (const { number, event } of await naming.where("club_id", "=", clubId).execute()) {
    const nameless: ClubEvent = { ...JSON.parse(event), profile: { id, name: ERASED_NAME, portrait: PORTRAITS[0] } };
    await db
      .updateTable("club_entries")
      .set({ event: JSON.stringify(nameless), named: null })
      .where("club_id", "=", clubId)
      .where("number", "=", number)
      .execute();
  }
  await db.deleteFrom("club_members").where("club_id", "=", clubId).where("player_id", "=", id).execute();
}
