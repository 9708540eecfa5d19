import { effect, type Signal, signal } from "@preact/signals";
import { core } from "../../text/en/core.ts";
import type { Translation } from "../../text/translation.ts";
import { reloadIfStale } from "./new-build.ts";
import { chosenLanguage } from "./settings.ts";

const files = import.meta.glob<Translation>("../../text/*/index.ts", { import: "default" });
const fileOf = (language: string): string => `../../text/${language}/index.ts`;

export const LANGUAGES: string[] = ["en", ...Object.keys(files).map((path) => path.split("/")[3])];

export const language: Signal<string> = signal("en");
/** Null for English, whose two halves load with the screens that use them. */
export const translation: Signal<Translation | null> = signal(null);

/** The words of the first screen and the table, in the current language. */
export const words = (): typeof core => translation.value?.core ?? core;

const wanted = (): string =>
  [chosenLanguage.value, ...navigator.languages]
    .map((tag) => tag.split("-")[0])
    .find((tag) => LANGUAGES.includes(tag)) ?? "en";

/** Keeps the page in the chosen language. Resolves once the first one has loaded. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => {
    async function load(tag: string): Promise<void> {
      const loaded = tag === "en" ? null : await reloadIfStale(files[fileOf(tag)]());
      if (tag !== wanted()) return;
      translation.value = loaded;
      language.value = document.documentElement.lang = tag;
    }
    effect(() => void load(wanted()).catch(console.warn).finally(resolve));
  });
}
