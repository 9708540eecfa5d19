import type { files as english } from "../../en/terminal/files.ts";

export const files: typeof english = {
  systemErrors: {
    EACCES: "нет доступа",
    EBUSY: "файл занят",
    EEXIST: "такой файл уже есть",
    EFBIG: "файл слишком велик",
    EIO: "ошибка ввода-вывода",
    EISDIR: "это папка",
    ELOOP: "слишком много символических ссылок",
    ENAMETOOLONG: "слишком длинное имя",
    ENOENT: "нет такого файла или папки",
    ENOSPC: "на диске нет места",
    ENOTDIR: "часть пути — не папка",
    EPERM: "действие запрещено",
    EROFS: "диск доступен только для чтения",
  },
  cannotRead: (path, cause) => `Не удаётся прочитать ${path}: ${cause}.`,
  notUtf8: "Запись не в кодировке UTF-8. Сохраните её заново в UTF-8.",
  isExport: "Это экспорт оконченных партий. Их покажет detonator replay.",
  cannotSave: (path, cause) => `Не удаётся сохранить в ${path}: ${cause}.`,
  notWritable: "это не файл, в который можно писать",
  changed: "файл изменила другая программа",
  exists: (path) => `${path} уже существует. Выберите другое имя или продолжите эту партию через --resume.`,
};
