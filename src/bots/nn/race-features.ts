// The inputs that say how the race to go out stands. Any change here needs `npm run train`.
import { SEVEN } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { countKnown, SEEN_CARDS, type Visibility } from "../../rules/counts.ts";
import { cardsLeft, handCount, nextSeat, type Position, stockCount } from "../../rules/position.ts";
import { Showdown } from "./showdown.ts";
import { bucket, type SparseVector } from "./sparse-vector.ts";

// Small counts matter one by one, and large ones only roughly.
const CARD_BUCKETS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 11, 12, 12, 12, 12, 13];
const HAND_BUCKETS = [0, 1, 2, 3, 4, 5, 5, 6];
const MARGIN_BUCKETS = [6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0];

const showdown = new Showdown();
/** The seats in the order that they would go out. */
const places = new Int32Array(4);

/** Clockwise from `first`, with other seats' cards as far as `others` shows them. */
export function encodeRace(position: Position, first: number, others: Visibility, inputs: SparseVector): void {
  const { players } = position;
  const { times } = showdown.load(position, first, others);
  for (let seat = 0; seat < players; seat++) {
    let place = 0;
    for (let other = 0; other < players; other++) if (times[other] < times[seat]) place++;
    places[place] = seat;
  }
  encodePlaces(position, first, others, inputs);
  for (let gap = 0, seat = first; gap < players; gap++, seat = nextSeat(position, seat)) {
    encodeCounts(position, seat, inputs);
  }
  encodeShowdown(position, first, inputs);
}

/** Most sevens go to whoever leads at the time, so what counts is a seat's place, and how many sevens are to come. */
function encodePlaces(position: Position, first: number, others: Visibility, inputs: SparseVector): void {
  const { players } = position;
  const { times, sevens } = showdown;
  let toCome = others === SEEN_CARDS ? 4 - countKnown(position, first, SEVEN) : 0;
  let ownPlace = 0;
  for (let place = 0; place < players; place++) {
    const seat = places[place];
    if (seat === first) ownPlace = place;
    else toCome += sevens[seat];
    inputs.oneHot((seat < first ? seat - first + players : seat - first) * 3 + Math.min(sevens[seat], 2), players * 3);
    if (place > 0) inputs.oneHot(((times[seat] - times[places[0]]) / players) | 0, 9);
  }
  inputs.oneHot((ownPlace * 3 + Math.min(sevens[first], 2)) * 4 + Math.min(toCome, 3), players * 12);
  inputs.oneHot(bucket(CARD_BUCKETS, cardsLeft(position, places[0])), 14);
}

function encodeCounts(position: Position, seat: number, inputs: SparseVector): void {
  const { times } = showdown;
  const { players, pileCount } = position;
  const cards = cardsLeft(position, seat);
  const stock = stockCount(position, seat);
  inputs.oneHot(13 - bucket(CARD_BUCKETS, cards), 14);
  inputs.scalar(cards / 8);
  inputs.oneHot(stock === 0 ? 0 : bucket(HAND_BUCKETS, handCount(position, seat)), 7);
  inputs.scalar(stock / 8);
  const lead = Math.floor((times[places[places[0] === seat ? 1 : 0]] - times[seat]) / players);
  inputs.oneHot(lead + 5, 9);
  // Its lead once the pile has gone to its nearest rival, or to itself.
  inputs.oneHot(4 - ((lead + pileCount) >> 1), 8);
  inputs.oneHot(4 + ((lead - pileCount) >> 1), 8);
  // Whether it goes out before anybody can fire, or with room for just one shot.
  inputs.oneHot(FUSE_LENGTH + 3 - pileCount - times[seat], 4);
}

function encodeShowdown(position: Position, first: number, inputs: SparseVector): void {
  const { players, deckCount } = position;
  const { times, sevens } = showdown;
  const winner = showdown.finish(position);
  for (let gap = 0, seat = first; gap < players; gap++, seat = nextSeat(position, seat)) {
    const margin = bucket(MARGIN_BUCKETS, ((times[seat] - times[winner]) / players) | 0);
    const outcome = seat === winner ? 7 + Math.min(sevens[seat], 1) : margin;
    inputs.oneHot(deckCount > 0 ? outcome : 0, 9);
    inputs.oneHot(deckCount > 0 ? 0 : outcome, 9);
  }
}
