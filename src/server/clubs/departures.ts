// Takes a player away from their tables, whatever the cause: they left a club, or were removed, displaced, banned or erased.
// Every step changes nothing the second time, so any node may repeat a departure that another has begun.
import type { Logger } from "pino";
import { logFailure, skipFailure } from "../failures.ts";
import type { Rooms } from "../room/index.ts";
import type { Departure, DepartureStore } from "../store/index.ts";
import type { Clubs } from "./clubs.ts";

interface DeparturesServices {
  store: DepartureStore;
  rooms: Rooms;
  clubs: Clubs;
  logger: Logger;
  /** Ends the connections that the player may no longer have. */
  disconnect(playerId: string): Promise<void>;
}

export class Departures {
  #queue: Promise<void> = Promise.resolve();
  readonly #services: DeparturesServices;

  constructor(services: DeparturesServices) {
    this.#services = services;
  }

  /** Carries out the departures in the outbox. After a failure they stay there, for the next poll. */
  attend(): Promise<void> {
    this.#queue = this.#queue
      .then(() => this.#emptyOutbox())
      .catch((error) => logFailure(this.#services.logger, error, "departure failed"));
    return this.#queue;
  }

  /** Gives up each of the player's seats, which loses any game there, and closes the lobbies that they host in a club. */
  async leaveTables(departure: Departure): Promise<void> {
    for (const { code, holder } of await this.#services.store.openSeats(departure)) {
      await this.#leaveTable(code, holder).catch((error) => this.#skip(error));
      // SQLite's queries never yield, so moves are let in between them.
      await new Promise(setImmediate);
    }
  }

  async #emptyOutbox(): Promise<void> {
    const { store, clubs, disconnect } = this.#services;
    for (const departure of await store.pending()) {
      if (!(await store.isReversed(departure))) {
        // This comes first, so that the player is told the cause, and not only that their seat has gone.
        await disconnect(departure.playerId);
        if (departure.clubId === null)
          await clubs.dismissBanned(departure.playerId).catch((error) => this.#skip(error));
        await this.leaveTables(departure);
      }
      await store.finish(departure);
    }
  }

  async #leaveTable(code: string, holder: string): Promise<void> {
    const { store, rooms, clubs } = this.#services;
    const table = await rooms.find(code);
    if (!table) return;
    const { room } = table;
    const { club, match, owner, length } = room.state;
    if (club && !match && owner === holder) {
      await store.deleteLobby(table, length);
      clubs.noteTableNews(club);
      // Looking again closes the room, or finds what has happened there meanwhile.
      return this.#leaveTable(code, holder);
    }
    await room.command({ holder }, { type: "leave" });
    // A bot may have to move now, with nobody connected.
    room.wake();
  }

  #skip(error: unknown): void {
    skipFailure(this.#services.logger, error, "departure failed");
  }
}
