// The parts that see to players on one node, wired to each other and to the other nodes.
import type { Kysely } from "kysely";
import type { Logger } from "pino";
import type { Clubs, Departures } from "../clubs/index.ts";
import type { Rooms } from "../room/index.ts";
import { ErasureStore, PlayerStore, type Schema, SeatStore, type Store, TokenStore } from "../store/index.ts";
import { Erasures } from "./erasures.ts";
import { Passes } from "./passes.ts";
import { Players } from "./players.ts";
import { Seating } from "./seating.ts";

/** "departed" comes with a club's id, and the others with a player's. Any may be lost, and the upkeep then finds out. */
export type PlayerNotice = "revoked" | "departed" | "rewritten";

export interface PlayerServices {
  players: Players;
  seating: Seating;
  passes: Passes;
  erasures: Erasures;
}

interface Surroundings {
  db: Kysely<Schema>;
  store: Store;
  logger: Logger;
  rooms: Rooms;
  clubs: Clubs;
  departures: Departures;
  tell(id: string, notice: PlayerNotice): void;
}

export function createPlayerServices({
  db,
  store: { health },
  logger,
  rooms,
  clubs,
  departures,
  tell,
}: Surroundings): PlayerServices & {
  /** Someone is no longer a member of that club. */
  departed(clubId: string): void;
  hear(id: string, notice: PlayerNotice): void;
} {
  const store = new PlayerStore(db, health);
  const seats = new SeatStore(db, health);
  const passes = new Passes(store);

  function follow(id: string, notice: PlayerNotice): Promise<void> {
    const following =
      notice === "rewritten"
        ? erasures.attend()
        : passes.recheck((pass) => (notice === "revoked" ? pass.playerId : pass.clubId) === id);
    // The store has logged its failure, and the upkeep does the same again.
    return following.catch(() => {});
  }

  function announce(id: string, notice: PlayerNotice): Promise<void> {
    tell(id, notice);
    return follow(id, notice);
  }

  const onRevoked = (id: string): Promise<void> => announce(id, "revoked");
  const erasures = new Erasures({
    store: new ErasureStore(db, health),
    seats,
    rooms,
    clubs,
    departures,
    logger,
    onRevoked,
    onRewritten: (id) => tell(id, "rewritten"),
  });
  return {
    players: new Players({ store, clubs, onRevoked }),
    seating: new Seating(seats, new TokenStore(db, health)),
    passes,
    erasures,
    departed: (clubId) => void announce(clubId, "departed"),
    hear: (id, notice) => void follow(id, notice),
  };
}
