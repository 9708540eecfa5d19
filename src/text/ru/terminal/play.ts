import type { play as english } from "../../en/terminal/play.ts";
import { quoted } from "../../quoted.ts";
import { words } from "./words.ts";

export const play: typeof english = {
  title: (round) => `Партия ${round}`,
  assisted: "с подсказками",
  intro: "Бейте верхнюю карту и избавьтесь от карт раньше всех. Каждый ход сохраняется.",
  botFailed: (cause) => `Бот не смог подумать и пробует снова. ${cause}`,
  handOver: (name, word) => `Передайте клавиатуру. ${name}, введите «${word}», чтобы увидеть свои карты.`,
  turnOf: (name) => `Теперь ходит ${name}.`,
  jumpIn: "Можно сыграть вне очереди: введите 7 или нажмите Enter, чтобы пропустить.",
  hintsAreSolo: "Советы — только для того, кто играет в одиночку с ботами.",
  nothingToHint: "Сейчас у вас нет хода.",
  takeBackIsSolo: "Вернуть ход может только тот, кто играет в одиночку с ботами.",
  nothingToTakeBack: "Возвращать пока нечего.",
  tookBack: "Ваш последний ход возвращён.",
  notShared: "За этой клавиатурой только вы.",
  waitForTurn: "Дождитесь своего хода.",
  giveUp: (name) => `${name}, сдать эту партию?`,

  ruleNotShared: (rule) => `По правилу ${rule} нельзя играть за общим терминалом.`,
  nobodyNamed: "Назовите хотя бы одного человека. Боты играют между собой в detonator arena.",
  playerCount: (count, min, max) => `Игроков должно быть от ${min} до ${max}, а людей и ботов вместе ${count}.`,
  badName: (name, max) => `Имя ${quoted(name)} не подходит: в нём должно быть от 1 до ${max} знаков.`,
  badDealer: (typed, seats) =>
    `${quoted(typed)} не может сдавать. Укажите место или имя: ${words.or([...seats, "жребий"])}.`,
  botsAreSaved: "--bots несовместим с этой партией: внешних ботов в ней нет, а свои уже записаны.",
  nameBotsAgain: (command) =>
    `В этой партии есть внешний бот, а запись не хранит, что запускать. Назовите ботов снова: ${command}`,
  earlierOutputDropped: "Дальше только последний мегабайт вывода ботов. Чтобы сохранить всё, добавьте 2> bot.log.",
  resumeNeedsFile: "Для --resume нужен файл: стандартный ввод занят вашими ходами.",
  dataFolderUnreadable: (cause) => `Не удаётся прочитать папку данных: ${cause}.`,
  passingOver: (path, why) => `Файл ${path} пропущен. ${why}`,
  nothingToResume: "Неоконченных партий нет. Укажите файл или начните новую.",

  movedToDataFolder: "Теперь партия хранится в вашей папке данных.",
  unsaved: (cause) => `Партию не удаётся сохранить: ${cause}. Её запись будет выведена при выходе.`,
  copyRecord: "Эту партию не удалось сохранить. Чтобы не потерять её, скопируйте запись в файл:",
  savedFinished: (command) => `Партия сохранена. Разобрать её: ${command}`,
  savedUnfinished: (command) => `Партия сохранена. Продолжить: ${command}`,
};
