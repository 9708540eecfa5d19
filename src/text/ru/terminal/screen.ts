import type { screen as english } from "../../en/terminal/screen.ts";
import { counted, duration } from "../grammar.ts";
import { narration } from "../shared/narration.ts";

const cards = (count: number): string => counted(count, "карта", "карты", "карт");

export const screen: typeof english = {
  logo: "ДЕТОНАТОР",
  keys: "помощь · правила · выход",
  deck: (count) => `Колода ${count}`,
  pile: (count) => `Стопка ${count}`,
  fuseLive: "СЕМЁРКИ ВЗРЫВАЮТ",
  fuseBurning: (left) => `ещё ${cards(left)}`,
  effects: { beat: "бить", lead: " ход", penalty: "штраф", detonate: " БУМ" },
  columns: ["рука", "запас", "счёт"],
  tags: {
    bot: "бот",
    gaveUp: "сдаётся",
    winner: "победа",
    you: "вы",
    left: "не вернётся",
    standIn: "играет бот",
    botFailed: "бот заменён",
    away: "не в сети",
  },
  nearlyOut: (count) => (count === 1 ? "последняя!" : `осталось ${count}`),
  removed: (shown, more) => `Вне игры: ${more > 0 ? `${cards(more)} и ` : ""}${shown}`,
  handsHidden: "Карты скрыты.",
  watching: "Вы зритель.",
  turnPage: (awaited) => `Enter — дальше, отмена — вернуться${awaited ? " к столу: вас ждут" : ""}.`,
  leavePage: (awaited) => `Нажмите Enter, чтобы вернуться${awaited ? " к столу: вас ждут" : ""}.`,
  waitingFor: (name) => `Ходит ${name}.`,
  mayJumpIn: "Можно сыграть 7 вне очереди.",
  secondsLeft: (seconds) => `(осталось ${duration(seconds)})`,

  deal: narration.deal,
  middle: (deck, pile, top) => `Колода: ${deck}. Стопка${top ? `: ${cards(pile)}, сверху ${top}` : " пуста"}.`,
  sevensLive: "Семёрки на взводе.",
  hand: (shown) => `Ваши карты: ${shown}`,
  score: (scores) => `Побед: ${scores}.`,
  back: "снова в игре",
  lineTooLong: "Строка ввода длиннее допустимого 1 МБ.",
};
