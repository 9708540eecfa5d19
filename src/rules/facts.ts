// Every fact that a screen shows of a view, so that no screen works out a rule and all of them agree.
import { type Card, type Rank, rankOf, SUITS } from "./cards.ts";
import { type Effect, FUSE_LENGTH } from "./core.ts";
import { groupHand } from "./explain.ts";
import type { IllegalMoveCode } from "./faults.ts";
import type { PublicMove } from "./history.ts";
import type { Move } from "./moves.ts";
import type { Holding, View } from "./view.ts";

/** With this many cards or fewer, a player is about to go out. */
const NEARLY_OUT = 2;

/** Null on an empty pile. */
export const topCard = ({ pile }: View): Card | null => pile.at(-1) ?? null;

export interface Fuse {
  /** Sevens are `live` once it has burnt down. It is `spent` when all four have left the game, whatever the pile. */
  state: "burning" | "live" | "spent";
  /** How many more cards the pile needs. 0 unless it is burning. */
  left: number;
}

export function fuseOf({ pile, removed }: View): Fuse {
  if (SUITS.every((suit) => removed.includes(`7${suit}`))) return { state: "spent", left: 0 };
  return pile.length < FUSE_LENGTH ? { state: "burning", left: FUSE_LENGTH - pile.length } : { state: "live", left: 0 };
}

/** In hand and stock together. */
export const cardsLeft = ({ seats }: View, seat: number): number => seats[seat].handCount + seats[seat].stockCount;

export const isNearlyOut = (view: View, seat: number): boolean =>
  view.winner === null && cardsLeft(view, seat) <= NEARLY_OUT;

/** For each seat, the cards that the viewer can place: the known ones, and all of their own hand. */
export const holdingsSeen = ({ seat, hand, known }: View): Holding[] =>
  known.map((holding, each) => (each === seat ? { ...holding, hand } : holding));

/** Every seat in the order of play, beginning with `first`. */
export const seatsFrom = (first: number, players: number): number[] =>
  Array.from({ length: players }, (_, gap) => (first + gap) % players);

/** The latest detonation, until play has been round the table once. */
export const recentBlast = ({ history, seats }: View): PublicMove["blast"] =>
  history.slice(-seats.length).findLast((move) => move.blast)?.blast;

/** With no deck a pile goes straight to its target's hand, and saying so again would only be noise. */
export const noteworthyTakeUps = ({ blast, tookUp = [] }: PublicMove): NonNullable<PublicMove["tookUp"]> =>
  blast && !blast.starter ? [] : tookUp;

/** Whether a seat's legal moves leave it no choice that matters. Suits never do. */
export const isForced = (moves: readonly Move[]): boolean =>
  new Set(moves.map(({ card, target }) => `${rankOf(card)}>${target}`)).size === 1;

/** The viewer's only move, if they are on turn. Jumping in is always a choice. */
export const forcedMove = ({ seat, turn, legalMoves }: View): Move | null =>
  seat === turn && isForced(legalMoves) ? legalMoves[0] : null;

/** The ranks that the viewer may lay, lowest first, by what they would do. */
export function ranksByEffect(view: View): Record<Effect, Rank[]> {
  const ranks: Record<Effect, Rank[]> = { lead: [], beat: [], penalty: [], detonate: [] };
  for (const { rank, explanation } of groupHand(view)) if (explanation.legal) ranks[explanation.effect].push(rank);
  return ranks;
}

/** What is asked of the viewer. Whoever can lead or beat may be able to detonate as well. */
export type TurnKind =
  "over" | "wait" | "may-jump-in" | "lead" | "beat" | "penalty" | "penalty-or-detonate" | "detonate";

export function turnKind(view: View): TurnKind {
  if (view.turn === null) return "over";
  if (view.turn !== view.seat) return view.legalMoves.length > 0 ? "may-jump-in" : "wait";
  const { lead, beat, penalty, detonate } = ranksByEffect(view);
  if (lead.length > 0) return "lead";
  if (beat.length > 0) return "beat";
  if (penalty.length === 0) return "detonate";
  return detonate.length > 0 ? "penalty-or-detonate" : "penalty";
}

export interface Refusal {
  code: IllegalMoveCode;
  /** It is a seven, and would be allowed on a longer pile. */
  earlySeven: boolean;
}

/** Why the viewer may not lay a rank, or null if they may. */
export function refusalOf(view: View, rank: Rank): Refusal | null {
  const explanation = groupHand(view).find((group) => group.rank === rank)?.explanation;
  if (explanation?.legal) return null;
  const code = explanation?.code ?? "not-in-hand";
  return { code, earlySeven: rank === "7" && (code === "must-beat" || code === "must-lay-lowest") };
}
