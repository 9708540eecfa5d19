// `detonator daily`: today's three puzzles, in plain lines.
import { createInterface } from "node:readline";
import {
  advance,
  bestDefence,
  isSolved,
  type PuzzleState,
  refute,
  solutionOf,
  startAttempt,
} from "../../puzzles/attempt.ts";
import { loadDailyPuzzles, type Puzzle, type Theme } from "../../puzzles/index.ts";
import type { Move } from "../../rules/moves.ts";
import { viewFor } from "../../rules/view.ts";
import { today } from "../../table/today.ts";
import type { CardStyle } from "../../text/types.ts";
import type { Feedback, Question } from "../game/controller.ts";
import { isKeyword } from "../game/keywords.ts";
import { rulesPage } from "../game/pages.ts";
import { turnQuestion } from "../game/questions.ts";
import { t } from "../language/languages.ts";
import { cardStyle } from "../screen/words.ts";
import { Input } from "../terminal/input.ts";
import { printable } from "../terminal/printable.ts";
import { boardLines, moveLines, peopleAt, refutationLines } from "./lines.ts";

type Outcome = "firstTry" | "solved" | "shown" | "stopped";

const say = (...lines: string[]): void => console.log(printable(lines.join("\n")));

/** Null once the player has stopped. */
async function nextLine(input: Input): Promise<string | null> {
  while (input.next === undefined && !input.ended && !input.interrupted && !input.failure) await input.news();
  if (input.failure) throw input.failure;
  const line = input.interrupted ? undefined : input.next;
  if (line === undefined || isKeyword(line, "quit")) return null;
  input.take();
  return line;
}

export async function daily({ plain }: { plain?: boolean }): Promise<void> {
  const style = cardStyle(plain);
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  const input = new Input(reader);
  const day = today();
  const puzzles = await loadDailyPuzzles(day);
  const outcomes: Outcome[] = [];
  say(t.daily.intro(day));
  for (const [index, puzzle] of puzzles.entries()) {
    say("", t.daily.heading(index + 1, puzzles.length, puzzle.difficulty), t.puzzles.task(puzzle.moves));
    outcomes.push(await solve(puzzle, input, style));
    if (outcomes.includes("stopped")) break;
  }
  reader.close();
  const firstTries = outcomes.filter((outcome) => outcome === "firstTry").length;
  const solved = firstTries + outcomes.filter((outcome) => outcome === "solved").length;
  say("", t.daily.score(solved, puzzles.length, firstTries));
}

async function solve(puzzle: Puzzle, input: Input, style: CardStyle): Promise<Outcome> {
  const idea = t.puzzles.themes[puzzle.themes[0] as Theme];
  let attempt = startAttempt(puzzle);
  let helped = false;
  const people = peopleAt(attempt);

  async function play(move: Move): Promise<void> {
    const refutation = refute(attempt, move);
    if (refutation) {
      helped = true;
      return say(t.puzzles.wrong, ...refutationLines(attempt, refutation, style));
    }
    const before = attempt;
    const moves: Move[] = [];
    for (let next: Move | null = move; next; next = bestDefence(attempt)) {
      moves.push(next);
      attempt = advance(attempt, next);
    }
    say(t.puzzles.right, ...moveLines(before, moves, style));
  }

  let drawn: PuzzleState | undefined;
  let feedback: Feedback;
  while (!isSolved(attempt)) {
    if (drawn !== attempt) say("", ...boardLines(attempt, style));
    drawn = attempt;
    if (typeof feedback === "string") say(feedback);
    const further: Question | null = typeof feedback === "object" && "text" in feedback ? feedback : null;
    const question: Question =
      further ?? turnQuestion({ view: viewFor(attempt.game, attempt.seat), people, style, play });
    say(question.text);
    const line = await nextLine(input);
    if (line === null) return "stopped";
    if (isKeyword(line, "solution")) {
      say(...moveLines(attempt, solutionOf(attempt), style), `${t.puzzles.theIdea} ${idea}`);
      return "shown";
    }
    helped ||= isKeyword(line, "hint");
    if (isKeyword(line, "hint")) feedback = `${t.puzzles.hintHeading} ${idea}`;
    else if (isKeyword(line, "rules")) feedback = rulesPage(attempt.game.deal.rules).join("\n");
    else feedback = isKeyword(line, "help") ? t.daily.help : await question.answer(line);
  }
  say(helped ? t.puzzles.solved : t.puzzles.solvedFirstTry, `${t.puzzles.theIdea} ${idea}`);
  return helped ? "solved" : "firstTry";
}
