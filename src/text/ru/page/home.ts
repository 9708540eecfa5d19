import type { home as english } from "../../en/page/home.ts";

export const home: typeof english = {
  tagline: "Бейте верхнюю карту.\nВзрывайте стопку семёркой.",
  playBot: "Играть с ботом",
  playBots: (count) => `Играть с ${count} ботами`,
  botLevel: "Уровень бота",
  botCount: "Ботов",
  changeRivals: "Сменить соперников",
  resume: "Продолжить партию",
  resumeDaily: "Продолжить раздачу дня",
  resumeSeries: "Продолжить серию",
  choices: {
    friends: { title: "С друзьями", note: "Онлайн и тут", noteWithNoServer: "Здесь, рядом", name: "С друзьями" },
    daily: { title: "Задания дня", note: "Задачи, раздача", name: "Задания дня" },
    myGames: { title: "Мои партии", note: "Итоги, разбор" },
    learn: { title: "Научиться", note: "Урок, практика" },
  },
  ladder: { title: "Лестница", note: "Соперники с характером, один сильнее другого" },
  openClub: { title: "Открытый клуб", note: "Найти соперника" },
  newHere: "Впервые?",
  dailyDeal: "Раздача дня",
  setUpNote: "Люди и боты на одном устройстве",
  update: "Готова новая версия: обновить",
  unreadable: "Сохранённую партию не удалось прочитать. Она не удалена.",
  download: "Скачать",
  discard: "Удалить",
};
