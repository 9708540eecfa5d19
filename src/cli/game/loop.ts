// The one input loop, for `play`, `join` and `club`: show the table, take a line, act on it.

import { DetonatorError } from "../../rules/errors.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import type { Screen, TableContent } from "../screen/screen.ts";
import { printable } from "../terminal/printable.ts";
import { type Controller, type Feedback, QUIT, type Question, type TypedCommand } from "./controller.ts";
import { isKeyword } from "./keywords.ts";
import { helpPage, logPage, rulesPage } from "./pages.ts";
import { layCard, type SeatContext, turnQuestion } from "./questions.ts";
import { tidy } from "./typing.ts";

/** Tells one position from the next. A notice or a question about one is dropped at the next. */
const momentOf = ({ game }: TableContent): string => `${game?.round}/${game?.view.history.length}/${!game?.result}`;

/** Runs until the player quits, the input ends or the controller is done. */
export async function runInputLoop(controller: Controller, screen: Screen): Promise<void> {
  const stopListening = controller.onChange(() => screen.input.wake());
  await takeLines(controller, screen).finally(stopListening);
}

async function takeLines(controller: Controller, screen: Screen): Promise<void> {
  const { input } = screen;
  const commands = allCommands(controller, screen);
  const commandIn = (line: string): TypedCommand | undefined => commands.find(({ name }) => isKeyword(line, name));
  let feedback = undefined as Feedback;
  let feedbackMoment: string | null = null;
  let acting = false;
  let failure: unknown;

  // Not awaited, so that the table is drawn and Ctrl-C is heard while a server takes its time.
  async function act(action: () => Feedback | Promise<Feedback>): Promise<void> {
    acting = true;
    feedback = undefined;
    try {
      feedback = await action();
    } catch (error) {
      if (error instanceof DetonatorError) feedback = printable(describeError(error));
      else failure = error;
    }
    acting = false;
    feedbackMoment = null;
    input.wake();
  }

  while (!input.interrupted && feedback !== QUIT && !controller.done) {
    if (failure ?? input.failure) throw failure ?? input.failure;
    const content = controller.content();
    const page = typeof feedback === "object" && "page" in feedback ? feedback.page : null;
    feedbackMoment ??= momentOf(content);
    const lasts = page ? screen.fullScreen : typeof feedback === "object" && "lasts" in feedback;
    if (feedbackMoment !== momentOf(content) && !lasts) feedback = undefined;

    const context = seatContextOf(content, controller, screen);
    const onTurn = context && context.view.seat !== null && context.view.seat === context.view.turn;
    const further = typeof feedback === "object" && "text" in feedback ? feedback : null;
    const question: Question | null =
      further ?? controller.question(content.people) ?? (onTurn ? turnQuestion(context) : null);
    const reading = page !== null && screen.fullScreen;
    if (!acting) controller.hold?.(reading || question?.holds === true);
    const waiting = acting || controller.busy === true;

    const notice = typeof feedback === "string" ? feedback : null;
    screen.show({ ...content, page, notice, prompt: waiting ? null : (question?.text ?? null) });

    // Piped lines were written ahead of time, so a card among them waits for its turn.
    const { next } = input;
    if (waiting || next === undefined || !(input.typed || question || commandIn(next))) {
      if (!waiting && next === undefined && input.ended) return;
      await input.news();
      continue;
    }
    input.take();
    const unread = screen.restOfPage();
    void act(() => {
      const command = commandIn(next);
      if (command) return command.run();
      if (reading && isKeyword(next, "cancel")) return;
      if (reading && tidy(next) === "") return unread.length > 0 ? { page: unread } : undefined;
      if (question) return question.answer(next);
      if (context) return layCard(context, next);
      return content.game ? t.errors.illegalMoves["game-over"] : t.game.notStarted;
    });
  }
}

/** Null unless a game is under way. */
function seatContextOf({ game, people }: TableContent, controller: Controller, { style }: Screen): SeatContext | null {
  return game && !game.result
    ? { view: game.view, people, style, play: async (move) => controller.play?.(move) }
    : null;
}

function allCommands(controller: Controller, { style }: Screen): TypedCommand[] {
  const commands: TypedCommand[] = [
    ...controller.commands,
    ...(controller.play ? [{ name: "log", run: () => logPage(controller.content(), style) } as const] : []),
    ...(controller.review ? [{ name: "review", run: () => controller.review?.(style) } as const] : []),
    { name: "rules", run: () => ({ page: rulesPage(controller.content().rules) }) },
    { name: "help", run: () => ({ page: helpPage(commands, controller.play !== undefined) }) },
    { name: "quit", run: () => QUIT },
  ];
  return commands;
}
