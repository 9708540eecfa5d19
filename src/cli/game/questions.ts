// What a player is asked, at a local table and an online one alike.

import type { Rank } from "../../rules/cards.ts";
import type { Effect } from "../../rules/core.ts";
import { groupHand } from "../../rules/explain.ts";
import { ranksByEffect, topCard } from "../../rules/facts.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { DealerChoice } from "../../table/table.ts";
import type { CardStyle, Person } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import { rankWord } from "../screen/words.ts";
import { type Feedback, QUIT, type Question } from "./controller.ts";
import { isKeyword } from "./keywords.ts";
import { findName, isNo, isYes, readCard, tidy } from "./typing.ts";

/** A seat's view, with the means to speak of it and to act on it. */
export interface SeatContext {
  view: View;
  people: readonly Person[];
  style: CardStyle;
  play(move: Move): Promise<void>;
}

/** A phrase for each thing that the seat can do: "beat 9♣ with J or A", "detonate with 7". */
function choices({ view, style }: SeatContext): string[] {
  const top = topCard(view);
  return (Object.entries(ranksByEffect(view)) as [Effect, Rank[]][])
    .filter(([, ranks]) => ranks.length > 0)
    .map(([effect, ranks]) => t.game.choice(effect, t.words.or(ranks.map(rankWord)), top ? style(top) : ""));
}

export function turnQuestion(context: SeatContext): Question {
  const person = context.people[context.view.seat as number];
  return { text: t.game.turn(person, choices(context)), answer: (line) => layCard(context, line) };
}

/** Plays the card that a line names, asks for its target, or says what forbids it. */
export async function layCard(context: SeatContext, line: string): Promise<Feedback> {
  if (tidy(line) === "") return;
  const typed = readCard(line);
  if (!typed) return t.game.notUnderstood(line.trim());
  if (typed === "ambiguous") return t.game.tenOrAce;
  const { view, style } = context;
  if (view.seat === null) return t.errors.illegalMoves["not-your-turn"];

  const group = groupHand(view).find(({ rank }) => rank === typed.rank);
  if (!group) return t.game.rankNotHeld(rankWord(typed.rank));
  const { explanation, cards } = group;
  if (!explanation.legal) return t.errors.illegalMoves[explanation.code];
  const card = typed.card ?? group.card;
  if (!cards.includes(card)) {
    const wanted = typed.rank === "X" ? card : style(card);
    return t.game.cardNotHeld(wanted, rankWord(typed.rank));
  }

  const move = { seat: view.seat, card };
  if (!explanation.needsTarget) {
    if (typed.target) return `${t.game.oneAtATime} ${t.errors.illegalMoves["target-not-allowed"]}`;
    return void (await context.play(move));
  }
  const aim = targetQuestion(context, move, explanation.targets, explanation.sends);
  const target = typed.target ?? (explanation.targets.length === 1 ? "1" : null);
  return target ? aim.answer(target) : aim;
}

function targetQuestion(context: SeatContext, move: Move, targets: number[], sends: number, fault = ""): Question {
  const names = targets.map((seat) => context.people[seat].name);
  const menu = names.map((name, place) => `[${place + 1}] ${name}`).join(", ");
  return {
    text: fault + t.game.aim(sends, menu),
    holds: true,
    async answer(line) {
      const text = tidy(line);
      if (text === "" || isKeyword(line, "cancel")) return;
      const target = targets[/^\d$/.test(text) ? Number(text) - 1 : (findName(text, names) ?? -1)];
      if (target !== undefined) return void (await context.play({ ...move, target }));
      return targetQuestion(context, move, targets, sends, `${t.errors.illegalMoves["bad-target"]} `);
    },
  };
}

export const confirmation = (text: string, act: () => Feedback | Promise<Feedback>): Question => ({
  text: `${text} ${t.game.yesOrNo}`,
  holds: true,
  answer: (line) => (isYes(line) ? act() : undefined),
});

export function nextGameQuestion(people: readonly Person[], deal: (dealer?: DealerChoice) => Promise<void>): Question {
  const names = people.map(({ name }) => name);
  return {
    text: t.game.anotherGame,
    async answer(line) {
      if (isNo(line)) return QUIT;
      if (tidy(line) === "" || isYes(line)) return void (await deal());
      // A card typed once too often must not pass for the start of a name.
      const named = readCard(line) && !names.map(tidy).includes(tidy(line)) ? null : findName(line, names);
      const dealer = named ?? (isKeyword(line, "lot") ? "lot" : null);
      return dealer === null ? t.game.dealers(names) : void (await deal(dealer));
    },
  };
}
