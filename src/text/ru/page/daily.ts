import type { daily as english } from "../../en/page/daily.ts";
import { counted, plural } from "../grammar.ts";

export const daily: typeof english = {
  sameForAll: "В один и тот же день задачи и раздача у всех одинаковые. Новые появятся в полночь по вашему времени.",
  inARow: (days) => `${plural(days, "день", "дня", "дней")} подряд`,
  startStreak: "Решите задачу или доиграйте раздачу, чтобы начать серию.",
  keepStreak: "Решите задачу или доиграйте раздачу, чтобы продлить серию.",
  counted: "День засчитан. Приходите завтра!",
  longest: (days) => `Ваш рекорд — ${counted(days, "день", "дня", "дней")}.`,
  bridged: (date) => `Пропуск ${date} не в счёт: время начала дня изменилось.`,
  dayDone: (weekday, done) => `${weekday}: ${done ? "засчитано" : "не засчитано"}`,
  waiting: (count) => (count === 0 ? "Всё сыграно" : `Осталось: ${count}`),

  puzzles: "Задачи",
  puzzle: (number) => `Задача ${number}`,
  puzzleOfDay: (number, count) => `Задача дня ${number} из ${count}`,
  steps: ["Разминка", "Сложнее", "Ещё сложнее"],
  marks: { firstTry: "С первого раза", solved: "Решена", missed: "Не решена" },
  morePuzzles: { title: "Ещё задачи", note: "Под ваш уровень" },
  otherDay: (date) => `Задача за ${date}, ещё в зачёте`,

  dealText: (date) => `${date} у всех одни и те же карты и боты. Новая раздача — в полночь по вашему времени.`,
  scoring: "Целая партия против двух ботов. Тренер оценит ваши решения при любом исходе. В зачёт идёт первая попытка.",
  firstAttempt: "Ваша первая попытка в сегодняшней раздаче:",
  firstAttemptOn: (date) => `Ваша первая попытка в раздаче за ${date}:`,
  results: { won: "Победа", lost: "Поражение", gaveUp: "Партия сдана" },
  accuracy: (percent) => `Точность ${percent}%`,
  judging: "Оцениваем ваши решения…",
  withHelp: "С подсказками",
  toDaily: "К заданиям дня",

  share: "Поделитесь итогом дня. Ответов в нём нет.",
  shared: { title: (day) => `«Детонатор»: задания дня ${day}`, deal: "Раздача" },
};
