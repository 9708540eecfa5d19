import type { arena as english } from "../../en/terminal/arena.ts";
import { quoted } from "../../quoted.ts";
import { counted } from "../grammar.ts";

const whole = (count: number): string => count.toLocaleString("ru");
const tenths = (number: number): string => number.toFixed(1).replace(".", ",");

export const arena: typeof english = {
  botCount: (count, min, max) => `Ботов должно быть от ${min} до ${max}, по одному на место, а не ${count}.`,
  noSuchBot: (word, levels) => `${quoted(word)} — не уровень (${levels.join(", ")}) и не файл.`,
  progress: (played, games, seconds) =>
    `Партий: ${whole(played)} из ${whole(games)}, осталось около ${whole(seconds)} с`,

  whole,
  percent: (share) => `${tenths(share * 100)}%`,
  duration: (ms) => `${ms.toLocaleString("ru", { maximumSignificantDigits: 2 })} мс`,
  range: (from, to) => `${from} – ${to}`,
  heading: (games, deals, rules, seed) =>
    `${counted(games, "партия", "партии", "партий")} на ${counted(deals, "раздаче", "раздачах", "раздачах")}. ` +
    `Правила: ${rules || "обычные"}. Зерно: ${seed}`,
  columns: ["Бот", "Побед", "Доля", "95% интервал", "Время хода", "Максимум"],
  evenShare: (share) => `Равная доля — ${share}.`,
  lengths: (mean, median, shortest, longest) =>
    `Ходов в партии: в среднем ${tenths(mean)}, медиана ${median}, от ${shortest} до ${longest}.`,

  either: (names) => names.join(" или "),
  couldNotStart: (name) => `Бот ${name} не запустился.`,
  failed: (name) => `Бот ${name} дал сбой.`,
  failedAt: (name, seat, move) => `Бот ${name} дал сбой на месте ${seat}, на ходу ${move}.`,
  reproduce: "Как повторить (makeBot — экспорт модуля по умолчанию, остальное из detonator-game):",
  problems: {
    threw: (stack) => `Он выбросил ${stack}`,
    "bad-move": (why) => `Его ответ не годится: ${why}`,
    "wrong-shape": () => "Его экспорт по умолчанию должен иметь вид ({ seed }) => ({ choose(view) {…} }).",
    hung: (seconds) => `Он завис: ответа не было ${seconds} с.`,
    printed: (megabytes) => `Он вывел больше ${megabytes} МБ, так и не ответив.`,
    memory: (megabytes) => `Он занял больше ${megabytes} МБ памяти. Если ему столько нужно, увеличьте --memory.`,
    "thread-crashed": (error) => `Он обрушил свой поток: ${error}`,
    "thread-ended": () => "Он завершил свой поток.",
    "process-killed": (signal) => `Он обрушил свой процесс (${signal}).`,
    "process-ended": (status) => `Он обрушил свой процесс (код ${status}).`,
    "process-failed": (error) => `Его процесс дал сбой: ${error}.`,
  },
};
