// A world is a position with every card placed, dealt to fit a view.
// Bots search only in worlds, so they cannot cheat even by accident.
import { type CardId, cardId, fullPack, rankOfId } from "../../rules/cards.ts";
import {
  clonePosition,
  copyPosition,
  handAt,
  handRanks,
  holds,
  isSeen,
  NONE,
  type Position,
  placeCard,
  stockAt,
  type Zone,
} from "../../rules/position.ts";
import { type View, visiblePosition } from "../../rules/view.ts";
import type { Rng } from "../rng.ts";
import { type Cohort, newCohort } from "./constraints.ts";

/** The place of one unseen card: a hand or stock, or NONE for the deck. */
interface Slot {
  at: Zone;
  odds: number[];
}

const PACK = fullPack(true).map(cardId);
const WARM_UP_SHUFFLES = 4;
/** Uneven odds refuse most swaps, so a card would stay put for world after world. The fewer the cards, the more rounds. */
const SWAPS_A_WORLD = 120;

export class Determinizer {
  /** The position without its unseen cards. */
  readonly visible: Position;
  private readonly slots: Slot[] = [];
  /** The unseen cards, one for each slot. */
  private readonly cards: CardId[] = [];
  private readonly world: Position;
  private readonly rng: Rng;
  private readonly shuffles: number;

  /** Without `hands`, which a `Belief` has, every unseen card is as likely in one place as in another. */
  constructor(view: View, rng: Rng, hands?: Cohort[][]) {
    this.rng = rng;
    this.visible = visiblePosition(view);
    this.world = clonePosition(this.visible);
    const place = (at: Zone, { count, odds }: Cohort): void => {
      for (let card = 0; card < count; card++) this.slots.push({ at, odds });
    };
    // The deck comes first, so that `cards` can serve as a world's deck.
    place(NONE, newCohort(view.deckCount));
    for (const [seat, { handCount, stockCount }] of view.seats.entries()) {
      const { hand, stock } = view.known[seat];
      place(stockAt(seat), newCohort(stockCount - stock.length));
      if (seat === view.seat) continue;
      for (const cohort of hands?.[seat] ?? [newCohort(handCount - hand.length)]) place(handAt(seat), cohort);
    }
    this.fillSlots(unseenCards(view, this.visible));
    this.shuffles = hands && !this.certain ? Math.ceil(SWAPS_A_WORLD / (this.slots.length + 1)) : 1;
    for (let round = 0; round < WARM_UP_SHUFFLES * this.shuffles; round++) this.shuffle();
  }

  /** The next world. It is overwritten by the one after. */
  sample(): Position {
    const { world, slots, cards } = this;
    for (let round = 0; round < this.shuffles; round++) this.shuffle();
    copyPosition(this.visible, world);
    world.deck = cards;
    for (let slot = world.deckCount; slot < slots.length; slot++) {
      placeCard(world, slots[slot].at, cards[slot]);
    }
    return world;
  }

  /** Every rank that may be in a seat's hand, one bit a rank. */
  possibleRanks(seat: number): number {
    let ranks = handRanks(this.visible, seat);
    for (const { at, odds } of this.slots) {
      if (at === handAt(seat))
        for (const card of this.cards) if (odds[rankOfId(card)] > 0) ranks |= 1 << rankOfId(card);
    }
    return ranks;
  }

  /** Whether there is only one world: the deck is gone, and one hand has every unseen card. */
  get certain(): boolean {
    return this.slots.every(({ at }) => at !== NONE && at === this.slots[0].at);
  }

  /** Filling the slots with the lowest ceiling first, each with the lowest card that fits, never gets stuck. */
  private fillSlots(unseen: CardId[]): void {
    const ceilings = this.slots.map(({ odds }) => odds.findLastIndex((chance) => chance > 0));
    const order = [...ceilings.keys()].sort((a, b) => ceilings[a] - ceilings[b]);
    for (const _ of order) this.cards.push(NONE);
    for (const slot of order) {
      const fit = unseen.findIndex((card) => this.slots[slot].odds[rankOfId(card)] > 0);
      this.cards[slot] = unseen.splice(fit, 1)[0];
    }
  }

  /** Fisher–Yates in which a swap is taken as often as the odds favour it (the Metropolis rule). */
  private shuffle(): void {
    const { slots, cards, rng } = this;
    for (let last = slots.length - 1; last > 0; last--) {
      const other = rng.below(last + 1);
      const here = slots[last].odds;
      const there = slots[other].odds;
      const card = cards[last];
      const otherCard = cards[other];
      const stay = here[rankOfId(card)] * there[rankOfId(otherCard)];
      const swap = here[rankOfId(otherCard)] * there[rankOfId(card)];
      if (swap >= stay || swap > stay * rng.fraction()) {
        cards[last] = otherCard;
        cards[other] = card;
      }
    }
  }
}

/** Lowest rank first. */
function unseenCards(view: View, visible: Position): CardId[] {
  const pack = PACK.slice(0, view.rules.jokers ? 54 : 52);
  return pack.filter((card) => !isSeen(visible, card) && !(view.seat !== null && holds(visible, view.seat, card)));
}
