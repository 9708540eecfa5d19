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
  badDatabase: (given, scheme) =>
    `База данных — это путь к файлу или адрес postgres://, а не ${scheme ? `адрес ${scheme}://` : given}.`,
  badPublicUrl: (given) => `--public-url должен иметь вид https://cards.example.org, а не ${quoted(given)}.`,
  badLogLevel: (given) => `LOG_LEVEL может быть debug, info, warn, error или silent, но не ${quoted(given)}.`,
};
