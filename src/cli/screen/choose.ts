import { canDraw } from "../terminal/paint.ts";
import type { Screen } from "./screen.ts";

/** Loads the kind of screen that suits the streams, and returns the function that takes them over. */
export async function chooseScreen(plain = false): Promise<() => Screen> {
  if (plain || !process.stdin.isTTY || !canDraw() || process.env.TERM === "dumb") {
    const { PlainLines } = await import("./plain-lines.ts");
    return () => new PlainLines();
  }
  const { FullScreen } = await import("./full-screen.ts");
  return () => new FullScreen();
}
