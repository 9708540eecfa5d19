// Detonator under its default rules, written for boardgame.io as its tutorial would have it.
// It shares no code with src/rules, so that each checks the other.
import type { Game } from "boardgame.io";
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

export interface PeerTable {
  dealer: number;
  /** Top card last. */
  deck: string[];
  pile: string[];
  removed: string[];
  hands: string[][];
  stocks: string[][];
}

/** Optional `setupData`. The deck is the whole pack, top card first. */
export interface PeerSetup {
  deck: readonly string[];
  dealer: number;
}

/** The one move, `lay(card, target?)`, in the shape that `ai.enumerate` returns. */
export interface PeerMove {
  move: "lay";
  args: [card: string, target?: number];
}

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const VALUES = new Map(RANKS.flatMap((rank, index) => [..."CDHS"].map((suit) => [rank + suit, index + 2])));

const value = (card: string | undefined): number => VALUES.get(card as string) ?? 0;
const isLiveSeven = (G: PeerTable, card: string): boolean => value(card) === 7 && G.pile.length >= 5;

function playableCards(G: PeerTable, seat: number): string[] {
  const hand = [...G.hands[seat]];
  const top = value(G.pile.at(-1));
  const canBeat = hand.some((card) => value(card) > top);
  const lowest = Math.min(...hand.map(value));
  return hand.filter((card) => (canBeat ? value(card) > top : value(card) === lowest) || isLiveSeven(G, card));
}

export function peerMoves(G: PeerTable, seat: number): PeerMove[] {
  const rivals = [...G.hands.keys()].filter((each) => each !== seat);
  return playableCards(G, seat).flatMap((card): PeerMove[] =>
    isLiveSeven(G, card)
      ? rivals.map((target) => ({ move: "lay", args: [card, target] }))
      : [{ move: "lay", args: [card] }],
  );
}

function lay(G: PeerTable, seat: number, card: string, target?: number): typeof INVALID_MOVE | undefined {
  if (!playableCards(G, seat).includes(card)) return INVALID_MOVE;
  const aimed = target !== undefined && target !== seat && target in G.hands;
  if (isLiveSeven(G, card) ? !aimed : target !== undefined) return INVALID_MOVE;

  G.hands[seat].splice(G.hands[seat].indexOf(card), 1);
  if (target === undefined) {
    if (value(card) <= value(G.pile.at(-1))) G.stocks[seat].push(...G.deck.splice(-1));
    G.pile.push(card);
  } else {
    G.stocks[target].push(...G.pile);
    (G.deck.length > 0 ? G.stocks[target] : G.removed).push(card);
    G.pile = G.deck.splice(-1);
  }
  G.stocks.forEach((stock, each) => {
    if (stock.length > 0 && (G.deck.length === 0 || G.hands[each].length === 0)) G.hands[each].push(...stock.splice(0));
  });
}

const hidden = (cards: string[]): string[] => cards.map(() => "?");

export const Detonator: Game<PeerTable, Record<string, unknown>, PeerSetup> = {
  name: "detonator",
  minPlayers: 2,
  maxPlayers: 4,
  disableUndo: true,

  setup({ ctx: { numPlayers }, random }, setup) {
    const deck = setup ? setup.deck.toReversed() : random.Shuffle([...VALUES.keys()]);
    const dealer = setup ? setup.dealer : random.Die(numPlayers) - 1;
    const hands = Array.from({ length: numPlayers }, (): string[] => []);
    for (let dealt = 1; dealt <= numPlayers * 10; dealt++)
      hands[(dealer + dealt) % numPlayers].push(...deck.splice(-1));
    return { dealer, pile: deck.splice(-1), deck, removed: [], hands, stocks: hands.map(() => []) };
  },

  moves: {
    // Not run ahead on a client, whose view lacks the deck.
    lay: {
      client: false,
      move: ({ G, playerID }, card, target) => lay(G, Number(playerID), card, target ?? undefined),
    },
  },

  turn: {
    minMoves: 1,
    maxMoves: 1,
    order: {
      first: ({ G, ctx }) => (G.dealer + 1) % ctx.numPlayers,
      next: ({ ctx }) => (ctx.playOrderPos + 1) % ctx.numPlayers,
    },
  },

  endIf({ G }) {
    const winner = G.hands.findIndex((hand) => hand.length === 0);
    return winner === -1 ? undefined : { winner: String(winner) };
  },

  playerView: ({ G, playerID }) => ({
    ...G,
    deck: hidden(G.deck),
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hidden(hand))),
    stocks: G.stocks.map(hidden),
  }),

  ai: { enumerate: (G, ctx) => peerMoves(G, Number(ctx.currentPlayer)) },
};
