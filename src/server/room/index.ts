// The tables that a node has in memory, as its sockets and its upkeep see them.
export type { Viewer } from "./audience.ts";
export { openEvent, openSeat } from "./lobby.ts";
export type { Notice, Room } from "./room.ts";
export { type LoadedTable, Rooms, type RoomsServices } from "./rooms.ts";
export { statusOf } from "./view.ts";
