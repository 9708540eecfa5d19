// Clubs in the database.
import type { Kysely } from "kysely";
import type { ClubEntry } from "../../../club/entries.ts";
import type { ClubGame } from "../../../club/game.ts";
import { idsMergedInto, presentIds } from "../../../club/merged.ts";
import type { TableResult } from "../../../club/results.ts";
import type { ClubState } from "../../../club/state.ts";
import type { Leaver } from "../../../club/tournament.ts";
import type { ListedTable, SeasonView } from "../../../club/view.ts";
import type { HeadToHead } from "../../../protocol/replies.ts";
import type { GameRecord } from "../../../rules/record/record.ts";
import { unpackRecord } from "../games.ts";
import type { Health } from "../health.ts";
import type { Schema } from "../schema.ts";
import { appendToClub, type ClubAppend } from "./append.ts";
import { listedTables, type RunningGame, runningGames } from "./listing.ts";
import { waitingLeavers, waitingResults } from "./outbox.ts";
import { loadClub, readEntries } from "./snapshots.ts";

/** Every method rejects with "unavailable" when the database fails. */
export class ClubStore {
  readonly health: Health;
  readonly #db: Kysely<Schema>;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.health = health;
  }

  /** The id of the club that has, or once had, a code. */
  async find(code: string): Promise<string | null> {
    const [row] = await this.#rows(this.#db.selectFrom("club_codes").select("club_id").where("code", "=", code));
    return row?.club_id ?? null;
  }

  load(id: string): Promise<ClubState | null> {
    return this.health.guard(loadClub(this.#db, id));
  }

  /** The entries from a number on. */
  read(id: string, first: number): Promise<ClubEntry[]> {
    return this.health.guard(readEntries(this.#db, id, first));
  }

  /** True once the entry is on disk. False if the stored log did not end as `before` does. */
  async append(append: ClubAppend): Promise<boolean> {
    const stored = await this.health.guard(appendToClub(this.#db, append));
    if (stored) this.health.recovered();
    return stored;
  }

  async count(): Promise<number> {
    const [{ count }] = await this.#rows(this.#db.selectFrom("clubs").select(({ fn }) => fn.countAll().as("count")));
    return Number(count);
  }

  /** The ids of the clubs whose logs name a player, and whether they are a member now. */
  async clubsOf(playerId: string): Promise<{ id: string; current: boolean }[]> {
    const rows = await this.#rows(this.#db.selectFrom("club_members").selectAll().where("player_id", "=", playerId));
    return rows.map(({ club_id, current }) => ({ id: club_id, current: current === 1 }));
  }

  /** The clubs that have a round due by a time, or have something in the outbox. */
  async due(by: number): Promise<string[]> {
    const rounds = this.#db.selectFrom("clubs").select("id").where("due_at", "<=", by);
    const waitingIn = (outbox: "outbox" | "leavers") => this.#db.selectFrom(outbox).select("club_id as id");
    const rows = await this.#rows(rounds.union(waitingIn("outbox")).union(waitingIn("leavers")));
    return rows.map(({ id }) => id);
  }

  results(id: string): Promise<TableResult[]> {
    return this.health.guard(waitingResults(this.#db, id));
  }

  leavers(id: string): Promise<Leaver[]> {
    return this.health.guard(waitingLeavers(this.#db, id));
  }

  /** For a club that was deleted while games at its tables went on. */
  async discardOutbox(id: string): Promise<void> {
    await this.#rows(this.#db.deleteFrom("outbox").where("club_id", "=", id));
    await this.#rows(this.#db.deleteFrom("leavers").where("club_id", "=", id));
  }

  tables(id: string, arranged: ReadonlySet<string>): Promise<ListedTable[]> {
    return this.health.guard(listedTables(this.#db, id, arranged, Date.now()));
  }

  runningGames(id: string): Promise<RunningGame[]> {
    return this.health.guard(runningGames(this.#db, id, Date.now()));
  }

  /** Latest first. */
  async games(id: string, before: number, most: number): Promise<ClubGame[]> {
    const games = this.#db.selectFrom("club_games").select("game").where("club_id", "=", id);
    const rows = await this.#rows(games.where("number", "<", before).orderBy("number", "desc").limit(most));
    return rows.map(({ game }) => JSON.parse(game));
  }

  async record(id: string, number: number): Promise<GameRecord | null> {
    const [row] = await this.#rows(
      this.#db
        .selectFrom("club_games as counted")
        .innerJoin("games", (on) =>
          on.onRef("games.table_id", "=", "counted.table_id").onRef("games.entry", "=", "counted.entry"),
        )
        .select("record")
        .where("club_id", "=", id)
        .where("number", "=", number),
    );
    return row ? unpackRecord(row.record) : null;
  }

  /** It includes the games of merged players, on both sides. The rivals met most often are first. */
  async headToHead({ id, merges }: ClubState, playerId: string): Promise<HeadToHead[]> {
    const rows = await this.#rows(
      this.#db
        .selectFrom("club_meetings")
        .select(["rival_id", "games", "won", "lost"])
        .where("club_id", "=", id)
        .where("player_id", "in", idsMergedInto(merges, playerId))
        .where("games", ">", 0),
    );
    const presentId = presentIds(merges);
    const rivals = new Map<string, HeadToHead>();
    for (const row of rows) {
      const rival = presentId(row.rival_id);
      const { games = 0, won = 0, lost = 0 } = rivals.get(rival) ?? {};
      rivals.set(rival, { rival, games: games + row.games, won: won + row.won, lost: lost + row.lost });
    }
    return [...rivals.values()].sort((one, other) => other.games - one.games || (one.rival < other.rival ? -1 : 1));
  }

  /** Whether any of some players has been in one game with any of some others, even an unrated or a voided one. */
  async haveMet(id: string, players: string[], others: string[]): Promise<boolean> {
    // `club_meetings` has only rated games, and a table's own records can be deleted.
    const query = this.#db
      .selectFrom("club_games")
      .select("number")
      .where("club_id", "=", id)
      .where((eb) => eb.or(players.map((player) => eb("game", "like", `%"${player}"%`))))
      .where((eb) => eb.or(others.map((player) => eb("game", "like", `%"${player}"%`))));
    return (await this.#rows(query.limit(1))).length > 0;
  }

  /** Whether a player is banned or erased. A club's log does not say when a ban is lifted, or hits a former member. */
  async isBannedOrErased(playerId: string): Promise<boolean> {
    const player = this.#db.selectFrom("players").select("id").where("id", "=", playerId);
    return (await this.#rows(player.where("banned_at", "is", null))).length === 0;
  }

  async closedSeason(id: string, number: number): Promise<SeasonView | null> {
    const seasons = this.#db.selectFrom("club_seasons").select("season").where("club_id", "=", id);
    const [row] = await this.#rows(seasons.where("number", "=", number));
    return row ? JSON.parse(row.season) : null;
  }

  #rows<Row>(query: { execute(): Promise<Row[]> }): Promise<Row[]> {
    return this.health.guard(query.execute());
  }
}
