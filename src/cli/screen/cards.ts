// Cards drawn with box characters. Nothing is told by colour alone.
import { type Card, rankOf } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { groupHand } from "../../rules/explain.ts";
import type { View } from "../../rules/view.ts";
import { beside, type Ink, paint } from "../terminal/paint.ts";
import { suitSign } from "./words.ts";

const EFFECTS = {
  beat: { label: "beat", ink: "green" },
  lead: { label: "lead", ink: "green" },
  penalty: { label: " pay", ink: "yellow" },
  detonate: { label: "BOOM", ink: "red" },
} as const;

const suitInks = (card: Card): Ink[] => (/[DH]$/.test(card) ? ["red"] : []);

/** A card five columns wide, from two rows of three. */
function box(upper: string, lower: string, ...inks: Ink[]): string[] {
  const side = paint("│", ...inks);
  return [paint("╭───╮", ...inks), side + upper + side, side + lower + side, paint("╰───╯", ...inks)];
}

/** One card a rank. Those that can be laid are raised, over a word for what they would do. */
export function drawHand(view: View, playing: boolean, width: number): string[] {
  const cards = groupHand(view).map(({ rank, cards, explanation }) => {
    const effect = playing && explanation.legal ? EFFECTS[explanation.effect] : null;
    const faint: Ink[] = !effect && playing && view.legalMoves.length > 0 ? ["dim"] : [];
    const index = paint(rank.padEnd(3), ...(effect ? ["bold" as const] : faint));
    const corner =
      cards.length > 1
        ? paint(` ×${cards.length}`, ...faint)
        : paint(suitSign(cards[0]).padStart(3), ...suitInks(cards[0]), ...faint);
    return effect
      ? [...box(index, corner, effect.ink), paint(effect.label, effect.ink)]
      : ["", ...box(index, corner, "dim")];
  });
  return beside(cards, cards.length * 6 - 1 <= width ? 1 : 0);
}

/** The deck, and the pile with its last few cards showing. */
export function drawMiddle({ pile, deckCount }: View): string[] {
  const gap = ["┌ ─ ┐", "", "", "└ ─ ┘"].map((row) => paint(row, "dim"));
  const back = paint("░░░", "cyan");
  const tucked = pile
    .slice(-FUSE_LENGTH, -1)
    .map((card) => ["╭──", `│${rankOf(card)}`, `│${suitSign(card)}`, "╰──"].map((row) => paint(row, "dim")));
  const top = pile.at(-1);
  const face = top
    ? box(paint(rankOf(top).padEnd(3), "bold"), paint(suitSign(top).padStart(3), ...suitInks(top)))
    : gap;
  return beside(
    [
      [paint(`Deck ${deckCount}`.padEnd(7), "dim"), ...(deckCount > 0 ? box(back, back, "cyan") : gap)],
      [paint(`Pile ${pile.length}`, "dim"), ...beside([...tucked, face], 0)],
    ],
    1,
  );
}

/** It burns down as the pile grows. */
export function drawFuse({ pile }: View): string {
  const left = FUSE_LENGTH - pile.length;
  if (left <= 0) return paint("●* SEVENS ARE LIVE", "red", "bold");
  return `●${"~".repeat(left)}${paint("*", "yellow")} ${paint(`sevens live in ${left}`, "dim")}`;
}
