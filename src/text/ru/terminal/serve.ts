import type { serve as english } from "../../en/terminal/serve.ts";
import { quoted } from "../../quoted.ts";

export const serve: typeof english = {
  ready: (url) => `«Детонатор» готов: ${url}`,
  keptIn: (database) => `Партии хранятся в ${database}`,
  backupsIn: (folder, days) => `Ежедневные резервные копии хранятся ${days} дн. в ${folder}`,
  metricsAt: (url) => `Метрики: ${url}`,
  openClub: "Открытый клуб включён: вступить может любой, кому доступен сервер.",
  noStrongBots: "В этом Node нет WebAssembly с SIMD, поэтому за сетевыми столами не будет ботов hard и expert.",
  forFriends: (url, others) => `Друзья могут открыть ${url}${others.length > 0 ? ` (или ${others.join(", ")})` : ""}`,
  loopbackOnly: (lan, share) =>
    `Он доступен только с этого компьютера. Для друзей из вашей сети нужен ${lan}, для друзей откуда угодно — ${share}.`,

  openingTunnel: "Открывается туннель для друзей…",
  sharedBy: {
    cloudflared: [
      "Сервер доступен любому, у кого есть эта ссылка, а Cloudflare может читать трафик.",
      "Адрес временный: при каждом запуске он новый.",
    ],
    tailscale: [
      "Сервер доступен любому в интернете. Tailscale передаёт трафик, но прочитать его не может.",
      "Адрес постоянный: при каждом запуске он тот же.",
    ],
  },
  stayLocal: (url) => `На этом компьютере открывайте ${url}: там ваш игрок и ваши клубы.`,
  tunnelLost: "Туннель потерял связь. Партии ждут, пока она не вернётся.",
  tunnelBack: "Туннель снова работает, адрес прежний.",
  tunnelMoved:
    "Адрес изменился, и старые ссылки больше не работают. Отправьте друзьям новое приглашение со своей страницы. " +
    "Если из-за этого сорвался тур, организатор может его аннулировать.",
  tunnelRestarting: (program, cause) => `${program} остановился и запускается снова: ${cause}`,
  tunnelExpired: "Cloudflare удалил этот туннель. Нажмите Ctrl-C и запустите снова, чтобы получить новый адрес.",
  approveFunnel: (url) => `В Tailscale нужно один раз включить Funnel. Откройте ${url}`,
  tunnelFailed: (program, cause) =>
    `${program} не смог открыть туннель: ${cause}` +
    (program === "tailscale" ? "\nТуннель без учётной записи даёт --share cloudflared." : ""),
  tunnelTooSlow: (seconds) => `Он не подключился за ${seconds} с.`,
  tunnelExited: (status) => `он завершился с кодом ${status}.`,
  noCloudflared: (command) =>
    "Для этого нужен cloudflared: он бесплатный и не требует учётной записи. " +
    `Установите его и повторите в новом терминале:\n${command}`,
  noTailscale: "Команды tailscale нет в PATH. Установите её или используйте --share cloudflared.",
  tailscaleSignedOut:
    "Tailscale выключен или вход не выполнен. Выполните tailscale up или используйте --share cloudflared.",
  notWithShare: (flag) =>
    `--share нельзя сочетать с ${flag}: снаружи должен быть только один вход, через туннель. ` +
    "Если вы этого не вводили, проверьте переменные HOST, TRUST_PROXY и PUBLIC_URL.",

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
  badBackups: "В --backups или BACKUPS нужен путь к папке или off.",
  badPublicUrl: (given) => `--public-url должен иметь вид https://cards.example.org, а не ${quoted(given)}.`,
  badLogLevel: (given) => `LOG_LEVEL может быть debug, info, warn, error или silent, но не ${quoted(given)}.`,
};
