// The tables that a node has in memory, as its sockets and its upkeep see them.
export type { Viewer } from "./audience.ts";
export { statusOf } from "./describe.ts";
export { opening } from "./lobby.ts";
export type { Notice, Room } from "./room.ts";
export { type LoadedTable, Rooms, type RoomsServices } from "./rooms.ts";
