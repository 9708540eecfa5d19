// The host's tools. They work on the database, beside a running server or without one.
// A running server finds each change as it finds another node's, so they need no port or password of their own.
import type { Kysely } from "kysely";
import { pino } from "pino";
import type { ClubEvent } from "../club/entries.ts";
import { applyClubEntry, type ClubState, memberOf } from "../club/state.ts";
import { caseless } from "../table/names.ts";
import type { Portrait } from "../table/profile.ts";
import { nameIn } from "./clubs/index.ts";
import type { RoomState } from "./log/state.ts";
import { StartupError } from "./startup-error.ts";
import {
  AdminStore,
  ClubStore,
  ErasureStore,
  LATEST_VERSION,
  PlayerStore,
  type Schema,
  Store,
  type StoredPlayer,
  visitDatabase,
} from "./store/index.ts";

export function administer<Result>(location: string, job: (admin: Admin) => Promise<Result>): Promise<Result> {
  return visitDatabase(location, "share", async (db) => {
    const { version } = await db.selectFrom("detonator").select("version").executeTakeFirstOrThrow();
    if (version === LATEST_VERSION) return job(new Admin(db));
    throw new StartupError("other-version", (text) =>
      version > LATEST_VERSION ? text.newerDatabase(version) : text.olderDatabase,
    );
  });
}

export class Admin {
  readonly store: AdminStore;
  readonly #db: Kysely<Schema>;
  readonly #tables: Store;
  readonly #clubs: ClubStore;
  /** A cache, because the players that one search finds often share clubs. `#commit` reloads a copy that is out of date. */
  readonly #loaded = new Map<string, ClubState | null>();

  constructor(db: Kysely<Schema>) {
    this.store = new AdminStore(db);
    this.#db = db;
    this.#tables = new Store(db, pino({ level: "silent" }));
    this.#clubs = new ClubStore(db, this.#tables.health);
  }

  notice(): Promise<string | null> {
    return this.#tables.notice();
  }

  /** By id, or by a part of the name in any letter case. The engines fold case differently, so it is done here. */
  async findPlayers(text: string): Promise<StoredPlayer[]> {
    const wanted = caseless(text.trim());
    const found: StoredPlayer[] = [];
    for await (const player of this.store.players()) {
      if (player.id === wanted || caseless(player.name).includes(wanted)) found.push(player);
    }
    return found.sort((one, other) => Number(other.created_at) - Number(one.created_at));
  }

  async clubsOf(playerId: string): Promise<ClubState[]> {
    const ids = (await this.#clubs.clubsOf(playerId)).filter(({ current }) => current);
    for (const { id } of ids) if (!this.#loaded.has(id)) this.#loaded.set(id, await this.#clubs.load(id));
    return ids.flatMap(({ id }) => this.#loaded.get(id) ?? []);
  }

  /** Renames the player in every club too, even where an organiser has named them. `name` must have been checked. */
  async rename({ id, portrait }: StoredPlayer, name: string): Promise<void> {
    const clubs = await this.clubsOf(id);
    // The open club may refuse the name, and then nothing changes.
    for (const club of clubs) nameIn(club, id, name);
    await new PlayerStore(this.#db, this.#tables.health).update(id, { name });
    for (const club of clubs) {
      await this.#commit(club, id, (state) => {
        const profile = { id, name: nameIn(state, id, name), portrait: portrait as Portrait };
        return { kind: "rename", profile, byOrganiser: false };
      });
    }
  }

  /** The player must be a member of the club. */
  makeOrganiser(club: ClubState, id: string): Promise<void> {
    return this.#commit(club, id, () => ({ kind: "flags", id, flags: { organiser: true } }));
  }

  /** Deletes their keys at once. A server does the rest, as it does when players erase themselves. */
  erase(playerId: string): Promise<void> {
    return new ErasureStore(this.#db, this.#tables.health).begin(playerId, Date.now());
  }

  async table(code: string): Promise<{ id: number; state: RoomState } | null> {
    const table = await this.#tables.find(code);
    const state = table && (await this.#tables.load(table));
    return table && state && { id: table.id, state };
  }

  /** By a code that it has had, or else by its id. */
  async club(code: string | undefined, id: string): Promise<ClubState | null> {
    return this.#clubs.load((code && (await this.#clubs.find(code))) || id);
  }

  /** Adds an event about a member to a club's log, choosing it afresh if the server's own entry came first. */
  async #commit(club: ClubState, playerId: string, choose: (state: ClubState) => ClubEvent | null): Promise<void> {
    for (let before: ClubState | null = club; before; before = await this.#clubs.load(club.id)) {
      const event = memberOf(before, playerId) && choose(before);
      if (!event) return;
      const entry = { event, at: Date.now() };
      if (await this.#clubs.append({ before, entry, after: applyClubEntry(before, entry), tables: [] })) return;
    }
  }
}
