import { type Card, cardId, fullPack, isCard } from "./cards.ts";
import { quoted, SetupError } from "./errors.ts";
import { addCard, addToPile, emptyPosition, handAt, nextSeat, type Position } from "./position.ts";
import { secureSeed, seededDraw, shuffle } from "./random.ts";
import { isObject } from "./shape.ts";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const HAND_SIZE = 10;
export const HOUSE_RULES = Object.freeze(["jokers", "matching", "jumpIn"] as const);

export type HouseRule = (typeof HOUSE_RULES)[number];
export type Rules = { [Name in HouseRule]?: boolean };

/** The house rules that are switched on. */
export const rulesInForce = (rules: Rules): HouseRule[] => HOUSE_RULES.filter((name) => rules[name]);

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
    throw new SetupError("bad-players", `A game needs 2 to 4 players, not ${quoted(players)}.`);
  }
  if (dealer !== undefined && !isSeat(dealer, players)) {
    throw new SetupError("bad-dealer", `The dealer must be a seat from 0 to ${players - 1}, not ${quoted(dealer)}.`);
  }
  if (seed !== undefined && typeof seed !== "string") {
    throw new SetupError("bad-seed", `The seed must be a string, not ${quoted(seed)}.`);
  }
  const rules = checkRules(setup.rules ?? {});
  if (deck !== undefined) {
    if (seed !== undefined) throw new SetupError("deck-and-seed", "Give a deck or a seed, not both.");
    return { players, dealer: dealer ?? 0, rules, deck: checkDeck(deck, rules.jokers) };
  }
  // The lot is drawn after the shuffle, so that naming a dealer leaves the deck as it is.
  const draw = seededDraw(seed ?? secureSeed());
  const shuffled = shuffle(fullPack(rules.jokers), draw);
  return { players, dealer: dealer ?? draw(players), rules, deck: shuffled };
}

function checkRules(rules: Rules): Required<Rules> {
  if (!isObject(rules)) {
    throw new SetupError("bad-rule", `The rules must be an object such as { "jokers": true }, not ${quoted(rules)}.`);
  }
  for (const [name, value] of Object.entries(rules)) {
    if (!HOUSE_RULES.includes(name as HouseRule)) {
      throw new SetupError("bad-rule", `Unknown rule ${quoted(name)}: the house rules are ${HOUSE_RULES.join(", ")}.`);
    }
    if (value !== undefined && typeof value !== "boolean") {
      throw new SetupError("bad-rule", `The rule ${name} must be true or false, not ${quoted(value)}.`);
    }
  }
  return { jokers: rules.jokers ?? false, matching: rules.matching ?? false, jumpIn: rules.jumpIn ?? false };
}

function checkDeck(deck: readonly Card[], jokers: boolean): Card[] {
  const fail = (cause: string): never => {
    throw new SetupError("bad-deck", `The deck ${cause}.`);
  };
  if (!Array.isArray(deck)) fail("must be a list of cards");
  const missing = new Set(fullPack(jokers));
  for (const card of deck) {
    if (!isCard(card)) fail(`holds ${quoted(card)}, which is not a card`);
    if (!jokers && card.startsWith("X")) fail(`holds the joker ${card}, but the rule jokers is off`);
    if (!missing.delete(card)) fail(`holds ${card} twice`);
  }
  if (missing.size > 0) fail(`is missing ${[...missing].join(", ")}`);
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
