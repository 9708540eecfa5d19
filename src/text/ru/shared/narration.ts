import { noteworthyTakeUps } from "../../../rules/facts.ts";
import type { narration as english } from "../../en/shared/narration.ts";
import { cardsAsObject, does } from "../grammar.ts";

export const narration: typeof english = {
  deal: (dealer, starter) => `${does(dealer, "сдаёте", "сдаёт")}. Из колоды открывают ${starter}.`,

  move(move, who, name) {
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

  settling: "Ни колоды, ни семёрок: исход решён",
  settled: (moves) =>
    `Колода кончилась и семёрок не осталось, поэтому ${moves === 1 ? "последний ход уже ничего не решал" : `последние ходы (${moves}) уже ничего не решали`}.`,

  ending({ winner, passedOver }, who) {
    const heading =
      winner === null ? "Партия сдана" : who(winner).you ? "Вы победили!" : `Побеждает ${who(winner).name}!`;
    if (passedOver === null) return { heading };
    const { name, you } = who(passedOver);
    if (winner === null) {
      const reason = `Первым вышел бот, который доигрывал за ${you ? "вас" : `игрока ${name}`}.`;
      return { heading: "Победителя нет", reason };
    }
    const gets = who(winner).you ? "вам" : `игроку ${who(winner).name}`;
    const left = you ? "Вы ушли" : `Игрок ${name} ушёл`;
    return { heading, reason: `${left}, поэтому победа достаётся ${gets}: меньше всего карт среди оставшихся.` };
  },

  result(ending, who) {
    const { heading, reason } = narration.ending(ending, who);
    const gaveUp = ending.resigned.map((seat) => `${does(who(seat), "сдаётесь", "сдаётся")}.`);
    return [...gaveUp, reason, ending.winner === null ? "Победителя нет." : heading].filter(Boolean).join(" ");
  },
};
