// The inputs of the policy and value networks. Any change here needs `npm run train`.
import { SEVEN } from "../../rules/cards.ts";
import { higherRanks } from "../../rules/core.ts";
import { ALL_CARDS, CardSet, countUnseen, SEEN_CARDS, type Visibility } from "../../rules/counts.ts";
import { handAt, nextSeat, type Position } from "../../rules/position.ts";
import { LEARNED, STRANGER, STYLE_COUNT, type Styles } from "../belief/styles.ts";
import { encodeGroups, encodeHands, RANK_COUNT } from "./hand-features.ts";
import { encodeRace } from "./race-features.ts";
import { bucket, type SparseVector } from "./sparse-vector.ts";

const DECK_BUCKETS = [11, 10, 9, 8, 7, 6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 0];
const PILE_BUCKETS = [10, 9, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0];

const cards = new CardSet();

/** The whole table, every hand open, clockwise from the player on turn. */
export function encodeWorld(position: Position, styles: Styles, inputs: SparseVector): void {
  encodeTable(position, position.turn, ALL_CARDS, styles, inputs);
  // A seven that its rivals know of is played around.
  for (let gap = 0, seat = position.turn; gap < position.players; gap++, seat = nextSeat(position, seat)) {
    inputs.scalar(cards.loadUnseen(position, handAt(seat)).count(SEVEN));
  }
}

/** Only what one seat may know, clockwise from that seat. `others` is its `visibilityFor`. */
export function encodeInformationSet(
  position: Position,
  seat: number,
  others: Visibility,
  styles: Styles,
  inputs: SparseVector,
): void {
  const { players } = position;
  encodeTable(position, seat, others, styles, inputs);
  inputs.oneHot((position.turn - seat + players) % players, players);
  const guessing = others === SEEN_CARDS;
  const unknown = guessing ? cards.loadUnknown(position, seat) : cards.clear();
  encodeGroups(unknown, inputs);
  inputs.oneHot(guessing ? 1 + unknown.count(SEVEN) : 0, 6);
  const sevenShare = unknown.count(SEVEN) / Math.max(unknown.size(), 1);
  for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
    const unseen = guessing ? countUnseen(position, handAt(rival)) : 0;
    inputs.scalar(unseen / 4);
    inputs.scalar(unseen * sevenShare);
  }
}

function encodeTable(
  position: Position,
  first: number,
  others: Visibility,
  styles: Styles,
  inputs: SparseVector,
): void {
  const { pileCount, deckCount } = position;
  inputs.clear();
  inputs.oneHot(position.top + 1, RANK_COUNT + 1);
  inputs.oneHot(bucket(PILE_BUCKETS, pileCount), 11);
  inputs.scalar(pileCount / 8);
  encodeGroups(cards.loadPile(position), inputs);
  inputs.oneHot(bucket(DECK_BUCKETS, deckCount), 12);
  inputs.scalar(deckCount / 16);
  inputs.scalar(position.matching ? 1 : 0);
  inputs.scalar(position.jumpIn ? 1 : 0);
  const higher = higherRanks(position, first);
  inputs.oneHot(higher === 0 ? 1 : higher === 1 << SEVEN ? 2 : 0, 3);
  for (let rival = nextSeat(position, first); rival !== first; rival = nextSeat(position, rival)) {
    inputs.oneHot(styles[rival] === STRANGER ? LEARNED : styles[rival], STYLE_COUNT);
  }
  encodeRace(position, first, others, inputs);
  encodeHands(position, first, others, inputs);
}
