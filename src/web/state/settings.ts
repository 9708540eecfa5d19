import { effect } from "@preact/signals";
import * as v from "valibot";
import { LEVELS, type Level } from "../../bots/bot.ts";
import { type Remembered, remembered } from "./storage.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const SPEEDS = ["slow", "normal", "fast"] as const;
export type Theme = (typeof THEMES)[number];
export type Speed = (typeof SPEEDS)[number];

export const theme: Remembered<Theme> = remembered("theme", v.picklist(THEMES), "auto");
export const speed: Remembered<Speed> = remembered("speed", v.picklist(SPEEDS), "normal");
export const sound: Remembered<boolean> = remembered("sound", v.boolean(), true);
export const playForced: Remembered<boolean> = remembered("playForced", v.boolean(), false);
export const memoryAid: Remembered<boolean> = remembered("memoryAid", v.boolean(), false);
export const shortcuts: Remembered<boolean> = remembered("shortcuts", v.boolean(), true);
export const quickLevel: Remembered<Level> = remembered("level", v.picklist(LEVELS), "easy");
export const myName: Remembered<string> = remembered("name", v.string(), "");
/** Empty follows the browser. */
export const chosenLanguage: Remembered<string> = remembered("language", v.string(), "");
export const hasLearned: Remembered<boolean> = remembered("learned", v.boolean(), false);
export const hasSeenDeckEnd: Remembered<boolean> = remembered("seenDeckEnd", v.boolean(), false);

/** What the speed setting multiplies pauses and animations by. */
export const timeScale = (): number => ({ slow: 1.6, normal: 1, fast: 0.5 })[speed.peek()];

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
