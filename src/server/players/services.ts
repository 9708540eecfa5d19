// Creates one node's services for players, and connects them to each other and to the other nodes.
import type { Kysely } from "kysely";
import type { Logger } from "pino";
import type { Clubs, Departures } from "../clubs/index.ts";
import type { Rooms } from "../room/index.ts";
import {
  ErasureStore,
  PlayerStore,
  type Schema,
  SeatStore,
  type Store,
  type SyncLimits,
  SyncStore,
  TokenStore,
} from "../store/index.ts";
import { AccessMonitor, isAtClub, isOfPlayer } from "./access-monitor.ts";
import { Erasures } from "./erasures.ts";
import { Players } from "./players.ts";
import { Seats } from "./seats.ts";

/** "departed" comes with a club's id, and the others with a player's. If one is lost, the next poll finds the change. */
export type PlayerNotice = "revoked" | "departed" | "rewritten";

export interface PlayerServices {
  players: Players;
  seats: Seats;
  access: AccessMonitor;
  erasures: Erasures;
  copies: SyncStore;
}

interface Dependencies {
  db: Kysely<Schema>;
  store: Store;
  logger: Logger;
  rooms: Rooms;
  clubs: Clubs;
  departures: Departures;
  syncLimits?: SyncLimits;
  tell(id: string, notice: PlayerNotice): void;
}

export function createPlayerServices({
  db,
  store: { health },
  logger,
  rooms,
  clubs,
  departures,
  syncLimits,
  tell,
}: Dependencies): PlayerServices & {
  /** Called when someone has stopped being a member of that club. */
  departed(clubId: string): void;
  hear(id: string, notice: PlayerNotice): void;
} {
  const store = new PlayerStore(db, health);
  const seats = new SeatStore(db, health);
  const tokens = new TokenStore(db, health);
  const copies = new SyncStore(db, health, syncLimits);
  const access = new AccessMonitor(store, tokens);

  function follow(id: string, notice: PlayerNotice): Promise<void> {
    const following =
      notice === "rewritten" ? erasures.attend() : access.recheck(notice === "revoked" ? isOfPlayer(id) : isAtClub(id));
    // The store has logged its failure, and the next poll tries again.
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
    players: new Players({ store, seats, copies, clubs, onRevoked }),
    copies,
    seats: new Seats(seats, tokens),
    access,
    erasures,
    departed: (clubId) => void announce(clubId, "departed"),
    hear: (id, notice) => void follow(id, notice),
  };
}
