// Made-up positions for the tests of bots and the coach.
import { createGame, play } from "../src/index.ts";
import { cardId, fullPack } from "../src/rules/cards.ts";
import { timeline } from "../src/rules/game.ts";
import { addCard, addToPile, emptyPosition, handAt, markSeen } from "../src/rules/position.ts";
import { viewFor } from "../src/rules/view.ts";

/** A game with the deck gone, every card public, and seat 0 on turn. Cards that are not named are out of play. */
function tableOf({ hands, pile, rules = {} }) {
  const game = createGame({ players: hands.length, rules, seed: "" });
  const position = emptyPosition(hands.length, game.deal.rules);
  for (const card of pile.split(" ")) addToPile(position, cardId(card));
  for (const [seat, hand] of hands.entries()) {
    for (const card of hand.split(" ")) addCard(position, handAt(seat), cardId(card));
  }
  for (const card of fullPack(true)) markSeen(position, cardId(card));
  position.turn = 0;
  return { ...game, position };
}

/**
 * What `viewFor` gives for a game from `tableOf`, with the face-up cards that its history would have left.
 * It has no history, so it is for the functions inside the gate.
 */
export function viewOfTable(table, seat = 0) {
  const placed = [...table.hands, table.pile].flatMap((cards) => cards.split(" "));
  const removed = fullPack(false).filter((card) => !placed.includes(card));
  return { ...viewFor(tableOf(table), seat), pile: table.pile.split(" "), removed };
}

/** The same moves on a deal in which a card in a rival's hand and one in the deck, both unseen, have changed places. */
export function withUnseenCardsSwapped(game, seat) {
  const moves = timeline(game).flatMap(({ lastMove }) => lastMove ?? []);
  const view = JSON.stringify(viewFor(game, seat));
  const rival = (seat + 1) % game.deal.players;
  for (const held of viewFor(game, rival).hand) {
    for (let bottom = 1; bottom <= game.position.deckCount; bottom++) {
      const buried = game.deal.deck.at(-bottom);
      if (held[0] === buried[0]) continue;
      const deck = game.deal.deck.map((card) => (card === held ? buried : card === buried ? held : card));
      try {
        const twin = moves.reduce(play, createGame({ ...game.deal, deck }));
        if (JSON.stringify(viewFor(twin, seat)) === view) return twin;
      } catch {
        // The swap made an earlier move illegal, so try another.
      }
    }
  }
  throw new Error("No two unseen cards can be swapped.");
}
