// Every puzzle's proof, checked by a plain search on the plain model of the rules.

import { describe, expect, test } from "vitest";
import { advance, refute, solutionOf, solverMoves, startAttempt, stillWins } from "../src/puzzles/attempt.ts";
import { loadPuzzles } from "../src/puzzles/index.ts";
import { Model } from "./model.ts";
import { everyNth, LONG } from "./sizes.ts";

const puzzles = await loadPuzzles();

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const rank = (card) => RANKS.indexOf(card.slice(0, -1));
const nameOf = ({ card, target }) => `${card.slice(0, -1)}>${target}`;
const namesOf = (moves) => moves.map(nameOf).sort();
const distinct = (moves) => [...new Map(moves.map((move) => [nameOf(move), move])).values()];
const countOf = (model, seat) => model.hands[seat].length + model.stocks[seat].length;

function modelOf({ players, dealer, rules, deck, moves }) {
  const model = new Model({ players: players.length, dealer, rules, deck });
  for (const move of moves) {
    if (!model.legalMoves(move.seat).some(({ card, target }) => card === move.card && target === move.target)) {
      throw new Error(`${JSON.stringify(move)} is not legal.`);
    }
    model.play(move);
  }
  return model;
}

function after(model, move) {
  const next = Object.assign(Object.create(Model.prototype), model);
  next.hands = model.hands.map((hand) => [...hand]);
  next.stocks = model.stocks.map((stock) => [...stock]);
  next.deck = [...model.deck];
  next.pile = [...model.pile];
  next.seen = new Set();
  next.removed = [];
  next.history = [];
  next.play(move);
  return next;
}

function wins(model, seat, left) {
  if (model.winner !== null) return model.winner === seat;
  if (countOf(model, seat) > left) return false;
  const moves = distinct(model.legalMoves(model.turn)).sort((a, b) => rank(b.card) - rank(a.card));
  if (model.turn === seat) return moves.some((move) => wins(after(model, move), seat, left - 1));
  return moves.every((move) => wins(after(model, move), seat, left));
}

const winningMoves = (model, left) =>
  distinct(model.legalMoves(model.turn)).filter((move) => wins(after(model, move), model.turn, left - 1));

describe.each([1, 2, 3, 4, 5])("difficulty %i", LONG, (difficulty) => {
  const some = everyNth(
    5,
    puzzles.filter((puzzle) => puzzle.difficulty === difficulty),
  );

  test("each lists every move that wins in N, and none wins sooner", () => {
    for (const { id, record, moves, winning } of some) {
      const model = modelOf(record);
      expect(namesOf(winningMoves(model, moves)), id).toEqual(namesOf(winning));
      expect(model.legalMoves(model.turn), id).toEqual(expect.arrayContaining(winning));
      expect(wins(model, model.turn, moves - 1), id).toBe(false);
    }
  });

  test("the answer stands when the cards that are not shown come in another order", () => {
    const orders = [(card) => rank(card), (card) => -rank(card), (card) => Math.abs(rank(card) - rank("7C"))];
    for (const [index, { id, record, moves, winning, deckShown }] of some.entries()) {
      const model = modelOf(record);
      const order = orders[index % orders.length];
      model.deck.push(...model.deck.splice(deckShown).sort((a, b) => order(a) - order(b)));
      expect(namesOf(winningMoves(model, moves)), id).toEqual(namesOf(winning));
    }
  });

  test("along the solution, every move is judged as the model judges it, and each refutation is true", () => {
    for (const puzzle of some.filter((_, index) => index % 4 === 0)) {
      let attempt = startAttempt(puzzle);
      let model = modelOf(puzzle.record);
      const { seat } = attempt;
      for (const next of solutionOf(attempt)) {
        for (const move of distinct(solverMoves(attempt))) {
          const right = wins(after(model, move), seat, attempt.movesLeft - 1);
          const refutation = refute(attempt, move);
          expect([stillWins(attempt, move), refutation === null], puzzle.id).toEqual([right, right]);
          if (refutation) expectTrue(refutation, model, attempt, puzzle.id);
        }
        attempt = advance(attempt, next);
        model = after(model, next);
      }
      expect([model.winner, attempt.movesLeft], puzzle.id).toEqual([seat, 0]);
    }
  });
});

function expectTrue({ line, setback, cardsLeft, movesLeft }, start, attempt, id) {
  const { seat } = attempt;
  const before = line.slice(0, -1).reduce(after, start);
  const end = after(before, line.at(-1));
  const [last] = end.history;
  expect(cardsLeft, id).toBe(countOf(end, seat));
  expect(movesLeft, id).toBe(attempt.movesLeft - line.filter((move) => move.seat === seat).length);
  if (end.winner !== null) {
    expect(setback, id).toEqual({ kind: "rival-out", seat: end.winner });
    expect(end.winner, id).not.toBe(seat);
    return;
  }
  expect(cardsLeft, id).toBeGreaterThan(movesLeft);
  if (last.blast) {
    expect(last.blast.target, id).toBe(seat);
    expect(setback, id).toEqual({ kind: "blasted", seat: last.seat, count: last.blast.count });
  } else {
    expect(last, id).toMatchObject({ seat, effect: "penalty", drew: true });
    expect(setback, id).toEqual({ kind: "penalty", top: before.pile.at(-1), card: last.card });
  }
}
