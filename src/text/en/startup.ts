import { quoted } from "../quoted.ts";

/** Why a server cannot start, or a command cannot use its database. */
export const startup = {
  portInUse: (port: number, flag: string): string =>
    `Port ${port} is in use. Stop what uses it, or choose another with ${flag}.`,
  cannotListen: (host: string, port: number, cause: string, settings: string): string =>
    `Cannot listen on ${host}, port ${port} (${cause}). Check these flags and variables: ${settings}.`,
  badDatabase: (location: string, cause: string): string => `Cannot use the database ${location}: ${cause}.`,

  // Causes for `badDatabase`
  missingDriver: (detail: string): string =>
    `SQLite's driver, libsql, does not load on this system (${detail}). ` +
    "It is built for Linux and macOS on x64 and Arm, and for Windows with Node for x64. " +
    "On those, install again with optional dependencies. Anywhere else, give --database a postgres:// address",
  foreignFile: "it belongs to another program. Name a new file with --database",
  fileInUse: "another Detonator server is using it. Stop that one, or name another file with --database",
  badSslMode: (mode: string): string =>
    `sslmode must be disable, allow, prefer, require, verify-ca or verify-full, not ${quoted(mode)}`,
  wrongPassword: (cause: string): string => `${cause}. If the password has a % in it, write that as %25 in the address`,
  newerDatabase: (version: number): string => `it has version ${version}, and needs a newer release of Detonator`,
  olderDatabase: "it is an older release's. Start the server once, which migrates it",
  noDatabase: "no Detonator server has used it. Name the server's own with --database",
  notEmpty: "it is not empty, and restoring never overwrites. Name a new file or an empty database with --database",
  strayLog: (log: string): string =>
    `${log} holds the last changes to a database that has been moved. Move it to join that one, or delete it`,
  noCopy: (copy: string, cause: string): string => `it needs a migration, and the copy ${copy} failed (${cause})`,

  // Why a backup is refused
  notBackup: "it is not a file that detonator backup wrote, or it has been unpacked since",
  damagedBackup: "it is damaged or cut off",
};

export type StartupText = typeof startup;
