// Cards drawn with box characters. Nothing is told by colour alone.

import { type Card, rankOf } from "../../rules/cards.ts";
import type { Effect } from "../../rules/core.ts";
import { groupHand } from "../../rules/explain.ts";
import { fuseOf } from "../../rules/facts.ts";
import type { View } from "../../rules/view.ts";
import { t } from "../language/languages.ts";
import { beside, type Ink, paint } from "../terminal/paint.ts";
import { rankIndex, suitSign } from "./words.ts";

const EFFECT_INKS: Record<Effect, Ink> = { beat: "green", lead: "green", penalty: "yellow", detonate: "red" };
/** How many cards show under the pile's top one. */
const TUCKED = 4;

const suitInks = (card: Card): Ink[] => (/[DH]$/.test(card) ? ["red"] : []);

/** A card five columns wide, from two rows of three. */
function box(upper: string, lower: string, ...inks: Ink[]): string[] {
  const side = paint("│", ...inks);
  return [paint("╭───╮", ...inks), side + upper + side, side + lower + side, paint("╰───╯", ...inks)];
}

/** One card a rank. Those that can be laid are raised, over a word for what they would do. */
export function drawHand(view: View, playing: boolean, width: number): string[] {
  const cards = groupHand(view).map(({ rank, cards, explanation }) => {
    const effect = playing && explanation.legal ? explanation.effect : null;
    const faint: Ink[] = !effect && playing && view.legalMoves.length > 0 ? ["dim"] : [];
    const index = paint(rankIndex(rank).padEnd(3), ...(effect ? ["bold" as const] : faint));
    const corner =
      cards.length > 1
        ? paint(` ×${cards.length}`, ...faint)
        : paint(suitSign(cards[0]).padStart(3), ...suitInks(cards[0]), ...faint);
    return effect
      ? [...box(index, corner, EFFECT_INKS[effect]), paint(t.screen.effects[effect], EFFECT_INKS[effect])]
      : ["", ...box(index, corner, "dim")];
  });
  return beside(cards, cards.length * 6 - 1 <= width ? 1 : 0);
}

const deckWidth = (): number => t.screen.deck(99).length;

/** The most that `drawMiddle` takes. */
export const middleWidth = (): number => deckWidth() + 1 + TUCKED * 3 + 5;

/** The deck, and the pile with its last few cards showing. */
export function drawMiddle({ pile, deckCount }: View): string[] {
  const gap = ["┌ ─ ┐", "", "", "└ ─ ┘"].map((row) => paint(row, "dim"));
  const back = paint("░░░", "cyan");
  const tucked = pile
    .slice(-TUCKED - 1, -1)
    .map((card) => ["╭──", `│${rankIndex(rankOf(card))}`, `│${suitSign(card)}`, "╰──"].map((row) => paint(row, "dim")));
  const top = pile.at(-1);
  const face = top
    ? box(paint(rankIndex(rankOf(top)).padEnd(3), "bold"), paint(suitSign(top).padStart(3), ...suitInks(top)))
    : gap;
  return beside(
    [
      [paint(t.screen.deck(deckCount).padEnd(deckWidth()), "dim"), ...(deckCount > 0 ? box(back, back, "cyan") : gap)],
      [paint(t.screen.pile(pile.length), "dim"), ...beside([...tucked, face], 0)],
    ],
    1,
  );
}

/** It burns down as the pile grows. */
export function drawFuse(view: View): string {
  const fuse = fuseOf(view);
  if (fuse.state === "spent") return paint(t.table.fuse(fuse), "dim");
  if (fuse.state === "live") return paint(`●* ${t.screen.fuseLive}`, "red", "bold");
  return `●${"~".repeat(fuse.left)}${paint("*", "yellow")} ${paint(t.screen.fuseBurning(fuse.left), "dim")}`;
}
