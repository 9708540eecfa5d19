// A table in this process: people at this terminal, and bots.

import { setImmediate as nextTick } from "node:timers/promises";
import { isSimple, simpleMove } from "../../bots/simple.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { turnKind } from "../../rules/facts.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { type Tempo, USUAL_TEMPO } from "../../table/bot-turn.ts";
import { LocalTable } from "../../table/local.ts";
import { type BotSpec, type Match, peopleAt } from "../../table/match.ts";
import type { CardStyle } from "../../text/types.ts";
import type { Controller, Feedback, Question, TypedCommand } from "../game/controller.ts";
import { isKeyword, spellings } from "../game/keywords.ts";
import { confirmation, layCard, nextGameQuestion } from "../game/questions.ts";
import { isNo, isYes, readCard, tidy } from "../game/typing.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import { shownNames } from "../screen/names.ts";
import type { Screen, TableContent } from "../screen/screen.ts";
import { advice, houseRules } from "../screen/words.ts";
import { printable } from "../terminal/printable.ts";
import type { Autosave } from "./autosave.ts";
import type { ExternalSeats } from "./external-seats.ts";

/** Typing a seven takes longer than tapping one, and a line of the log is read sooner than a blast is watched. */
const SCREEN_TEMPO: Tempo = { ...USUAL_TEMPO, afterBlast: 1300, jumpWindow: 3000 };
/** Plain lines stay to be read, and the chance to jump in is a question there. */
const NO_PAUSES: Tempo = { move: 0, afterBlast: 0, jumpWindow: 0 };

async function think({ level, seed }: BotSpec, view: View): Promise<Move | null> {
  if (isSimple(level)) return simpleMove(level, seed, view);
  const { createBot } = await import("../../bots/create.ts");
  // The last move is drawn before the search takes the thread.
  await nextTick();
  return createBot(level, { seed }).choose(view);
}

export class LocalController implements Controller {
  readonly table: LocalTable;
  readonly commands: TypedCommand[];
  readonly #screen: Screen;
  readonly #autosave: Autosave;
  readonly #external: ExternalSeats;
  /** The table keeps timers running for just as long as the bots are deciding. */
  readonly #timers = new Set<NodeJS.Timeout>();
  #changed: () => void = () => {};
  /** The position in which the person chose not to jump in. */
  #passed: Match["game"] | null = null;
  #hinted: Match["game"] | null = null;
  #botFault: string | null = null;

