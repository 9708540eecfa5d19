// What a request's handler is, and what it is given to work with.
import type { Logger } from "pino";
import type { Reply } from "../../protocol/replies.ts";
import type { RequestOf, RequestType } from "../../protocol/requests.ts";
import type { Update } from "../../protocol/updates.ts";
import type { ClubRoom, Clubs, ClubViewer } from "../clubs/index.ts";
import type { NoticeBoard } from "../notice-board.ts";
import type { Credential, PlayerServices } from "../players/index.ts";
import type { Push } from "../push/index.ts";
import type { Room, Rooms, Viewer } from "../room/index.ts";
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
  address(): string | null;
  /** Whether the client is on the server's own computer. */
  isAtServer?: boolean;
}

/** Where a connection is: at one table or in one club. `credential` is what it was let in by, if anything. */
export type Place = { credential: Credential | null } & (
  | { kind: "table"; room: Room; viewer: Viewer }
  | { kind: "club"; room: ClubRoom; viewer: ClubViewer }
);

/** One connection, as its handlers see it. */
export interface Context extends Services {
  place: Place | null;
  send(update: Update): void;
  /** Lets the connection in at the place that `find` gives, and resolves with its reply. A connection enters only once. */
  enter<Welcome>(find: () => Promise<[Place, Welcome]>): Promise<Welcome>;
}

/** One handler for each of these kinds of request. The type checker asks for any that is missing. */
export type Handlers<Types extends RequestType> = {
  [Type in Types]: (request: RequestOf<Type>, context: Context) => Reply<Type> | Promise<Reply<Type>>;
};
