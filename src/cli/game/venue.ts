// What the input loop needs of a table, whether it is in this process or on a server.
import type { Rules } from "../../rules/deal.ts";
import type { Move } from "../../rules/moves.ts";
import type { TableState } from "../../table/table.ts";
import type { Person } from "../../text/en/narration.ts";

export const QUIT: unique symbol = Symbol("quit");

/** What a typed line leads to: nothing to say, a notice, a page to read, a further question, or leaving. */
export type Outcome = undefined | string | { page: string[] } | Question | typeof QUIT;

export interface Question {
  text: string;
  answer(line: string): Outcome | Promise<Outcome>;
  /** Local bots wait until it is answered. */
  holds?: boolean;
}

export interface Command {
  /** The first is shown in the help. */
  words: string[];
  help: string;
  run(): Outcome | Promise<Outcome>;
}

export interface Situation {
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
  /** What is asked in place of a card. */
  question: Question | null;
  /** Something that stays true for a while, such as a lost connection. */
  status: string | null;
  /** When the turn clock runs out. */
  deadline: number | null;
}

export interface Venue {
  /** Throws a DetonatorError once the table is gone. */
  situation(): Situation;
  readonly commands: readonly Command[];
  onChange(listener: () => void): void;
  play(move: Move): Promise<void>;
  /** Stops or releases the bots, where they are ours to stop. */
  hold?(held: boolean): void;
  /** The bots are deciding, and input must wait for them. */
  readonly busy?: boolean;
}
