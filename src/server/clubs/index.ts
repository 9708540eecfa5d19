// The clubs that a node has in memory, as its sockets and its upkeep see them.
export type { ClubViewer } from "./audience.ts";
export type { ClubNotice, ClubRoom } from "./club-room.ts";
export { Clubs } from "./clubs.ts";
export { Departures } from "./departures.ts";
export { nameIn } from "./membership.ts";
