import type { Situation } from "../game/venue.ts";
import type { CardStyle } from "../words.ts";
import type { Input } from "./input.ts";

/** All that is on show at one moment. */
export interface Scene extends Omit<Situation, "question"> {
  /** Rules or help. */
  page: readonly string[] | null;
  /** The reply to the last line typed. */
  notice: string | null;
  /** What the player is asked, or null while they wait. */
  prompt: string | null;
}

export interface Terminal {
  readonly fullScreen: boolean;
  readonly style: CardStyle;
  readonly input: Input;
  show(scene: Scene): void;
  /** Leaves the terminal as it was found. */
  close(): void;
}

/** Loads the kind of terminal that suits the streams, and returns the function that takes them over. */
export async function chooseTerminal(plain = false): Promise<() => Terminal> {
  if (plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb") {
    const { PlainLines } = await import("./plain-lines.ts");
    return () => new PlainLines();
  }
  const { FullScreen } = await import("./full-screen.ts");
  return () => new FullScreen();
}
