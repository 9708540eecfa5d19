// What a player is asked, at a local table and an online one alike.
import { ILLEGAL_MOVES, quoted } from "../../rules/errors.ts";
import { groupHand, type RankGroup } from "../../rules/explain.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { DealerChoice } from "../../table/table.ts";
import { countCards, type Person } from "../../text/en/narration.ts";
import { type CardStyle, orList, rankWord } from "../screen/words.ts";
import { type Feedback, QUIT, type Question } from "./controller.ts";
import { findName, isNo, isYes, readCard, tidy } from "./typing.ts";

/** A seat's view, with the means to speak of it and to act on it. */
export interface SeatContext {
  view: View;
  people: readonly Person[];
  style: CardStyle;
  play(move: Move): Promise<void>;
}

const ranksOf = (groups: readonly RankGroup[]): string => orList(groups.map(({ rank }) => rankWord(rank)));

/** Every legal choice in one phrase: "beat 9♣ with J or A, or detonate with 7". */
function choices({ view, style }: SeatContext): string {
  const groups = groupHand(view);
  const phrases = {
    lead: () => "lead any card",
    beat: (ranks: string) => `beat ${style(view.pile[view.pile.length - 1])} with ${ranks}`,
    penalty: (ranks: string) => `pay the penalty with your ${ranks}`,
    detonate: (ranks: string) => `detonate with ${ranks}`,
  };
  return Object.entries(phrases)
    .flatMap(([effect, phrase]) => {
      const able = groups.filter(({ explanation }) => explanation.legal && explanation.effect === effect);
      return able.length > 0 ? phrase(ranksOf(able)) : [];
    })
    .join(", or ");
}

export function turnQuestion(hand: SeatContext): Question {
  const { name, you } = hand.people[hand.view.seat as number];
  return { text: `${you ? "Your" : `${name}, your`} turn: ${choices(hand)}.`, answer: (line) => layCard(hand, line) };
}

/** Plays the card that a line names, asks for its target, or says what forbids it. */
export async function layCard(hand: SeatContext, line: string): Promise<Feedback> {
  if (tidy(line) === "") return;
  const typed = readCard(line);
  if (!typed) return `${quoted(line.trim())} is not a card or a command. Type a rank such as 10 or q, or help.`;
  if (typed === "ambiguous") return "T could be a ten or an ace. Type 10 or A.";
  const { view, style } = hand;
  if (view.seat === null) return ILLEGAL_MOVES["not-your-turn"];

  const group = groupHand(view).find(({ rank }) => rank === typed.rank);
  if (!group) return `You hold no ${rankWord(typed.rank)}.`;
  const { explanation, cards } = group;
  if (!explanation.legal) return explanation.message;
  const card = typed.card ?? group.card;
  if (!cards.includes(card)) {
    const wanted = typed.rank === "X" ? card : style(card);
    return `You hold no ${wanted}. Suits never matter, so ${rankWord(typed.rank)} alone will do.`;
  }

  const move = { seat: view.seat, card };
  if (!explanation.needsTarget) {
    if (typed.target) return `Lay one card at a time. ${ILLEGAL_MOVES["target-not-allowed"]}`;
    return void (await hand.play(move));
  }
  const aim = targetQuestion(hand, move, explanation.targets, explanation.sends);
  const target = typed.target ?? (explanation.targets.length === 1 ? "1" : null);
  return target ? aim.answer(target) : aim;
}

function targetQuestion(hand: SeatContext, move: Move, targets: number[], sends: number, fault = ""): Question {
  const names = targets.map((seat) => hand.people[seat].name);
  const menu = names.map((name, place) => `[${place + 1}] ${name}`).join(", ");
  return {
    text: `${fault}Who gets the ${countCards(sends)}? ${menu}. Type a number or a name; Enter alone cancels.`,
    holds: true,
    async answer(line) {
      const text = tidy(line);
      if (text === "" || text === "cancel") return;
      const target = targets[/^\d$/.test(text) ? Number(text) - 1 : (findName(text, names) ?? -1)];
      if (target !== undefined) return void (await hand.play({ ...move, target }));
      return targetQuestion(hand, move, targets, sends, `${ILLEGAL_MOVES["bad-target"]} `);
    },
  };
}

export const confirmation = (text: string, act: () => Feedback | Promise<Feedback>): Question => ({
  text: `${text} Type y or n.`,
  holds: true,
  answer: (line) => (isYes(line) ? act() : undefined),
});

export function nextGameQuestion(people: readonly Person[], deal: (dealer?: DealerChoice) => Promise<void>): Question {
  const names = people.map(({ name }) => name);
  return {
    text: "Another game? Press Enter, or type the name of its dealer, or n to stop.",
    async answer(line) {
      if (isNo(line)) return QUIT;
      if (tidy(line) === "" || isYes(line)) return void (await deal());
      // A card typed once too often must not pass for the start of a name.
      const named = readCard(line) && !names.map(tidy).includes(tidy(line)) ? null : findName(line, names);
      const dealer = named ?? (tidy(line) === "lot" ? "lot" : null);
      return dealer === null ? `The dealer can be ${orList([...names, "chosen by lot"])}.` : void (await deal(dealer));
    },
  };
}
