// The database, as the rest of the server sees it.
export { type OnProgress, writeBackup } from "./backup/backup.ts";
export { type Header, readHeader } from "./backup/file.ts";
export { checkBackup, restoreBackup } from "./backup/restore.ts";
export { causeOf } from "./cause.ts";
export type { Append, NewTable, StoredTable } from "./change.ts";
export { ClubStore } from "./clubs/club-store.ts";
export { concernsClub } from "./clubs/listing.ts";
export { expireTables } from "./expiry.ts";
export { isPostgres, openDatabase, showLocation } from "./open.ts";
export { type Erasure, ErasureStore } from "./players/erasure-store.ts";
export { type Identity, type NewDevice, PlayerStore } from "./players/player-store.ts";
export { type PlayerSeat, SeatStore } from "./players/seat-store.ts";
export { TokenStore } from "./players/token-store.ts";
export { TURN_DELAY } from "./push/outbox.ts";
export { type Pending, PushStore } from "./push/push-store.ts";
export type { Schema } from "./schema.ts";
export { Store } from "./store.ts";
