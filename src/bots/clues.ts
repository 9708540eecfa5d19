// What the reader network is told about a past move, and what it answers. Any change here needs `npm run train`.

import { makeAction } from "../rules/action.ts";
import { SEVEN } from "../rules/cards.ts";
import { legalRanks, needsTarget } from "../rules/core.ts";
import { COUNT, handAt, LOW, NONE, nextSeat, type Position } from "../rules/position.ts";
import { bitCount } from "./counting.ts";
import { band, RANK_COUNT } from "./features.ts";
import type { Signals } from "./network.ts";
import { leaderAgainst, patientAction } from "./patient.ts";
import type { Scene } from "./scenes.ts";
import { STYLE_COUNT, type Style } from "./styles.ts";

const FEW_CARDS = [0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 6];
const PILE_BANDS = [0, 0, 0, 0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4];

/** `position` is any table of the same size and rules. It is overwritten. */
export function describeScene(scene: Scene, position: Position, inputs: Signals): void {
  const { move, laid, top, pileCount, cards, held, unknown } = scene;
  const { seat, blast } = move;
  position.turn = move.jumped ? NONE : seat;
  position.top = top;
  position.pileCount = pileCount;
  position.heaps[handAt(seat) + LOW] = held;
  for (let each = 0; each < cards.length; each++) position.heaps[handAt(each) + COUNT] = cards[each];
  const aimed = blast && needsTarget(position, laid) ? blast.target : NONE;
  const leader = leaderAgainst(position, seat);
  const spurned = legalRanks(position, seat) & ~(1 << laid);
  const ordinary = spurned & ~(1 << SEVEN);
  const live = needsTarget(position, SEVEN);

  inputs.clear();
  inputs.oneOf(move.jumped ? 4 : aimed !== NONE ? 3 : blast ? 2 : move.effect === "penalty" ? 1 : 0, 5);
  inputs.oneOf(laid, RANK_COUNT);
  inputs.oneOf(top + 1, RANK_COUNT + 1);
  inputs.oneOf(band(PILE_BANDS, pileCount), 5);
  inputs.amount(scene.deckGone ? 1 : 0);
  inputs.amount(scene.wasUnseen ? 1 : 0);
  inputs.amount(position.matching ? 1 : 0);
  inputs.amount(position.jumpIn ? 1 : 0);
  inputs.oneOf(6 - band(FEW_CARDS, cards[seat]), 7);
  inputs.oneOf(6 - band(FEW_CARDS, cards[leader]), 7);
  inputs.oneOf(band(FEW_CARDS, unknown + 1), 7);
  inputs.oneOf(Math.sign(cards[seat] - cards[leader]) + 1, 3);
  inputs.amount((cards[seat] - cards[leader]) / 8);
  inputs.amount(aimed === leader ? 1 : 0);
  inputs.amount(aimed === nextSeat(position, seat) ? 1 : 0);
  // The moves that it is known to have had instead, and the ranks that it may have passed over.
  inputs.oneOf(bitCount(ordinary & ((1 << laid) - 1)), 4);
  inputs.oneOf(bitCount(ordinary >> laid), 4);
  inputs.oneOf(spurned === ordinary ? 0 : live ? 1 : laid > SEVEN ? 2 : 3, 4);
  inputs.amount(position.matching && top !== NONE ? (spurned >> top) & 1 : 0);
  inputs.oneOf(patientAction(position, seat) !== makeAction(laid, aimed) ? 2 : spurned !== 0 ? 1 : 0, 3);
  inputs.oneOf(blast ? 0 : laid - top, 7);
}

/** A move says something of five kinds of unseen card. */
const SIGNS = 5;
/** For each style, how well the move fits it; then, for each style, what it does to the odds of each kind of card. */
export const READER_OUTPUTS: number = STYLE_COUNT * (1 + SIGNS);

/** The rank laid, sevens, ranks passed over, ranks above both cards, and low ranks. The rest are NONE. */
function kindOf({ laid, top }: Scene, rank: number): number {
  if (rank === laid) return 0;
  if (rank === SEVEN) return 1;
  if (rank > top) return rank < laid ? 2 : 3;
  return rank < SEVEN ? 4 : NONE;
}

/** The output that bears on a rank in the hand of a mover with this style, or NONE. */
export function signOutput(scene: Scene, style: Style, rank: number): number {
  const kind = kindOf(scene, rank);
  return kind === NONE ? NONE : STYLE_COUNT + style * SIGNS + kind;
}
