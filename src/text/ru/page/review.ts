import type { review as english } from "../../en/page/review.ts";
import { counted } from "../grammar.ts";

export const review: typeof english = {
  title: "Разбор",
  missing: "Этой партии нет в «Моих партиях» этого браузера.",
  unfinished: "Партия не окончена, поэтому её карты скрыты.",
  failed: "Разбор прервался. Обновите страницу, чтобы повторить.",
  progress: (done, total) => `Разбор: ${done} из ${total}`,
  chances: "Шансы на победу",
  moveSlider: "Ход",
  first: "К раздаче",
  previous: "Предыдущий ход",
  next: "Следующий ход",
  last: "В конец",
  show: "Показать",
  allHands: "Все карты открыты",
  asSeenBy: (who) => `Как ${who.you ? "видите вы" : `видит ${who.name}`}`,
  playOn: "Играть отсюда",
  retry: "Переиграть ход",
  forced: "Единственный ход.",
  findings: "Поучительные ходы",
  method: "График видит все руки, но ход оценивается только по тому, что мог знать игрок.",
  flawless: "Тренеру не к чему придраться.",
  cost: (points) => `(−${counted(points, "пункт", "пункта", "пунктов")} шансов на победу).`,
  moveBy: (number, name) => `Ход ${number} · ${name}`,
};
