import type { core as english } from "../en/core.ts";
import { noteworthyTakeUps } from "../en/narration.ts";
import { aCard, cardsAsObject, counted, does } from "./grammar.ts";

export const core: typeof english = {
  title: "Детонатор",
  tagline: "Бейте верхнюю карту. Взрывайте стопку семёркой — пусть достанется сопернику.",
  indices: { J: "В", Q: "Д", K: "К", A: "Т", X: "★" },
  rankNames: { J: "Валет", Q: "Дама", K: "Король", A: "Туз", X: "Джокер" },
  levels: { easy: "Лёгкий", medium: "Средний", hard: "Сильный", expert: "Мастер" },
  botNames: ["Запал", "Кремень", "Уголёк", "Фитиль"],
  ruleNames: { jokers: "Джокеры", matching: "Совпадение", jumpIn: "Вне очереди" },
  you: "Вы",
  player: "Игрок",
  aCard,
  narrate(move, who, name) {
    const mover = who(move.seat);
    const card = name(move.card);
    const lays = `${does(mover, "кладёте", "кладёт")} ${card}`;
    const lines: string[] = [];
    if (move.blast) {
      const { target, count, starter } = move.blast;
      lines.push(`${lays}${move.jumped ? " вне очереди" : ""} — взрыв!`);
      lines.push(`${does(who(target), "получаете", "получает")} ${cardsAsObject(count)}.`);
      lines.push(starter ? `Из колоды открывают ${name(starter)}.` : "Сыгранная карта выходит из игры.");
    } else if (move.effect === "penalty") {
      lines.push(`${lays}${move.drew ? ` и ${mover.you ? "берёте" : "берёт"} штрафную карту` : ": побить нечем"}.`);
    } else lines.push(`${lays}.`);
    if (move.emptiedDeck) lines.push("Колода кончилась.");
    for (const { seat, count } of noteworthyTakeUps(move)) {
      lines.push(`${does(who(seat), "поднимаете", "поднимает")} ${cardsAsObject(count)}.`);
    }
    return lines.join(" ");
  },

  home: "На главную",
  close: "Закрыть",
  cancel: "Отмена",
  loading: "Загрузка…",
  loadFailed: "Эта часть не загрузилась. Проверьте соединение.",
  retry: "Повторить",

  playBot: "Играть с ботом",
  botLevel: "Уровень бота",
  resume: "Продолжить партию",
  resumeSeries: "Продолжить серию",
  learn: "Научиться за две минуты",
  learnNote: "Впервые здесь? Начните с учебной партии.",
  setUp: "Своя партия",
  setUpNote: "2–4 игрока на одном экране",
  friends: "С друзьями",
  friendsNote: "По ссылке или коду",
  daily: "Раздача дня",
  dailyNote: "Одна на всех",
  myGames: "Мои партии",
  myGamesNote: "Разбор и итоги",
  howToPlay: "Как играть",
  settings: "Настройки",
  update: "Готова новая версия: обновить",
  replaceTitle: "Бросить неоконченную партию?",
  replaceText: "Она будет считаться сданной и останется в «Моих партиях».",
  replace: "Начать новую",
  unreadable: "Сохранённую партию не удалось прочитать. Она не удалена.",
  download: "Скачать",
  discard: "Удалить",
  troubles: {
    storage: "Хранилище браузера заполнено или закрыто. Играть можно, но с закрытием страницы партия пропадёт.",
    archive: "Партия не попала в «Мои партии». Чтобы сохранить её, скачайте запись.",
    otherTab: "Партия продолжилась в другой вкладке, и эта её догнала.",
    bot: "Бот не смог подумать и пробует снова. Если он не ходит, обновите страницу: партия сохранена.",
    hint: "Подсказка не загрузилась. Проверьте соединение.",
  },

  gameNumber: (round) => `Партия ${round}`,
  menu: "Меню",
  sound: "Звук",
  log: "Журнал",
  keys: "Клавиши",
  hint: "Подсказка",
  playOn: "Пропустить",
  takeBack: "Вернуть ход",
  tookBack: "Ход возвращён.",
  assisted: "С подсказками",
  saveRecord: "Скачать запись",
  giveUp: "Сдаться",
  giveUpTitle: (who) => (who.you ? "Сдать партию?" : `${who.name} сдаётся?`),
  giveUpText: "Это засчитается как поражение.",
  gaveUp: "Досрочный выход",
  deck: "Колода",
  pile: "Стопка",
  hand: "в руке",
  stock: "запас",
  removed: "Вне игры",
  yourHand: "Ваши карты",
  known: "Известные карты",
  nearlyOut: (count) => (count === 1 ? "Последняя!" : `Осталось ${count}!`),
  fuse: (left) => (left > 0 ? `Фитиль: ещё ${counted(left, "карта", "карты", "карт")}` : "Семёрки взрывают!"),
  noSevens: "Семёрок не осталось",
  boom: "БУМ!",
  effects: { beat: "Бить", lead: "Ход", penalty: "Штраф", detonate: "Взрыв" },
  unplayable: "положить нельзя",
  blastAt: (count, name) => `${name} получит ${cardsAsObject(count)}`,
  dealt: (dealer, starter) => `${does(dealer, "сдаёте", "сдаёт")}. Из колоды открывают ${starter}.`,
  deckEnd:
    "Колода кончилась. Запасы идут в руку, при штрафе карту не берут, а взорванная стопка летит сразу в руку — без семёрки.",
  gotIt: "Понятно",

  yourTurn: "Ваш ход",
  turnOf: (name) => `Ходит ${name}`,
  beat: (top) => `Ваш ход: побейте ${aCard(top)}`,
  lead: "Ваш ход: кладите любую карту",
  penalty: (top) => `Ваш ход: ${aCard(top)} не побить, кладите младшую`,
  penaltyOrBlast: (top) => `Ваш ход: ${aCard(top)} не побить — взрыв или штраф`,
  mustBlast: "Ваш ход: придётся взрывать",
  mayJump: "Можно взорвать семёркой вне очереди!",
  notYourTurn: (name) => `Ещё рано: ходит ${name}.`,
  mustBeat: (top) => `У вас есть карта старше, поэтому ${aCard(top)} нужно побить.`,
  mustLayLowest: (top) => `Побить ${aCard(top)} нечем, поэтому нужно положить младшую карту.`,
  notLive: "Семёрка взрывает только стопку от пяти карт.",
  notHeld: "У вас нет такой карты.",
  refused: "Ход не прошёл.",
  aim: (count) => `Кто получит ${cardsAsObject(count)}?`,
  holding: (hand, stock) => `в руке ${hand}, в запасе ${stock}`,
  topCard: (top, pile, deck) => `${top ? `Сверху ${top}` : "Стопка пуста"}. В стопке ${pile}, в колоде ${deck}.`,

  passTo: (name) => `Передайте устройство: ходит ${name}`,
  showHand: (name) => `Показать карты: ${name}`,
  hideHand: "Скрыть карты",

  wins: (who) => (who.you ? "Вы победили!" : `Побеждает ${who.name}!`),
  givenUp: "Партия сдана",
  noWinner: "Победителя нет",
  standInWentOut: ({ name, you }) => `Первым вышел бот, который доигрывал за ${you ? "вас" : `игрока ${name}`}.`,
  scoreColumns: ["Игрок", "Осталось карт", "Побед"],
  dealer: "Сдаёт",
  byLot: "Жребий",
  nextGame: "Ещё партию",
  review: "Разбор",
  share: "Поделиться",
};
