import type { daily as english } from "../../en/terminal/daily.ts";

const help = "Введите карту, например 10 или д, либо совет, решение, правила или выход.";

export const daily: typeof english = {
  help,
  intro: (day) => `Задачи на ${day}. Все карты открыты.\n${help}`,
  heading: (number, of, difficulty) => `Задача ${number} из ${of}, сложность ${difficulty} из 5.`,
  rivals: ["Красный", "Синий", "Зелёный"],
  score: (solved, of, firstTries) => `Решено: ${solved} из ${of}. С первой попытки: ${firstTries}.`,
};
