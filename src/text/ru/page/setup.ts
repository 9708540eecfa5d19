import type { setup as english } from "../../en/page/setup.ts";

export const setup: typeof english = {
  title: "Своя партия",
  dealer: "Сдаёт",
  byLot: "Жребий",
  players: "Игроки",
  seat: (number) => `Место ${number}`,
  nameOfSeat: (number) => `Имя (место ${number})`,
  person: "Человек",
  botOfLevel: (level) => `Бот: ${level.toLowerCase()}`,
  needPerson: "Хотя бы одно место должен занять человек.",
  deal: "Сдать карты",
  more: "Правила и раздача",
  usualRules: "Обычные правила",
  houseRules: "Дополнительные правила",
  noSharedJumpIn: "На общем устройстве нельзя играть вне очереди, поэтому этого правила здесь нет.",
};
