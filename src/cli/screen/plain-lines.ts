import { createInterface } from "node:readline";
import type { TableState } from "../../table/table.ts";
import type { CardStyle } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import { Input } from "../terminal/input.ts";
import type { Screen, ScreenContent } from "./screen.ts";
import { clockNote, logLines, resultLine, scoreLine, settledLines, tableLines } from "./summary.ts";
import { inLetters } from "./words.ts";

const ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J";

/** Whole lines, each printed once, for pipes and screen readers. */
export class PlainLines implements Screen {
  readonly fullScreen = false;
  readonly style: CardStyle = inLetters;
  readonly #reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  readonly input: Input = new Input(this.#reader);
  #last: ScreenContent | null = null;
  /** The table as it was last put into words. */
  #described: TableState["view"] | null = null;

  show(content: ScreenContent): void {
    const last = this.#last;
    const { game, page, notice, announcement, status, prompt, people } = content;
    const erased = game?.view.seat !== last?.game?.view.seat && this.#hideHand();
    const lines = game
      ? this.#news(game, content, erased)
      : content.intro.filter((line) => !last?.intro.includes(line));

    for (const [seat, { name, note }] of people.entries()) {
      if (game && note !== (last?.people[seat]?.note ?? "")) lines.push(`${name}: ${note || t.screen.back}.`);
    }
    if (announcement && announcement !== last?.announcement) lines.push(announcement);
    if (status && status !== last?.status) lines.push(status);
    if (page && page !== last?.page) lines.push(...page);
    if (notice && notice !== last?.notice) lines.push(notice);
    if (prompt && game && !game.result && game.view.seat !== null && !samePosition(game.view, this.#described)) {
      lines.push("", ...tableLines(game, content, this.style));
      this.#described = game.view;
    }
    if (prompt && (lines.length > 0 || prompt !== last?.prompt)) lines.push(prompt + clockNote(content));
    if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
    this.#last = content;
  }

  restOfPage(): string[] {
    return [];
  }

  close(): void {
    this.#hideHand();
    this.#reader.close();
  }

  /** What has happened since the last scene. */
  #news(game: TableState, content: ScreenContent, erased: boolean): string[] {
    const before = this.#last?.game?.round === game.round ? this.#last.game : null;
    const moves = game.view.history.length;
    const lines: string[] = [];
    if (!before) {
      if (this.#last) lines.push("");
      lines.push(content.title, ...logLines(game, content, this.style, 0));
      this.#described = null;
    } else {
      const from = erased ? Math.max(0, moves - game.seats.length) : before.view.history.length;
      if (from < moves) lines.push(...logLines(game, content, this.style, from).slice(from - moves));
    }
    const result = resultLine(game, content.people);
    if (result && !before?.result) lines.push("", ...settledLines(game), result, scoreLine(game, content));
    return lines;
  }

  /** Wipes a hand that the next person must not see, if it is on a screen. */
  #hideHand(): boolean {
    const handShown = this.#last?.shared === true && this.#last.game?.view.seat !== null;
    const onScreen = this.input.typed && process.stdout.isTTY;
    if (handShown && onScreen) process.stdout.write(ERASE_SCREEN_AND_SCROLLBACK);
    return handShown && onScreen;
  }
}

const samePosition = (view: TableState["view"], other: TableState["view"] | null): boolean =>
  view.seat === other?.seat && view.history.length === other.history.length;
