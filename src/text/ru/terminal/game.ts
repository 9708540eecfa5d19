import type { game as english } from "../../en/terminal/game.ts";
import { quoted } from "../../quoted.ts";
import { refusals } from "../refusals.ts";
import { table } from "../shared/table.ts";
import { words } from "./words.ts";

/** Of the ranks, only the joker is written as a word, and so declined. */
const asObject = (ranks: string): string => ranks.replace(words.joker, "джокера");

export const game: typeof english = {
  keywords: {
    hint: ["совет", "подсказка"],
    undo: ["вернуть", "вернуть ход", "назад"],
    show: ["показать"],
    hide: ["скрыть"],
    resign: ["сдаться", "сдаюсь"],
    link: ["ссылка"],
    sit: ["сесть"],
    bot: ["бот"],
    back: ["вернуться"],
    leave: ["уйти", "сдаться", "сдаюсь"],
    release: ["освободить"],
    out: ["пропускаю", "пропустить"],
    in: ["играю", "играть"],
    watch: ["смотреть"],
    club: ["клуб"],
    device: ["устройство"],
    last: ["последний"],
    log: ["ходы"],
    review: ["разбор"],
    solution: ["решение"],
    rules: ["правила"],
    help: ["помощь", "справка"],
    quit: ["выход", "выйти"],
    start: ["начать", "старт"],
    cancel: ["отмена"],
    lot: ["жребий"],
  },
  commands: {
    hint: "спросить бота-мастера (если вы играете в одиночку с ботами)",
    undo: "вернуть свой последний ход (тоже только с ботами)",
    hide: "снова закрыть свои карты (если клавиатура общая)",
    resign: "сдать эту партию",
    link: "показать ссылку-приглашение",
    sit: "занять свободное место, если вы зритель",
    bot: "позвать бота вместо того, кто не ходит две минуты",
    back: "забрать своё место у бота",
    leave: "уйти из-за стола насовсем",
    release: "освободить для новичка место того, кого давно нет",
    out: "пропускать туры, начиная со следующего",
    in: "снова играть со следующего тура",
    watch: "смотреть игру лидеров среди тех, кто ещё играет",
    club: "перестать смотреть",
    device: "получить код для входа с другого устройства",
    start: "начать вечер (для организаторов)",
    last: "сделать этот тур последним (для организаторов)",
    log: "прочитать все ходы этой партии",
    review: "разобрать партию с тренером, когда она закончится",
    rules: "прочитать правила",
    help: "открыть эту страницу",
    quit: "прерваться, ничего не теряя, как по Ctrl-C",
  },
  howToType: (hints) => `Введите карту, например 10 или д, либо ${hints ? "совет, " : ""}правила, помощь или выход.`,
  nothingToReview: "Партию можно разобрать, когда она закончится.",
  notStarted: refusals["not-started"],

  choice: (effect, ranks, top) =>
    ({
      lead: "кладите любую карту",
      beat: `побейте ${asObject(top)} (${ranks})`,
      penalty: `заплатите штраф (${ranks})`,
      detonate: `взорвите стопку (${ranks})`,
    })[effect],
  turn: ({ name, you }, choices) => `${you ? "Ваш" : `${name}, ваш`} ход: ${choices.join(" или ")}.`,
  notUnderstood: (line) => `${quoted(line)} — не карта и не команда. Введите, например, 10, д или помощь.`,
  tenOrAce: "Латинская T — это и десятка, и туз. Введите 10 или туз.",
  rankNotHeld: (rank) => `У вас нет ${asObject(rank)}.`,
  cardNotHeld: (card, rank) => `У вас нет ${card}. Масть не важна, достаточно ввести ${rank}.`,
  oneAtATime: "Кладите по одной карте.",
  aim: (count, menu) => `${table.aim(count)} ${menu}. Введите номер или имя; пустой Enter — отмена.`,
  yesOrNo: "Введите да или нет.",
  anotherGame: "Ещё партию? Нажмите Enter или введите имя сдающего либо разбор. Закончить — нет.",
  dealers: (names) => `Сдающего выбирают так: ${words.or([...names, "жребий"])}.`,

  wait: "не играть вне очереди",
  lay: (rank) => `положить ${asObject(rank)}`,
  fire: (rank, target) => `взорвать стопку картой ${rank}, цель — ${target}`,
};
