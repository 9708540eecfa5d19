import type { backup as english } from "../../en/terminal/backup.ts";

export const backup: typeof english = {
  progress: (percent) => `Скопировано ${percent}%`,
  contents: (tables, players, clubs) => `Столов: ${tables}. Игроков: ${players}. Клубов: ${clubs}.`,
  saved: (database, file, contents) => `Резервная копия ${database} записана в ${file}. ${contents}`,
  restored: (at, database, contents) => `Копия от ${at} восстановлена в ${database}. ${contents}`,
  wouldReplace: (file, cause) => `${file} не будет заменён: ${cause}. Выберите другое имя.`,
  otherDatabase: (file, database) =>
    `${file} не будет заменён: это резервная копия другой базы, а не ${database}. ` +
    "Проверьте --database или DATABASE_URL либо выберите другое имя.",
  olderCopy: (file, database) =>
    `${file} не будет заменён: он новее, чем ${database}. Похоже, это старая копия той же базы. ` +
    "Проверьте --database или DATABASE_URL либо выберите другое имя.",
  cannotWrite: (file, cause) => `Не удаётся записать ${file}: ${cause}.`,
  cannotRestore: (file, cause) => `Не удаётся восстановить ${file}: ${cause}. Ничего не изменено.`,
};
