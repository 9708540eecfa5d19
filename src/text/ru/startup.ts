import type { StartupText } from "../en/startup.ts";
import { quoted } from "../quoted.ts";

export const startup: StartupText = {
  portInUse: (port, flag) => `Порт ${port} занят. Остановите то, что его занимает, или выберите другой через ${flag}.`,
  cannotListen: (host, port, cause, settings) =>
    `Не удаётся слушать ${host}, порт ${port} (${cause}). Проверьте эти флаги и переменные: ${settings}.`,
  badDatabase: (location, cause) => `Не удаётся использовать базу данных ${location}: ${cause}.`,

  missingDriver: (detail) =>
    `драйвер SQLite, libsql, не загружается в этой системе (${detail}). ` +
    "Он собран для Linux и macOS на x64 и Arm и для Windows с Node для x64. " +
    "Там повторите установку с необязательными зависимостями. В других системах укажите в --database адрес postgres://",
  foreignFile: "она принадлежит другой программе. Укажите новый файл через --database",
  fileInUse: "ею пользуется другой сервер «Детонатора». Остановите его или укажите другой файл через --database",
  badSslMode: (mode) =>
    `sslmode может быть disable, allow, prefer, require, verify-ca или verify-full, но не ${quoted(mode)}`,
  wrongPassword: (cause) => `${cause}. Если в пароле есть %, в адресе пишите вместо него %25`,
  newerDatabase: (version) => `там версия ${version}, и нужен более новый «Детонатор»`,
  olderDatabase: "она от прежней версии. Запустите сервер, и он её обновит",
  noDatabase: "ни один сервер «Детонатора» ею не пользовался. Укажите базу сервера через --database",
  notEmpty: "она не пуста, а восстановление ничего не затирает. Укажите в --database новый файл или пустую базу",
  strayLog: (log) => `в ${log} последние изменения перемещённой базы. Перенесите его к ней или удалите`,
  noCopy: (copy, cause) => `ей нужна миграция, а копию ${copy} сделать не удалось (${cause})`,

  notBackup: "этот файл записан не командой detonator backup или с тех пор распакован",
  damagedBackup: "файл повреждён или обрезан",
};
