// The database, as the rest of the server sees it.
export { causeOf } from "./cause.ts";
export { expireTables } from "./expiry.ts";
export { isPostgres, openDatabase, showLocation } from "./open.ts";
export { Store, type StoredTable } from "./store.ts";
