// The two levels that answer at once. The page loads these without the stronger bots.
import type { Move } from "../rules/moves.ts";
import { seededDraw } from "../rules/random.ts";
import { type View, visiblePosition } from "../rules/view.ts";
import { moveOfAction } from "./action.ts";
import { beginnerAction } from "./beginner.ts";
import type { Level } from "./bot.ts";
import { patientAction } from "./patient.ts";

export type SimpleLevel = "easy" | "medium";

export const isSimple = (level: Level): level is SimpleLevel => level === "easy" || level === "medium";

export function simpleMove(level: SimpleLevel, seed: string, view: View): Move | null {
  const { seat } = view;
  if (seat === null || view.legalMoves.length === 0) return null;
  const position = visiblePosition(view);
  const action =
    level === "medium"
      ? patientAction(position, seat)
      : beginnerAction(position, seat, seededDraw(`${seed}/${view.history.length}/${view.hand}`));
  return moveOfAction(position, seat, action);
}
