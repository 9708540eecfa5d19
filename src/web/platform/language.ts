import { effect, type Signal, signal } from "@preact/signals";
import { page as english, type PageText } from "../../text/en/page/index.ts";
import { reloadIfStale } from "./new-build.ts";
import { chosenLanguage } from "./settings.ts";

/** English is in the first load. Any other folder of src/text is a language, fetched when it is chosen. */
const translations = import.meta.glob<PageText>(["../../text/*/page/index.ts", "!../../text/en/**"], {
  import: "page",
});
const fileOf = (language: string): string => `../../text/${language}/page/index.ts`;

export const LANGUAGES: string[] = ["en", ...Object.keys(translations).map((path) => path.split("/")[3])];

export const language: Signal<string> = signal("en");
const messages = signal(english);

/** The page's messages in the current language. A component that calls it is drawn again when that changes. */
export const text = (): PageText => messages.value;

const wanted = (): string =>
  [chosenLanguage.value, ...navigator.languages]
    .map((tag) => tag.split("-")[0])
    .find((tag) => LANGUAGES.includes(tag)) ?? "en";

/** Keeps the page in the chosen language. Resolves once the first one has loaded. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => {
    async function load(tag: string): Promise<void> {
      const loaded = tag === "en" ? english : await reloadIfStale(translations[fileOf(tag)]());
      if (tag !== wanted()) return;
      messages.value = loaded;
      language.value = document.documentElement.lang = tag;
    }
    effect(() => void load(wanted()).catch(console.warn).finally(resolve));
  });
}
