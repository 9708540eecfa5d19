import type { table as english } from "../../en/shared/table.ts";
import { cardsAsObject, counted } from "../grammar.ts";
import { cards } from "./cards.ts";
import { errors } from "./errors.ts";

export const table: typeof english = {
  effects: { beat: "Бить", lead: "Ход", penalty: "Штраф", detonate: "Взрыв" },
  nearlyOut: (count) => (count === 1 ? "Последняя!" : `Осталось ${count}!`),
  holding: (hand, stock) => `в руке ${hand}, в запасе ${stock}`,
  aim: (count) => `Кто получит ${cardsAsObject(count)}?`,
  fuse: ({ state, left }) =>
    ({
      burning: `Фитиль: ещё ${counted(left, "карта", "карты", "карт")}`,
      live: "Семёрки взрывают!",
      spent: "Семёрок не осталось",
    })[state],

  prompt(kind, top, onTurn) {
    const card = top && cards.aCard(top);
    return {
      over: "",
      wait: `Ходит ${onTurn}`,
      "may-jump-in": "Можно взорвать семёркой вне очереди!",
      lead: "Ваш ход: кладите любую карту",
      beat: `Ваш ход: побейте ${card}`,
      penalty: `Ваш ход: ${card} не побить, кладите младшую`,
      "penalty-or-detonate": `Ваш ход: ${card} не побить — взрыв или штраф`,
      detonate: "Ваш ход: придётся взрывать",
    }[kind];
  },

  refusal({ code, earlySeven }, top, onTurn) {
    const card = top && cards.aCard(top);
    const rule = {
      ...errors.illegalMoves,
      "not-in-hand": "У вас нет такой карты.",
      "not-your-turn": `Ещё рано: ходит ${onTurn}.`,
      "must-beat": `У вас есть карта старше, поэтому ${card} нужно побить.`,
      "must-lay-lowest": `Побить ${card} нечем, поэтому нужно положить младшую карту.`,
    }[code];
    return earlySeven ? `Семёрка взрывает только стопку от пяти карт. ${rule}` : rule;
  },
};
