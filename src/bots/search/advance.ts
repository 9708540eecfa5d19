// Plays a position on, asking the seats in the order that a table does.
import { type Action, stepAction } from "../../rules/action.ts";
import { legalRanks } from "../../rules/core.ts";
import { NONE, nextSeat, type Position } from "../../rules/position.ts";

/** A way to play any seat of a position. It is asked only when the seat has a legal move. */
export type ChooseAction = (position: Position, seat: number) => Action;

/** Makes the next move of a game in place. Seats after `asked` may jump in first, in the order of `askingOrder`. */
export function advance(position: Position, choose: ChooseAction, asked: number = position.turn): void {
  const { turn } = position;
  if (position.jumpIn) {
    for (let seat = nextSeat(position, asked); seat !== turn; seat = nextSeat(position, seat)) {
      const action = legalRanks(position, seat) === 0 ? NONE : choose(position, seat);
      if (action === NONE) continue;
      stepAction(position, seat, action);
      return;
    }
  }
  stepAction(position, turn, choose(position, turn));
}

/** Makes a seat's move. If it lets a chance to jump in go by, the move is the next that `choose` makes. */
export function tryAction(position: Position, seat: number, action: Action, choose: ChooseAction): void {
  if (action === NONE) advance(position, choose, seat);
  else stepAction(position, seat, action);
}
