// The clubs that this node has in memory.
import type { Logger } from "pino";
import type { ClubEvent } from "../../club/entries.ts";
import { applyClubEntry, type ClubState, EMPTY_CLUB, memberOf } from "../../club/state.ts";
import { newClubCode, OPEN_CLUB_CODE, wasMadeForClub } from "../../protocol/codes.ts";
import { refusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Profile } from "../../table/profile.ts";
import { Registry } from "../registry.ts";
import type { ClubStore } from "../store/index.ts";
import { type ClubNotice, ClubRoom, type ClubServices } from "./club-room.ts";
import { departEvent, joinEvent, profileEvent } from "./membership.ts";
import { namesakesOf, separationEvent } from "./merges.ts";

export interface ClubsServices extends Pick<ClubServices, "store" | "clock" | "onDeparture" | "onTableDeleted"> {
  logger: Logger;
  /** Null where there are no other nodes. */
  tell: ((id: string, notice: ClubNotice) => void) | null;
  /** Whether the server has the open club. */
  isPublic: boolean;
}

const OPEN_CLUB_ID = "0".repeat(16);

/** Its rooms are kept by the club's id. */
export class Clubs extends Registry<ClubRoom, ClubNotice> {
  readonly store: ClubStore;
  /** The clubs whose tables have news that is about to be read. */
  readonly #withNews = new Set<string>();
  readonly #services: ClubsServices;

  constructor(services: ClubsServices) {
    super(services.logger);
    this.#services = services;
    this.store = services.store;
  }

  /** The players who have a club open on this node. */
  get here(): string[] {
    return this.all.flatMap((room) => room.attendance);
  }

