import { effect } from "@preact/signals";
import * as v from "valibot";
import { LEVELS, type Level } from "../../bots/bot.ts";
import type { Choice } from "../../sync/messages.ts";
import { type PersistedSignal, persistedSignal } from "./storage.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const SPEEDS = ["slow", "normal", "fast"] as const;
export type Theme = (typeof THEMES)[number];
export type Speed = (typeof SPEEDS)[number];

export const theme: PersistedSignal<Theme> = persistedSignal("theme", v.picklist(THEMES), "auto");
export const speed: PersistedSignal<Speed> = persistedSignal("speed", v.picklist(SPEEDS), "normal");
export const sound: PersistedSignal<boolean> = persistedSignal("sound", v.boolean(), true);
export const playForced: PersistedSignal<boolean> = persistedSignal("playForced", v.boolean(), false);
export const memoryAid: PersistedSignal<boolean> = persistedSignal("memoryAid", v.boolean(), false);
export const shortcuts: PersistedSignal<boolean> = persistedSignal("shortcuts", v.boolean(), true);
export const quickLevel: PersistedSignal<Level> = persistedSignal("level", v.picklist(LEVELS), "easy");
export const myName: PersistedSignal<string> = persistedSignal("name", v.string(), "");
/** Empty follows the browser. */
export const chosenLanguage: PersistedSignal<string> = persistedSignal("language", v.string(), "");
export const hasLearned: PersistedSignal<boolean> = persistedSignal("learned", v.boolean(), false);
export const hasOpenedDaily: PersistedSignal<boolean> = persistedSignal("openedDaily", v.boolean(), false);
export const hasSeenDeckEnd: PersistedSignal<boolean> = persistedSignal("seenDeckEnd", v.boolean(), false);
export const wasOfferedForced: PersistedSignal<boolean> = persistedSignal("offeredForced", v.boolean(), false);

/** What the speed setting multiplies pauses and animations by. */
export const timeScale = (): number => ({ slow: 1.6, normal: 1, fast: 0.5 })[speed.peek()];

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export const COPY_BY_DEFAULT: Choice = { on: true, at: 0 };
/** Whether the server keeps a copy of the player's progress and games. Unlike the others, it follows the player. */
export const copyChoice: PersistedSignal<Choice> = persistedSignal(
  "copyChoice",
  v.object({ on: v.boolean(), at: v.number() }),
  COPY_BY_DEFAULT,
);
