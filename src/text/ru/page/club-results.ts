import type { clubResults as english } from "../../en/page/club-results.ts";

export const clubResults: typeof english = {
  standings: "Таблица",
  games: "Партии",

  place: "Место",
  player: "Игрок",
  points: "Очки",
  gameCount: "Партии",
  wins: "Победы",
  cardsLeft: "Осталось карт",
  id: "ID игрока",
  game: "Партия",
  ended: "Конец (UTC)",
  event: "Вечер или лига",
  round: "Тур",
  seat: "Место за столом",
  result: "Результат",
  notCounted: "Почему не в зачёте",

  events: {
    night: (number) => `Вечер ${number}`,
    league: (number) => `Лига ${number}`,
  },
  results: { won: "Победа", lost: "Поражение", left: "Выход" },
  voided: "Аннулирована",
  unrated: "Игра с ботом",
};
