import type { games as english } from "../en/games.ts";
import { counted } from "./grammar.ts";

const OUTCOMES = { won: "победа", lost: "поражение", gaveUp: "сданная партия" };

export const games: typeof english = {
  none: "Здесь появятся оконченные партии, готовые к разбору. Они хранятся только в этом браузере.",
  count: (count) => counted(count, "партия", "партии", "партий"),
  moves: (count) => counted(count, "ход", "хода", "ходов"),
  showMore: "Показать ещё",
  won: "Победа",
  lost: "Поражение",
  online: "По сети",
  departed: "Досрочный выход",
  wins: "Победы",
  assistedWins: "Победы с подсказками",
  against: "Соперники",
  people: "Люди",
  tableOf: (size) => ["Вдвоём", "Втроём", "Вчетвером"][size - 2],
  wonOf: (won, played) => `${won} из ${played}`,
  import: "Загрузить файл",
  exportAll: "Скачать все",
  importing: "Проверяем файл…",
  imported: (added, known) => `Добавлено партий: ${added}. Уже были: ${known}.`,
  nothingImported: "Ничего не загружено.",
  whoseTitle: "Это ваша партия?",
  whoseText: "Ваши партии идут в счёт побед и поражений. Чужие хранятся только для разбора.",
  playedAs: (name) => `Да, ${name} — это я`,
  notMine: "Нет, не моя",
  noDate: "Дата неизвестна",
  deleteGame: "Удалить партию",
  deleteTitle: "Удалить партию навсегда?",
  delete: "Удалить",
  deleted: "Партия удалена.",
  failures: {
    storage: "Хранилище браузера заполнено или закрыто.",
    "bad-record": "Эту партию не удаётся прочитать.",
    "illegal-record": "В этой партии нарушены правила.",
    "newer-record": "Эта партия записана более новой версией.",
    "record-too-large": "Файл слишком велик.",
    "shared-jump-in": "Эту партию нельзя продолжить на одном устройстве.",
  },
  gameLink: "Ссылка на эту партию",
  challengeLink: "Вызвать друга на ту же раздачу",
  localLinks: "Ссылки начинаются с адреса этого компьютера и откроются только там, где «Детонатор» тоже запущен.",
  challenge: "Вызов",
  challengeText(name, { outcome, assisted }) {
    const help = assisted ? ", причём с помощью: был совет, возврат хода или переигровка уже виденных карт" : "";
    return `${name} предлагает вам те же карты и тех же ботов. Результат соперника — ${OUTCOMES[outcome]}${help}.`;
  },
  itSays: (text) => `Друг прочтёт: «${text}»`,
  noChallenge: "Эта ссылка — не вызов: для вызова нужна партия одного человека против ботов.",
  dailyText: (date) => `${date} у всех одни и те же карты и боты. Новая раздача — в полночь по UTC.`,
  seenBefore: "Вы уже видели эту раздачу, поэтому партия получит пометку «с подсказками».",
  playDeal: "Сыграть раздачу",
};