  /** The club that has or had a code, up to date, or null if there is none. */
  async find(code: string): Promise<ClubRoom | null> {
    if (code !== OPEN_CLUB_CODE) {
      const id = await this.store.find(code);
      return id === null ? null : this.#byId(id);
    }
    if (!this.#services.isPublic) return null;
    const event: ClubEvent = { kind: "found", id: OPEN_CLUB_ID, name: "Open club", code, open: true };
    return (await this.#byId(OPEN_CLUB_ID)) ?? this.#create(event);
  }

  /** The player's own club that a code was made for, even if a restored backup has lost the code. */
  async findOwn(code: string, playerId: string): Promise<ClubRoom | null> {
    const own = (await this.store.clubsOf(playerId)).find(({ id, current }) => current && wasMadeForClub(code, id));
    return own ? this.#byId(own.id) : null;
  }

  /** If the club already exists, as after a repeated request, nothing changes. */
  async found(id: string, name: string, founder: Profile): Promise<ClubRoom> {
    let room = await this.#byId(id);
    if (!room) {
      await this.#checkRoomFor(founder);
      if ((await this.store.count()) >= LIMITS.clubs) throw refusal("too-many-clubs");
      room = await this.#create({ kind: "found", id, name, code: newClubCode(id), open: false });
    }
    await room.commit((state, here) => (state.members.length > 0 ? null : joinEvent(state, founder, state.code, here)));
    return room;
  }

  async join(room: ClubRoom, player: Profile, code: string): Promise<void> {
    if (memberOf(room.state, player.id)) return;
    await this.#checkRoomFor(player);
    // A merged player who comes back has shown their own key, so they get their results back before they join.
    let separated = false;
    await room.commit(async (state, here) => {
      const event = joinEvent(state, player, code, here);
      const undoing = event && separationEvent(state, player.id);
      separated = undoing !== null;
      if (!event || undoing) return undoing;
      const namesakes = (await namesakesOf(state, player, this.store)).filter((id) => id !== event.displaces);
      return namesakes.length > 0 ? { ...event, namesakes } : event;
    });
    if (separated) await this.join(room, player, code);
  }

  /** A player as a club knows them, or null unless they are a member. */
  async member(clubId: string, playerId: string): Promise<Profile | null> {
    const room = this.#isServed(clubId) ? await this.#byId(clubId) : null;
    const member = room && memberOf(room.state, playerId);
    return member ? { id: member.id, name: member.name, portrait: member.portrait } : null;
  }

  /** Whether a member has the club open, as far as this node knows without loading it. */
  isHere(clubId: string, playerId: string): boolean {
    return this.cached(clubId)?.isHere(playerId) ?? false;
  }

  /** Those whom a member may turn out to be, as far as this node knows without loading the club. */
  possibleFormerIds(clubId: string, playerId: string): string[] {
    const requests = this.cached(clubId)?.openRequests ?? [];
    return requests.filter(({ presentId }) => presentId === playerId).map(({ formerId }) => formerId);
  }

  /** The clubs that a player is in. */
  async statesFor(playerId: string): Promise<ClubState[]> {
    const rooms = await this.#roomsNaming(playerId);
    return rooms.map(({ state }) => state).filter((state) => this.#isServed(state.id) && memberOf(state, playerId));
  }

  /** Carries a new name or portrait into a player's clubs. The open club is first, as it alone may refuse the name. */
  async follow(player: Profile): Promise<void> {
    const rooms = await this.#roomsNaming(player.id);
    rooms.sort((one, other) => +other.state.open - +one.state.open);
    for (const room of rooms) await room.commit((state) => profileEvent(state, player));
  }

  /** Takes a player out of every club, and their name out of its log. It can be run again after a crash. */
  async erase(id: string): Promise<void> {
    for (const room of await this.#roomsNaming(id)) await room.commit((state) => departEvent(state, id, "erased"));
  }

  /** Takes a banned player out of every club. They may join again once the ban is lifted. */
  async dismissBanned(id: string): Promise<void> {
    for (const room of await this.#roomsNaming(id)) {
      await room.commit((state) => (memberOf(state, id) ? { ...departEvent(state, id, "left"), banned: true } : null));
    }
  }

  /** This node has stored something at one of the club's tables. */
  noteTableNews(id: string): void {
    if (this.#withNews.has(id)) return;
    this.#withNews.add(id);
    // The tables of one commit are read together.
    setImmediate(() => {
      this.#withNews.delete(id);
      this.#services.tell?.(id, { tables: true });
      this.#attend(id).catch((error) => this.#failed(id, error));
    });
  }

  hear(node: string, id: string, notice: ClubNotice): void {
    this.cached(id)?.hear(node, notice);
  }

  async takeOver(): Promise<void> {
    for (const id of await this.store.due(Date.now())) await this.#attend(id).catch((error) => this.#failed(id, error));
  }

  async compare(): Promise<void> {
    for (const room of this.all.filter(({ isEmpty }) => !isEmpty)) {
      await Promise.all([room.refresh(), room.refreshTables(), room.makeConfirmedMerges()]).catch((error) =>
        this.#failed(room.state.id, error),
      );
      await new Promise(setImmediate);
    }
  }

  #isServed(id: string): boolean {
    return id !== OPEN_CLUB_ID || this.#services.isPublic;
  }

  async #attend(id: string): Promise<void> {
    if (this.closed) return;
    const room = await this.#byId(id);
    if (!room) return this.store.discardOutbox(id);
    await room.attend();
    if (!room.isEmpty) await room.refreshTables();
  }

  async #checkRoomFor({ id }: Profile): Promise<void> {
    const clubs = (await this.store.clubsOf(id)).filter(({ current }) => current);
    if (clubs.length >= LIMITS.clubsOfPlayer) throw refusal("in-too-many-clubs");
  }

  async #roomsNaming(playerId: string): Promise<ClubRoom[]> {
    const rooms: (ClubRoom | null)[] = [];
    for (const { id } of await this.store.clubsOf(playerId)) rooms.push(await this.#byId(id));
    return rooms.filter((room) => room !== null);
  }

  /** If another node or request creates the club first, that club is returned. */
  async #create(event: ClubEvent & { kind: "found" }): Promise<ClubRoom> {
    const entry = { event, at: Date.now() };
    await this.store.append({ before: EMPTY_CLUB, entry, after: applyClubEntry(EMPTY_CLUB, entry), tables: [] });
    return (await this.#byId(event.id)) as ClubRoom;
  }

  #byId(id: string): Promise<ClubRoom | null> {
    const { tell } = this.#services;
    return this.get(id, async () => {
      const state = await this.store.load(id);
      const services: ClubServices = {
        ...this.#services,
        tell: tell && ((notice) => tell(id, notice)),
        onError: (error) => this.#failed(id, error),
      };
      return state && (() => new ClubRoom(state, services));
    });
  }

  #failed(club: string, error: unknown): void {
    this.logFailure({ club }, error, "club failed");
  }
}
