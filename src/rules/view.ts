// What one seat may know of a game. Everyone can follow a card that has been face up, so a view shows exactly those of
// each rival's cards.
import { type Card, cardId, cardsIn } from "./cards.ts";
import { firstStarter, isSeat } from "./deal.ts";
import { DetonatorError } from "./errors.ts";
import { type Game, legalMoves, turnOf, winnerOf } from "./game.ts";
import { faceUpCards, historyOf, type PublicMove } from "./history.ts";
import type { Rules } from "./house-rules.ts";
import type { Move } from "./moves.ts";
import {
  addCard,
  addToPile,
  COUNT,
  emptyPosition,
  HIGH,
  handAt,
  handCount,
  LOW,
  NONE,
  type Position,
  stockAt,
  stockCount,
} from "./position.ts";

export interface Holding {
  hand: Card[];
  stock: Card[];
}

/** Plain JSON that holds only what one seat may know, and all of it. */
export interface View {
  /** Null for a spectator. */
  seat: number | null;
  /** Null once someone has won. */
  turn: number | null;
  winner: number | null;
  /** Lowest rank first. */
  hand: Card[];
  /** Bottom card first. */
  pile: Card[];
  deckCount: number;
  /** Cards that left the game under R9. */
  removed: Card[];
  seats: { handCount: number; stockCount: number }[];
  legalMoves: Move[];
  rules: Required<Rules>;
  dealer: number;
  /** The card that began the first pile. */
  starter: Card;
  history: PublicMove[];
  /** For each seat, the cards that everyone saw go to it and that it has not laid since. */
  known: Holding[];
}

/** Refuses anything but a seat of the game, or null for a spectator. */
export function checkViewer({ deal }: Game, seat: number | null): void {
  if (seat !== null && !isSeat(seat, deal.players)) {
    throw new DetonatorError("no-such-seat", { kind: "viewer-not-seated", given: seat, players: deal.players });
  }
}

export function viewFor(game: Game, seat: number | null): View {
  const { deal, position } = game;
  checkViewer(game, seat);
  const starter = firstStarter(deal);
  const history = historyOf(game);
  const { pile, removed } = faceUpCards(starter, history);
  const known = holdings(position, position.seenLow, position.seenHigh);
  return {
    seat,
    turn: turnOf(game),
    winner: winnerOf(game),
    hand: seat === null ? [] : cardsAt(position, handAt(seat), -1, -1),
    pile,
    deckCount: position.deckCount,
    removed,
    seats: known.map((_, each) => ({ handCount: handCount(position, each), stockCount: stockCount(position, each) })),
    legalMoves: seat === null ? [] : legalMoves(game, seat),
    rules: { ...deal.rules },
    dealer: deal.dealer,
    starter,
    history,
    known,
  };
}

/** Every hand and stock face up, for looking back at a game that is over. */
export const openHands = (game: Game): Holding[] => holdings(game.position, -1, -1);

const cardsAt = ({ heaps }: Position, at: number, low: number, high: number): Card[] =>
  cardsIn(heaps[at + LOW] & low, heaps[at + HIGH] & high);

/** Each seat's cards, as far as they are in the set `low`, `high`. */
function holdings(position: Position, low: number, high: number): Holding[] {
  const all: Holding[] = [];
  for (let seat = 0; seat < position.players; seat++) {
    all.push({ hand: cardsAt(position, handAt(seat), low, high), stock: cardsAt(position, stockAt(seat), low, high) });
  }
  return all;
}

/**
 * The position as far as a view shows it: every count is right, but the deck is not there and
 * each hand and stock holds only the cards that the viewer can place.
 */
export function visiblePosition(view: View): Position {
  const position = emptyPosition(view.seats.length, view.rules);
  // Passing the public cards over the pile is what marks them as seen.
  for (const card of view.removed) addToPile(position, cardId(card));
  for (const [seat, { hand, stock }] of view.known.entries()) {
    for (const card of [...hand, ...stock]) addToPile(position, cardId(card));
    for (const card of seat === view.seat ? view.hand : hand) addCard(position, handAt(seat), cardId(card));
    for (const card of stock) addCard(position, stockAt(seat), cardId(card));
    position.heaps[handAt(seat) + COUNT] = view.seats[seat].handCount;
    position.heaps[stockAt(seat) + COUNT] = view.seats[seat].stockCount;
  }
  position.pileLow = position.pileHigh = position.pileCount = 0;
  position.top = NONE;
  for (const card of view.pile) addToPile(position, cardId(card));
  position.deckCount = view.deckCount;
  position.turn = view.turn ?? NONE;
  position.winner = view.winner ?? NONE;
  return position;
}