  constructor(match: Match, screen: Screen, autosave: Autosave, external: ExternalSeats) {
    this.#external = external;
    external.onChange = () => {
      // The report of a failure holds the bot's view, and so its hand.
      if (external.failure) this.table.markAssisted();
      this.#changed();
    };
    this.#screen = screen;
    this.#autosave = autosave;
    this.table = new LocalTable(match, {
      think,
      external: (current) => (view) => external.ask(current, view),
      after: (ms, callback) => this.#after(ms, callback),
      tempo: () => (screen.fullScreen ? SCREEN_TEMPO : NO_PAUSES),
      save: (changed) => autosave.save(changed),
      onBotFault: (fault) => {
        this.#botFault = printable(
          t.play.botFailed(fault instanceof DetonatorError ? describeError(fault) : String(fault)),
        );
      },
    });
    this.commands = [
      { name: "hint", run: () => this.#hint() },
      { name: "undo", run: () => this.#takeBack() },
      { name: "hide", run: () => this.#hide() },
      { name: "resign", run: () => this.#resign() },
    ];
  }

  get busy(): boolean {
    return !this.#screen.fullScreen && this.#timers.size > 0;
  }

  onChange(listener: () => void): () => void {
    this.#changed = listener;
    return this.table.onChange(listener);
  }

  async play(move: Move): Promise<void> {
    await this.table.play(move);
  }

  hold(held: boolean): void {
    this.table.setPaused(held);
  }

  content(): TableContent {
    if (this.#external.failure) throw this.#external.failure;
    const game = this.table.state;
    const { view, solo, round, assisted } = game;
    const people = shownNames(game.seats).map((name, seat) => ({ name, you: solo && seat === view.seat, note: "" }));
    const marks = [houseRules(view.rules), assisted && this.#screen.fullScreen && t.play.assisted].filter(Boolean);
    return {
      title: t.play.title(round) + (marks.length > 0 ? ` (${marks.join("; ")})` : ""),
      game,
      intro: round > 1 ? [] : [t.play.intro, t.game.howToType(solo)],
      people,
      rules: view.rules,
      shared: !solo,
      status: this.#autosave.trouble ?? this.#botFault ?? this.#external.lastHeldLine,
      deadline: null,
    };
  }

  question(people: TableContent["people"]): Question | null {
    const { table } = this;
    const { view, result, handOver } = table.state;
    if (result) return nextGameQuestion(people, (dealer) => table.rematch(dealer));
    if (handOver !== null) {
      const { name } = people[handOver];
      return {
        text: t.play.handOver(name, spellings("show")[0]),
        answer: (line) => {
          // The last player may press Enter once too often, so a person must type a word. A script makes no such slip.
          const asked = this.#screen.input.typed ? isKeyword(line, "show") : !readCard(line);
          return asked ? void table.reveal() : t.play.turnOf(name);
        },
      };
    }
    const mayJumpIn = turnKind(view) === "may-jump-in";
    // The full screen gives a moment to jump in, and asks only someone who has a hint to read.
    const asked = !this.#screen.fullScreen || this.#hinted === table.match.game;
    if (!mayJumpIn || !asked || this.#passed === table.match.game) return null;
    const context = { view, people, style: this.#screen.style, play: (move: Move) => this.play(move) };
    return {
      text: t.play.jumpIn,
      holds: true,
      answer: (line) => {
        if (tidy(line) !== "" && !isNo(line)) return layCard(context, isYes(line) ? "7" : line);
        this.#passed = table.match.game;
      },
    };
  }

  async review(style: CardStyle): Promise<Feedback> {
    const { match, state } = this.table;
    if (!state.result) return t.game.nothingToReview;
    const { reviewPage } = await import("../review/page.ts");
    return { page: await reviewPage(match, peopleAt(match), this.content().people, style) };
  }

  async #hint(): Promise<Feedback> {
    const { view, solo, result } = this.table.state;
    if (!solo) return t.play.hintsAreSolo;
    if (result || view.legalMoves.length === 0) return t.play.nothingToHint;
    // The bots must not move on while the expert loads.
    this.hold(true);
    const { hintFor } = await import("../../coach/hint.ts");
    const hint = hintFor(view);
    const names = shownNames(this.table.state.seats);
    this.#hinted = this.table.match.game;
    this.table.markAssisted();
    return hint ? t.coach.hint(advice(hint.move, names), t.coach.reason(hint.reason, names)) : undefined;
  }

  #takeBack(): Feedback {
    const { solo, canTakeBack } = this.table.state;
    if (!solo) return t.play.takeBackIsSolo;
    if (!canTakeBack) return t.play.nothingToTakeBack;
    this.table.takeBack();
    return t.play.tookBack;
  }

  #hide(): Feedback {
    if (this.table.state.solo) return t.play.notShared;
    this.table.conceal();
  }

  #resign(): Feedback {
    const { view, handOver, result, seats } = this.table.state;
    const seat = view.seat ?? handOver;
    if (result || seat === null) return result ? t.errors.illegalMoves["game-over"] : t.play.waitForTurn;
    return confirmation(t.play.giveUp(shownNames(seats)[seat]), () => void this.table.giveUp());
  }

  #after(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    this.#timers.add(timer);
    return () => {
      clearTimeout(timer);
      if (this.#timers.delete(timer)) this.#changed();
    };
  }
}
