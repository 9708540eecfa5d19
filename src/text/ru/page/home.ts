import type { home as english } from "../../en/page/home.ts";

export const home: typeof english = {
  tagline: "Бейте верхнюю карту. Взрывайте стопку семёркой — пусть достанется сопернику.",
  playBot: "Играть с ботом",
  botLevel: "Уровень бота",
  resume: "Продолжить партию",
  resumeSeries: "Продолжить серию",
  learn: "Научиться за две минуты",
  learnNote: "Впервые здесь? Начните с учебной партии.",
  setUpNote: "2–4 игрока на одном экране",
  friendsNote: "По ссылке или коду",
  daily: "Раздача дня",
  myGames: "Мои партии",
  dailyNote: "Одна на всех",
  myGamesNote: "Разбор и итоги",
  update: "Готова новая версия: обновить",
  unreadable: "Сохранённую партию не удалось прочитать. Она не удалена.",
  download: "Скачать",
  discard: "Удалить",
};
