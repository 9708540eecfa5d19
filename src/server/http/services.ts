// What a socket's requests are answered from.
import type { Logger } from "pino";
import type { Clubs } from "../clubs/index.ts";
import type { NoticeBoard } from "../notice-board.ts";
import type { PlayerServices } from "../players/index.ts";
import type { Push } from "../push/index.ts";
import type { Rooms } from "../room/index.ts";
import type { Store } from "../store/index.ts";
import type { ConnectionLimits } from "./limits.ts";

/** What all the sessions of a node share. */
export interface NodeServices extends PlayerServices {
  store: Store;
  logger: Logger;
  rooms: Rooms;
  clubs: Clubs;
  push: Push;
  noticeBoard: NoticeBoard;
}

export interface Services extends NodeServices {
  /** Null when limits are off. */
  limits: ConnectionLimits | null;
  /** Where friends can reach the server, if not where this client did. */
  address: string | null;
}
