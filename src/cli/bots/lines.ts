// The two lines of the protocol: a question to a program, and its answer.
import type { PublicMove } from "../../rules/history.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { Problem } from "./problem.ts";

export interface BotQuestion {
  seed: string;
  view: View;
}

const sameMove = (one: PublicMove, other: PublicMove | undefined): boolean =>
  one.card === other?.card && one.seat === other.seat && one.blast?.target === other.blast?.target;

const END = Buffer.from("]}}\n");

/** Writes questions as JSON. Most of each is the history, so the part that the last one had is not written again. */
export class QuestionWriter {
  #seed = "";
  #history: readonly PublicMove[] = [];
  #historyBytes: Buffer = Buffer.alloc(0);

  line({ seed, view: { history, ...rest } }: BotQuestion): Buffer {
    const goesOn = seed === this.#seed && this.#history.every((move, index) => sameMove(move, history[index]));
    const kept = goesOn ? this.#history.length : 0;
    const added = JSON.stringify(history.slice(kept)).slice(1, -1);
    const head = Buffer.from(`${JSON.stringify({ seed, view: rest }).slice(0, -2)},"history":[`);
    const earlier = kept > 0 ? [this.#historyBytes] : [];
    const line = Buffer.concat([head, ...earlier, Buffer.from(kept > 0 && added ? `,${added}` : added), END]);
    this.#seed = seed;
    this.#history = history;
    this.#historyBytes = line.subarray(head.length, -END.length);
    return line;
  }
}

const SHOWN_CHARACTERS = 200;

export const excerpt = (line: string): string =>
  line.length > SHOWN_CHARACTERS ? `${line.slice(0, SHOWN_CHARACTERS)}...` : line;

/** Forgives the letter case of a card, a `target` of null, and fields of the author's own. */
export function readAnswer(line: string, view: View): { move: Move | null } | { problem: Problem } {
  let given: Partial<Record<keyof Move, unknown>> | null;
  try {
    given = JSON.parse(line);
  } catch {
    return { problem: { kind: "not-json", detail: excerpt(line) } };
  }
  if (given === null) return view.turn === view.seat ? { problem: { kind: "passed" } } : { move: null };
  const { seat, card, target } = given;
  const name = typeof card === "string" && card.trim().toUpperCase();
  const move = view.legalMoves.find(
    (legal) => legal.seat === seat && legal.card === name && legal.target === (target ?? undefined),
  );
  return move ? { move } : { problem: { kind: "not-legal", detail: excerpt(line) } };
}
