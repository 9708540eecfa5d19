import { player } from "../../text/en/page/player.ts";
import { text } from "../platform/language.ts";

// The first match wins, because a user agent also names the browsers and systems that it descends from.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

const firstOf = (patterns: Record<string, RegExp>): string | undefined =>
  Object.keys(patterns).find((name) => patterns[name].test(navigator.userAgent));

/** Enough to tell a player's devices apart, such as "Firefox on Android". */
export function deviceLabel(): string | undefined {
  const [browser, system] = [firstOf(BROWSERS), firstOf(SYSTEMS)];
  return browser && system ? text({ player }).player.device(browser, system) : (browser ?? system);
}
