// The gate from any value to a view. Views are plain data that a program may copy, store and change.
import { type Card, cardId, rankOfId } from "../cards.ts";
import { isInPack, isSeat, MAX_PLAYERS, MIN_PLAYERS, packSize } from "../deal.ts";
import { DetonatorError } from "../errors.ts";
import type { Fault } from "../faults.ts";
import { HOUSE_RULES } from "../house-rules.ts";
import { listMoves } from "../moves.ts";
import { isObject } from "../shape.ts";
import { type View, visiblePosition } from "../view.ts";

export const badView = (fault: Fault): DetonatorError => new DetonatorError("bad-view", fault);

/** Checks the table as it stands, but not the history. The hand and the legal moves are put back in order. */
export function checkView(view: View): View {
  if (!isObject(view) || !Array.isArray(view.seats)) {
    throw badView({
      kind: "not-a-view",
      given: view,
      looksLike: isObject(view) && "deal" in view ? "game" : undefined,
    });
  }
  const field = badField(view);
  if (field) throw badView({ kind: "view-field-wrong", field });
  if (!cardsAddUp(view)) throw badView({ kind: "view-not-one-pack" });
  if (!couldArise(view)) throw badView({ kind: "view-unreachable" });
  const legalMoves = view.seat === null ? [] : listMoves(visiblePosition(view), view.seat);
  return { ...view, hand: [...view.hand].sort((a, b) => place(a) - place(b)), legalMoves };
}

/** By rank, and then by suit. */
const place = (card: Card): number => rankOfId(cardId(card)) * 64 + cardId(card);

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

/** Unlike `every`, it does not pass over the holes in a list. */
const isListOf = <Item>(list: readonly Item[], test: (item: Item) => boolean): boolean =>
  Array.isArray(list) && list.findIndex((item) => !test(item)) === -1;

function badField(view: View): string | null {
  const { seats, known, rules } = view;
  const players = seats.length;
  if (players < MIN_PLAYERS || players > MAX_PLAYERS) return "seats";
  if (!isListOf(seats, (seat) => isCount(seat?.handCount) && isCount(seat.stockCount))) return "seats";
  if (!HOUSE_RULES.every((name) => typeof rules?.[name] === "boolean")) return "rules";
  const inPack = (card: Card): boolean => isInPack(rules, card);
  if (known?.length !== players) return "known";
  if (!isListOf(known, (each) => isListOf(each?.hand, inPack) && isListOf(each.stock, inPack))) return "known";
  if (!isCount(view.deckCount)) return "deckCount";
  if (!isSeat(view.dealer, players)) return "dealer";
  if (!inPack(view.starter)) return "starter";
  return (
    (["seat", "turn", "winner"] as const).find((name) => view[name] !== null && !isSeat(view[name], players)) ??
    (["hand", "pile", "removed"] as const).find((name) => !isListOf(view[name], inPack)) ??
    (["history", "legalMoves"] as const).find((name) => !Array.isArray(view[name])) ??
    null
  );
}

function cardsAddUp({ seat, hand, pile, removed, deckCount, seats, known, rules }: View): boolean {
  const placed = [...hand, ...pile, ...removed];
  let total = deckCount + pile.length + removed.length;
  for (const [each, { handCount, stockCount }] of seats.entries()) {
    const seen = known[each];
    if (seen.hand.length > handCount || seen.stock.length > stockCount) return false;
    if (each !== seat) placed.push(...seen.hand);
    else if (!seen.hand.every((card, at) => hand.includes(card) && seen.hand.indexOf(card) === at)) return false;
    placed.push(...seen.stock);
    total += handCount + stockCount;
  }
  const handIsWhole = hand.length === (seat === null ? 0 : seats[seat].handCount);
  return handIsWhole && total === packSize(rules) && new Set(placed).size === placed.length;
}

function couldArise({ turn, winner, seats, pile, deckCount }: View): boolean {
  if ((turn === null) === (winner === null)) return false;
  if (deckCount > 0 ? pile.length === 0 : seats.some(({ stockCount }) => stockCount > 0)) return false;
  return seats.every(({ handCount, stockCount }, seat) =>
    seat === winner ? handCount + stockCount === 0 : handCount > 0,
  );
}
