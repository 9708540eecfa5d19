// What the rest of the server uses of players.
export { type Credential, isOfPlayer, type RevocationReason } from "./access-monitor.ts";
export { type Players, requireProfile } from "./players.ts";
export { createPlayerServices, type PlayerNotice, type PlayerServices } from "./services.ts";
