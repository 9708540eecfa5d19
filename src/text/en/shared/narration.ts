// The story of a game, for the page's log and the terminal's alike.
import type { Ending } from "../../../rules/ending.ts";
import { noteworthyTakeUps } from "../../../rules/facts.ts";
import type { PublicMove } from "../../../rules/history.ts";
import type { CardStyle, Person, Who } from "../../types.ts";
import { countCards, does } from "../grammar.ts";

export const narration = {
  /** `starter` is the first card as it reads in mid-sentence. */
  deal: (dealer: Person, starter: string): string => `${does(dealer, "deal")}. The pile starts with ${starter}.`,

  move(move: PublicMove, who: Who, name: CardStyle): string {
    const mover = who(move.seat);
    const card = name(move.card);
    const and = (verb: string): string => ` and ${mover.you ? verb : `${verb}s`}`;
    const lines: string[] = [];
    if (move.blast) {
      const { target, count, starter } = move.blast;
      const act = move.jumped ? `${does(mover, "jump")} in` : does(mover, "detonate");
      lines.push(
        `${act} with ${card}${and("send")} ${countCards(count)} to ${who(target).you ? "you" : who(target).name}.`,
      );
      lines.push(starter ? `The new pile starts with ${name(starter)}.` : "The card fired leaves the game.");
    } else if (move.effect === "penalty") {
      lines.push(`${does(mover, "pay")} the penalty with ${card}${move.drew ? `${and("draw")} a card` : ""}.`);
    } else lines.push(`${does(mover, move.effect === "lead" ? "lead" : "lay")} ${card}.`);
    if (move.emptiedDeck) lines.push("The deck is gone.");
    for (const { seat, count } of noteworthyTakeUps(move))
      lines.push(`${does(who(seat), "take")} up ${countCards(count)}.`);
    return lines.join(" ");
  },

  /** While a settled game plays itself out, and afterwards. */
  settling: "No deck, no sevens: the result is fixed",
  settled: (moves: number): string =>
    `With the deck gone and no seven left to fire, the last ${moves === 1 ? "move" : `${moves} moves`} could change nothing.`,

  /** A heading, and a reason where one is needed. */
  ending({ winner, passedOver }: Omit<Ending, "resigned">, who: Who): { heading: string; reason?: string } {
    const inSentence = (seat: number): string => (who(seat).you ? "you" : who(seat).name);
    const heading = winner === null ? "Game given up" : `${does(who(winner), "win")}!`;
    if (passedOver === null) return { heading };
    if (winner === null) {
      return {
        heading: "Nobody wins",
        reason: `The bot that took over from ${inSentence(passedOver)} went out first.`,
      };
    }
    const left = does(who(passedOver), "left", "left");
    return { heading, reason: `${left}, so the win goes to ${inSentence(winner)}, who had the fewest cards.` };
  },

  /** The same in sentences, with who gave up. */
  result(ending: Ending, who: Who): string {
    const { heading, reason } = narration.ending(ending, who);
    const gaveUp = ending.resigned.map((seat) => `${does(who(seat), "gave", "gave")} up.`);
    return [...gaveUp, reason, ending.winner === null ? "Nobody wins." : heading].filter(Boolean).join(" ");
  },
};
