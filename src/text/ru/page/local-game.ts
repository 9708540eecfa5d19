import type { localGame as english } from "../../en/page/local-game.ts";

export const localGame: typeof english = {
  replaceTitle: "Бросить неоконченную партию?",
  replaceText: "Она будет считаться сданной и останется в «Моих партиях».",
  replace: "Начать новую",
  unavailable: "Здесь недоступно",
  hint: "Подсказка",
  playOn: "Пропустить",
  takeBack: "Вернуть ход",
  tookBack: "Ход возвращён.",
  assisted: "С подсказками",
  saveRecord: "Скачать запись",
  giveUp: "Сдаться",
  giveUpTitle: (who) => (who.you ? "Сдать партию?" : `${who.name} сдаётся?`),
  giveUpText: "Это засчитается как поражение.",
  passTo: (name) => `Передайте устройство: ходит ${name}`,
  slideToShow: (name) => `${name}, сдвиньте, чтобы увидеть карты`,
  stepsToShow: (steps) => `Сдвиньте ползунок вправо ${steps === 1 ? "ещё раз" : `${steps} раза`}`,
  hideHand: "Скрыть карты",
};
