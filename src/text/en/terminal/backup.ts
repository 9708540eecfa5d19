export const backup = {
  progress: (percent: number): string => `${percent}% copied`,
  contents: (tables: number, players: number, clubs: number): string =>
    `Tables: ${tables}. Players: ${players}. Clubs: ${clubs}.`,
  saved: (database: string, file: string, contents: string): string => `Backed up ${database} to ${file}. ${contents}`,
  restored: (at: string, database: string, contents: string): string =>
    `Restored the backup of ${at} into ${database}. ${contents}`,
  wouldReplace: (file: string, cause: string): string => `Will not replace ${file}: ${cause}. Choose another name.`,
  otherDatabase: (file: string, database: string): string =>
    `Will not replace ${file}: it is a backup of another database, not of ${database}. ` +
    "Check --database or DATABASE_URL, or choose another name.",
  olderCopy: (file: string, database: string): string =>
    `Will not replace ${file}: it is newer than ${database}, which seems to be an old copy of the same database. ` +
    "Check --database or DATABASE_URL, or choose another name.",
  cannotWrite: (file: string, cause: string): string => `Cannot write ${file}: ${cause}.`,
  cannotRestore: (file: string, cause: string): string => `Cannot restore ${file}: ${cause}. Nothing was changed.`,
};
