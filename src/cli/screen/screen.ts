import type { Rules } from "../../rules/house-rules.ts";
import type { TableState } from "../../table/table.ts";
import type { CardStyle, Person } from "../../text/types.ts";
import type { Input } from "../terminal/input.ts";
import { canDraw } from "../terminal/paint.ts";

/** What a screen shows of a table. */
export interface TableContent {
  title: string;
  /** Null in an online lobby, which `intro` then describes. */
  game: TableState | null;
  /** Lines that go before the first move. */
  intro: string[];
  /** One a seat, with names that are safe to print. `note` is a word such as "away", or empty. */
  people: (Person & { note: string })[];
  rules: Rules;
  /** Several people look at this terminal in turn. */
  shared: boolean;
  /** Something that stays true for a while, such as a lost connection. */
  status: string | null;
  /** What the server's host has to say to everybody. */
  announcement?: string | null;
  /** When the turn clock runs out. */
  deadline: number | null;
}

/** All that is on show at one moment. */
export interface ScreenContent extends TableContent {
  /** Something to read, such as the rules or a review. */
  page: readonly string[] | null;
  /** The reply to the last line typed. */
  notice: string | null;
  /** What the player is asked, or null while they wait. */
  prompt: string | null;
}

export interface Screen {
  readonly fullScreen: boolean;
  readonly style: CardStyle;
  readonly input: Input;
  show(content: ScreenContent): void;
  /** What there was no room for, of the page last shown. */
  restOfPage(): string[];
  /** Leaves the terminal as it was found. */
  close(): void;
}

/** Loads the kind of screen that suits the streams, and returns the function that takes them over. */
export async function chooseScreen(plain = false): Promise<() => Screen> {
  if (plain || !process.stdin.isTTY || !canDraw() || process.env.TERM === "dumb") {
    const { PlainLines } = await import("./plain-lines.ts");
    return () => new PlainLines();
  }
  const { FullScreen } = await import("./full-screen.ts");
  return () => new FullScreen();
}
