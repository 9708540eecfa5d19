// The deals and the opponents that training meets.
import { beginnerAction } from "../src/bots/beginner.ts";
import { listActions, type Policy } from "../src/bots/choices.ts";
import type { Dice } from "../src/bots/dice.ts";
import { patientAction } from "../src/bots/patient.ts";
import { fullPack } from "../src/rules/cards.ts";
import { openingPosition } from "../src/rules/deal.ts";
import type { Position } from "../src/rules/position.ts";
import { shuffle } from "../src/rules/random.ts";

/** Two games in three have the default rules. The rest draw each house rule by lot. */
export function trainingDeal(players: number, dice: Dice): Position {
  const house = dice.below(3) === 0;
  const lot = (): boolean => house && dice.below(2) === 0;
  const rules = { jokers: lot(), matching: lot(), jumpIn: lot() };
  const deck = shuffle(fullPack(rules.jokers), (bound) => dice.below(bound));
  return openingPosition({ players, dealer: 0, rules, deck });
}

export interface TrainingTable {
  /** Null where the network plays. */
  seats: (Policy | null)[];
  /** The seats that the networks are told play plainly, one bit a seat. */
  plain: number;
}

/**
 * One table in six sets the network alone against medium. At the others each seat has one chance in five
 * of a fixed opponent: easy, medium, or a medium that makes one move in four at random.
 */
export function trainingTable(players: number, dice: Dice): TrainingTable {
  const easy: Policy = (position, seat) => beginnerAction(position, seat, (bound) => dice.below(bound));
  const erratic: Policy = (position, seat) => {
    if (dice.below(4) > 0) return patientAction(position, seat);
    const actions = listActions(position, seat);
    return actions[dice.below(actions.length)];
  };
  const pool = [easy, patientAction, patientAction, erratic, erratic];
  const alone = dice.below(6) === 0 ? dice.below(players) : null;
  const seats = Array.from({ length: players }, (_, seat) => {
    if (alone !== null) return seat === alone ? null : patientAction;
    return dice.below(5) === 0 ? pool[dice.below(pool.length)] : null;
  });
  // In real games a habit sometimes goes unnoticed.
  const plain = seats.reduce(
    (bits, bot, seat) => (bot === patientAction && dice.below(8) > 0 ? bits | (1 << seat) : bits),
    0,
  );
  return { seats, plain };
}
