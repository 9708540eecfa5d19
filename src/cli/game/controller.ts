// What the input loop needs of a table, whether it is in this process or on a server.

import type { Move } from "../../rules/moves.ts";
import type { CommandName } from "../../text/en/terminal/game.ts";
import type { CardStyle } from "../../text/types.ts";
import type { TableContent } from "../screen/screen.ts";

export const QUIT: unique symbol = Symbol("quit");

/** What a typed line leads to: nothing to say, a notice, a page to read, a further question, or leaving. */
export type Feedback = undefined | string | { page: string[] } | Question | typeof QUIT;

export interface Question {
  text: string;
  answer(line: string): Feedback | Promise<Feedback>;
  /** Local bots wait until it is answered. */
  holds?: boolean;
  /** It is not about the position, so it stays while others move. */
  lasts?: true;
}

export interface TypedCommand {
  name: CommandName;
  run(): Feedback | Promise<Feedback>;
}

export interface Controller {
  /** Throws a DetonatorError once the table is gone. */
  content(): TableContent;
  /** What is asked in place of a card. */
  question(people: TableContent["people"]): Question | null;
  readonly commands: readonly TypedCommand[];
  /** Returns the way to stop listening. */
  onChange(listener: () => void): () => void;
  /** Only where a game is shown. */
  play?(move: Move): Promise<void>;
  review?(style: CardStyle): Promise<Feedback>;
  /** There is nothing more to show here, and the loop ends. */
  readonly done?: boolean;
  /** Stops or releases the bots, where they are ours to stop. */
  hold?(held: boolean): void;
  /** The bots are deciding, and input must wait for them. */
  readonly busy?: boolean;
}
