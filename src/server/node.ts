// One node's tables, clubs and players, wired to each other and to the database.
import type { Kysely } from "kysely";
import type { Logger } from "pino";
import type { BotServices, Tempo } from "../table/bot-turn.ts";
import { type ClubNotice, Clubs, Departures } from "./clubs/index.ts";
import type { NodeServices } from "./http/index.ts";
import { NoticeBoard } from "./notice-board.ts";
import { createPlayerServices, isOfPlayer, type PlayerNotice } from "./players/index.ts";
import { Push, type PushTestOptions } from "./push/index.ts";
import { type Notice, Rooms } from "./room/index.ts";
import { ClubStore, DepartureStore, PushStore, type Schema, Store, type SyncLimits } from "./store/index.ts";

/** What one node tells the others, and of which table, club or player. */
export type Addressed =
  | ["table", code: string, notice: Notice]
  | ["club", id: string, notice: ClubNotice]
  | ["player", id: string, notice: PlayerNotice];

export interface NodeOptions {
  db: Kysely<Schema>;
  logger: Logger;
  think: BotServices["think"];
  tempo: Tempo;
  isPublic: boolean;
  publicUrl?: string;
  pushTestOptions?: PushTestOptions;
  syncLimits?: SyncLimits;
  /** Null where there are no other nodes. */
  tell: ((...addressed: Addressed) => void) | null;
}

export interface ServerNode extends NodeServices {
  departures: Departures;
  hear(node: string, ...addressed: Addressed): void;
  /** Stops every bot, clock and round. To be called once no player is connected. */
  close(): void;
}

export function createNode({
  db,
  logger,
  think,
  tempo,
  isPublic,
  publicUrl,
  pushTestOptions,
  syncLimits,
  tell,
}: NodeOptions): ServerNode {
  const store = new Store(db, logger);
  const rooms: Rooms = new Rooms({
    store,
    logger,
    think,
    tempo,
    tell: (code, notice) => tell?.("table", code, notice),
    onClubNews: (id) => clubs.noteTableNews(id),
  });
  const clubs: Clubs = new Clubs({
    store: new ClubStore(db, store.health),
    logger,
    isPublic,
    tell: tell && ((id, notice) => tell("club", id, notice)),
    clock: store.outages.clock,
    onDeparture(id) {
      departed(id);
      void departures.attend();
    },
    // Looking for a deleted table closes its room.
    onTableDeleted: (code) => rooms.find(code),
  });
  const departures: Departures = new Departures({
    store: new DepartureStore(db, store.health),
    rooms,
    clubs,
    logger,
    disconnect: (id) => playerServices.access.recheck(isOfPlayer(id)),
  });
  const { departed, hear, ...playerServices } = createPlayerServices({
    db,
    store,
    logger,
    rooms,
    clubs,
    departures,
    syncLimits,
    tell: (id, notice) => tell?.("player", id, notice),
  });
  const push = new Push({
    store: new PushStore(db, store.health),
    logger,
    rooms,
    clubs,
    publicUrl,
    testOptions: pushTestOptions,
  });
  return {
    store,
    logger,
    rooms,
    clubs,
    departures,
    push,
    noticeBoard: new NoticeBoard(() => store.notice()),
    ...playerServices,
    hear(node, ...[kind, subject, notice]) {
      if (kind === "table") rooms.hear(node, subject, notice);
      else if (kind === "club") clubs.hear(node, subject, notice);
      else hear(subject, notice);
    },
    close() {
      clubs.close();
      rooms.close();
    },
  };
}
