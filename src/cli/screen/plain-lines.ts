import { createInterface } from "node:readline";
import type { TableState } from "../../table/table.ts";
import { narrateResult } from "../../text/en/narration.ts";
import { type CardStyle, inLetters } from "../words.ts";
import { Input } from "./input.ts";
import { clockNote, logLines, scoreLine, tableLines } from "./summary.ts";
import type { Scene, Terminal } from "./terminal.ts";

const ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J";

/** Whole lines, each printed once, for pipes and screen readers. */
export class PlainLines implements Terminal {
  readonly fullScreen = false;
  readonly style: CardStyle = inLetters;
  readonly #reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  readonly input: Input = new Input(this.#reader);
  #last: Scene | null = null;
  /** The table as it was last put into words. */
  #described: TableState["view"] | null = null;

  show(scene: Scene): void {
    const last = this.#last;
    const { game, page, notice, status, prompt, people } = scene;
    const erased = game?.view.seat !== last?.game?.view.seat && this.#hideHand();
    const lines = game ? this.#news(game, scene, erased) : scene.intro.filter((line) => !last?.intro.includes(line));

    for (const [seat, { name, note }] of people.entries()) {
      if (game && note !== (last?.people[seat]?.note ?? "")) lines.push(`${name}: ${note || "back"}.`);
    }
    if (status && status !== last?.status) lines.push(status);
    if (page && page !== last?.page) lines.push(...page);
    if (notice && notice !== last?.notice) lines.push(notice);
    if (prompt && game && !game.result && game.view.seat !== null && !samePosition(game.view, this.#described)) {
      lines.push("", ...tableLines(game, scene, this.style));
      this.#described = game.view;
    }
    if (prompt && (lines.length > 0 || prompt !== last?.prompt)) lines.push(prompt + clockNote(scene));
    if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
    this.#last = scene;
  }

  close(): void {
    this.#hideHand();
    this.#reader.close();
  }

  /** What has happened since the last scene. */
  #news(game: TableState, scene: Scene, erased: boolean): string[] {
    const before = this.#last?.game?.round === game.round ? this.#last.game : null;
    const moves = game.view.history.length;
    const lines: string[] = [];
    if (!before) {
      if (this.#last) lines.push("");
      lines.push(scene.title, ...logLines(game, scene, this.style, 0));
      this.#described = null;
    } else {
      const from = erased ? Math.max(0, moves - game.seats.length) : before.view.history.length;
      if (from < moves) lines.push(...logLines(game, scene, this.style, from).slice(from - moves));
    }
    const result = narrateResult(game, scene.people);
    if (result && !before?.result) lines.push("", result, scoreLine(game, scene));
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
