export const backup = {
  progress: (percent: number): string => `${percent}% copied`,
  contents: (tables: number, players: number, clubs: number): string =>
    `Tables: ${tables}. Players: ${players}. Clubs: ${clubs}.`,
  saved: (database: string, file: string, contents: string): string => `Backed up ${database} to ${file}. ${contents}`,
  restored: (at: string, database: string, contents: string): string =>
    `Restored the backup of ${at} into ${database}. ${contents}`,
  wouldReplace: (file: string, cause: string): string => `Will not replace ${file}: ${cause}. Choose another name.`,
  cannotWrite: (file: string, cause: string): string => `Cannot write ${file}: ${cause}.`,
  cannotRestore: (file: string, cause: string): string => `Cannot restore ${file}: ${cause}. Nothing was changed.`,
};
