import { labelRungs } from "../../../bots/levels.ts";
import type * as english from "../../en/shared/setup.ts";

export const levels: typeof english.levels = {
  easy: "Лёгкий",
  medium: "Средний",
  hard: "Сильный",
  expert: "Мастер",
  external: "Внешний",
  ...labelRungs("Ступень"),
};

export const houseRules: typeof english.houseRules = {
  jokers: { name: "Джокеры", note: "В колоду добавляются два джокера, они старше тузов." },
  matching: {
    name: "Совпадение",
    note: "Карта того же достоинства, что верхняя, отправляет стопку любой высоты предыдущему игроку.",
  },
  jumpIn: {
    name: "Вне очереди",
    note: "Семёрку на взводе можно сыграть вне очереди. Игра продолжается от того, кто взорвал.",
  },
};

export const players: typeof english.players = {
  you: "Вы",
  player: "Игрок",
  former: "Бывший игрок",
  botNames: ["Запал", "Кремень", "Уголёк", "Фитиль"],
  rungNames: {
    chick: "Цыпа",
    goat: "Брык",
    rooster: "Задира",
    giraffe: "Каланча",
    raccoon: "Шорох",
    squirrel: "Заначка",
    rhino: "Таран",
    elephant: "Знаток",
    octopus: "Клякса",
    dragon: "Горыныч",
  },
};
