// The one input loop, for `play` and `join`: show the table, take a line, act on it.
import { DetonatorError, ILLEGAL_MOVES } from "../../rules/errors.ts";
import { printable } from "../printable.ts";
import type { Terminal } from "../screen/terminal.ts";
import { helpPage, rulesPage } from "./pages.ts";
import { type Hand, layCard, turnQuestion } from "./questions.ts";
import { tidy } from "./typing.ts";
import { type Command, type Outcome, QUIT, type Question, type Situation, type Venue } from "./venue.ts";

/** Tells one position from the next. A notice or a question about one is dropped at the next. */
const momentOf = ({ game }: Situation): string => `${game?.round}/${game?.view.history.length}/${!game?.result}`;

/** Runs until the player quits or the input ends. */
export async function sitAt(venue: Venue, terminal: Terminal): Promise<void> {
  const { input } = terminal;
  const commands = allCommands(venue);
  const commandIn = (line: string): Command | undefined => commands.find(({ words }) => words.includes(tidy(line)));
  let outcome = undefined as Outcome;
  let outcomeMoment: string | null = null;
  let acting = false;
  let failure: unknown;
  venue.onChange(() => input.wake());

  // Not awaited, so that the table is drawn and Ctrl-C is heard while a server takes its time.
  async function act(action: () => Outcome | Promise<Outcome>): Promise<void> {
    acting = true;
    outcome = undefined;
    try {
      outcome = await action();
    } catch (error) {
      if (error instanceof DetonatorError) outcome = printable(error.message);
      else failure = error;
    }
    acting = false;
    outcomeMoment = null;
    input.wake();
  }

  while (!input.interrupted && outcome !== QUIT) {
    if (failure ?? input.failure) throw failure ?? input.failure;
    const situation = venue.situation();
    const page = typeof outcome === "object" && "page" in outcome ? outcome.page : null;
    outcomeMoment ??= momentOf(situation);
    if (outcomeMoment !== momentOf(situation) && !(page && terminal.fullScreen)) outcome = undefined;

    const hand = handIn(situation, venue, terminal);
    const onTurn = hand && hand.view.seat !== null && hand.view.seat === hand.view.turn;
    const further = typeof outcome === "object" && "text" in outcome ? outcome : null;
    const question: Question | null = further ?? situation.question ?? (onTurn ? turnQuestion(hand) : null);
    const reading = page !== null && terminal.fullScreen;
    if (!acting) venue.hold?.(reading || question?.holds === true);
    const waiting = acting || venue.busy === true;

    const notice = typeof outcome === "string" ? outcome : null;
    terminal.show({ ...situation, page, notice, prompt: waiting ? null : (question?.text ?? null) });

    // Piped lines were written ahead of time, so a card among them waits for its turn.
    const { next } = input;
    if (waiting || next === undefined || !(input.typed || question || commandIn(next))) {
      if (!waiting && next === undefined && input.ended) return;
      await input.news();
      continue;
    }
    input.take();
    void act(() => {
      const command = commandIn(next);
      if (command) return command.run();
      if (reading && tidy(next) === "") return;
      if (question) return question.answer(next);
      if (hand) return layCard(hand, next);
      return situation.game ? ILLEGAL_MOVES["game-over"] : "The game has not started yet.";
    });
  }
}

/** Null unless a game is under way. */
function handIn({ game, people }: Situation, venue: Venue, { style }: Terminal): Hand | null {
  return game && !game.result ? { view: game.view, people, style, play: (move) => venue.play(move) } : null;
}

function allCommands(venue: Venue): Command[] {
  const commands: Command[] = [
    ...venue.commands,
    {
      words: ["rules"],
      help: "read the rules",
      run: () => ({ page: rulesPage(venue.situation().rules) }),
    },
    { words: ["help", "?", "h"], help: "read this page", run: () => ({ page: helpPage(commands) }) },
    { words: ["quit", "exit", ":q"], help: "stop for now and lose nothing, as with Ctrl-C", run: () => QUIT },
  ];
  return commands;
}
