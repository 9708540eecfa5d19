// The rules again, as plainly as they can be put, with lists of cards and no code from src.
// The tests hold the fast implementation to this one.
const ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const value = (card) => (card === undefined ? 0 : card[0] === "X" ? 15 : ORDER.indexOf(card.slice(0, -1)) + 2);

export class Model {
  constructor({ players, dealer, rules, deck }) {
    this.rules = rules;
    this.seats = [...Array(players).keys()];
    this.deck = [...deck];
    this.hands = this.seats.map(() => []);
    this.stocks = this.seats.map(() => []);
    for (let dealt = 1; dealt <= players * 10; dealt++) this.hands[(dealer + dealt) % players].push(this.deck.shift());
    this.pile = [this.deck.shift()];
    this.seen = new Set(this.pile);
    this.removed = [];
    this.history = [];
    this.turn = (dealer + 1) % players;
    this.winner = null;
  }

  legalMoves(seat) {
    if (this.winner !== null) return [];
    const hand = this.hands[seat];
    const top = value(this.pile.at(-1));
    const canBeat = hand.some((card) => value(card) > top);
    return hand.flatMap((card) => {
      if (value(card) === 7 && this.pile.length >= 5 && (seat === this.turn || this.rules.jumpIn)) {
        return this.seats.filter((target) => target !== seat).map((target) => ({ seat, card, target }));
      }
      const usual = canBeat ? value(card) > top : value(card) === Math.min(...hand.map(value));
      return seat === this.turn && (usual || (this.rules.matching && value(card) === top)) ? [{ seat, card }] : [];
    });
  }

  play({ seat, card, target }) {
    const top = value(this.pile.at(-1));
    const hadDeck = this.deck.length > 0;
    const entry = { seat, card, effect: top === 0 ? "lead" : "beat", ...(seat !== this.turn && { jumped: true }) };
    this.hands[seat] = this.hands[seat].filter((held) => held !== card);
    this.pile.push(card);
    this.seen.add(card);

    if (target !== undefined || (this.rules.matching && value(card) === top)) {
      if (!hadDeck) this.removed.push(this.pile.pop());
      entry.effect = "detonate";
      entry.blast = {
        target: target ?? this.seats.at(seat - 1),
        count: this.pile.length,
        starter: this.deck[0] ?? null,
      };
      this.stocks[entry.blast.target].push(...this.pile);
      this.pile = this.deck.splice(0, 1);
      if (hadDeck) this.seen.add(this.pile[0]);
    } else if (value(card) <= top) {
      entry.effect = "penalty";
      if (hadDeck) entry.drew = true;
      this.stocks[seat].push(...this.deck.splice(0, 1));
    }

    if (hadDeck && this.deck.length === 0) entry.emptiedDeck = true;
    for (const each of this.seats) {
      if (this.stocks[each].length === 0 || (this.deck.length > 0 && this.hands[each].length > 0)) continue;
      entry.tookUp = [...(entry.tookUp ?? []), { seat: each, count: this.stocks[each].length }];
      this.hands[each].push(...this.stocks[each].splice(0));
    }
    if (this.hands[seat].length === 0) this.winner = seat;
    this.turn = this.winner === null ? (seat + 1) % this.seats.length : null;
    this.history.push(entry);
  }
}
