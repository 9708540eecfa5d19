import { type Card, cardId, fullPack, isCard } from "./cards.ts";
import { SetupError } from "./errors.ts";
import type { Fault } from "./faults.ts";
import { everyRule, HOUSE_RULES, type HouseRule, type Rules } from "./house-rules.ts";
import { addCard, addToPile, emptyPosition, handAt, nextSeat, type Position } from "./position.ts";
import { secureSeed, seededDraw, shuffle } from "./random.ts";
import { isObject } from "./shape.ts";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const HAND_SIZE = 10;

export interface Setup {
  players: number;
  dealer?: number;
  rules?: Rules;
  seed?: string;
  /** The whole pack, top card first. */
  deck?: readonly Card[];
}

/** A setup that has been checked, with nothing left to chance. */
export interface Deal {
  readonly players: number;
  readonly dealer: number;
  readonly rules: Readonly<Required<Rules>>;
  readonly deck: readonly Card[];
}

export const packSize = ({ jokers }: Rules): number => (jokers ? 54 : 52);

export const isInPack = ({ jokers }: Rules, card: Card): boolean => isCard(card) && (jokers || card[0] !== "X");

export const isSeat = (value: unknown, players: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < players;

export function makeDeal(setup: Setup): Deal {
  const { players, dealer, seed, deck } = setup ?? {};
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    throw new SetupError("bad-players", { kind: "player-count", given: players, min: MIN_PLAYERS, max: MAX_PLAYERS });
  }
  if (dealer !== undefined && !isSeat(dealer, players)) {
    throw new SetupError("bad-dealer", { kind: "dealer-not-seated", given: dealer, players });
  }
  if (seed !== undefined && typeof seed !== "string") {
    throw new SetupError("bad-seed", { kind: "seed-not-text", given: seed });
  }
  const rules = checkRules(setup.rules ?? {});
  if (deck !== undefined) {
    if (seed !== undefined) throw new SetupError("deck-and-seed", { kind: "deck-and-seed" });
    return { players, dealer: dealer ?? 0, rules, deck: checkDeck(deck, rules.jokers) };
  }
  // The lot is drawn after the shuffle, so that naming a dealer leaves the deck as it is.
  const draw = seededDraw(seed ?? secureSeed());
  const shuffled = shuffle(fullPack(rules.jokers), draw);
  return { players, dealer: dealer ?? draw(players), rules, deck: shuffled };
}

function checkRules(rules: Rules): Required<Rules> {
  if (!isObject(rules)) {
    throw new SetupError("bad-rule", { kind: "rules-not-object", given: rules });
  }
  for (const [name, value] of Object.entries(rules)) {
    if (!HOUSE_RULES.includes(name as HouseRule)) {
      throw new SetupError("bad-rule", { kind: "unknown-rule", given: name, known: HOUSE_RULES });
    }
    if (value !== undefined && typeof value !== "boolean") {
      throw new SetupError("bad-rule", { kind: "rule-not-boolean", rule: name, given: value });
    }
  }
  return everyRule((name) => rules[name] ?? false);
}

function checkDeck(deck: readonly Card[], jokers: boolean): Card[] {
  const fail = (fault: Fault): never => {
    throw new SetupError("bad-deck", fault);
  };
  if (!Array.isArray(deck)) fail({ kind: "deck-not-list" });
  const missing = new Set(fullPack(jokers));
  for (const card of deck) {
    if (!isCard(card)) fail({ kind: "deck-holds-non-card", given: card });
    if (!jokers && card.startsWith("X")) fail({ kind: "deck-holds-joker", card });
    if (!missing.delete(card)) fail({ kind: "deck-repeats-card", card });
  }
  if (missing.size > 0) fail({ kind: "deck-lacks-cards", cards: [...missing] });
  return [...deck];
}

export const firstStarter = (deal: Deal): Card => deal.deck[deal.players * HAND_SIZE];

export function openingPosition(deal: Deal): Position {
  const position = emptyPosition(deal.players, deal.rules);
  position.deck = deal.deck.map(cardId).reverse();
  position.deckCount = position.deck.length;
  position.turn = nextSeat(position, deal.dealer);
  for (let dealt = 0; dealt < deal.players * HAND_SIZE; dealt++) {
    addCard(position, handAt((position.turn + dealt) % deal.players), position.deck[--position.deckCount]);
  }
  addToPile(position, position.deck[--position.deckCount]);
  return position;
}
