import type { serve as english } from "../../en/terminal/serve.ts";
import { quoted } from "../../quoted.ts";

export const serve: typeof english = {
  ready: (url) => `«Детонатор» готов: ${url}`,
  keptIn: (database) => `Партии хранятся в ${database}`,
  metricsAt: (url) => `Метрики: ${url}`,
  openClub: "Открытый клуб включён: вступить может любой, кому доступен сервер.",
  noStrongBots: "В этом Node нет WebAssembly с SIMD, поэтому за сетевыми столами не будет ботов hard и expert.",
  forFriends: (url, others) => `Друзья могут открыть ${url}${others.length > 0 ? ` (или ${others.join(", ")})` : ""}`,
  loopbackOnly: (how) => `Он доступен только с этого компьютера. Чтобы пустить друзей из вашей сети, нужен ${how}.`,
  migrating: (from, to) =>
    `База данных обновляется с версии ${from} до версии ${to}. Для большой базы это может занять несколько минут.`,
  copyKept: (copy) =>
    `Сначала старая база копируется в ${copy}. Этот файл можно удалить, когда вы убедитесь, что новая версия работает.`,
  badDatabase: (scheme) =>
    "В --database или DATABASE_URL нужен путь к файлу или адрес вида postgres://USER:PASSWORD@HOST/NAME" +
    (scheme
      ? `, а не адрес ${scheme}://.`
      : ". Проверьте, нет ли там лишнего префикса, незакрытой кавычки или неподставленной переменной."),
  badPostgresAddress:
    "Адрес PostgreSQL должен иметь вид postgres://USER:PASSWORD@HOST:5432/NAME. " +
    "В пароле пишите %2F вместо /, %3F вместо ?, %40 вместо @, %23 вместо # и %25 вместо %.",
  misreadDatabase: (pathStart) =>
    "Прежняя версия приняла значение --database или DATABASE_URL за имя файла и хранила партии в этом файле. " +
    `Его путь начинается с ${pathStart}. Чтобы сохранить партии, переименуйте файл и укажите новое имя в --database. ` +
    "Иначе удалите его.",
  badPublicUrl: (given) => `--public-url должен иметь вид https://cards.example.org, а не ${quoted(given)}.`,
  badLogLevel: (given) => `LOG_LEVEL может быть debug, info, warn, error или silent, но не ${quoted(given)}.`,
};
