import type { TerminalText } from "../../text/en/terminal/index.ts";
import type { UsageText } from "../../text/en/terminal/usage.ts";

interface Loaders {
  usage(): Promise<{ usage: UsageText }>;
  terminal(): Promise<{ terminal: TerminalText }>;
}

const LOADERS = {
  en: {
    usage: () => import("../../text/en/terminal/usage.ts"),
    terminal: () => import("../../text/en/terminal/index.ts"),
  },
  ru: {
    usage: () => import("../../text/ru/terminal/usage.ts"),
    terminal: () => import("../../text/ru/terminal/index.ts"),
  },
} satisfies Record<string, Loaders>;

export type Language = keyof typeof LOADERS;
export const LANGUAGES = Object.keys(LOADERS) as Language[];

export const loadUsage = async (language: Language): Promise<UsageText> => (await LOADERS[language].usage()).usage;
export const loadText = async (language: Language): Promise<TerminalText> =>
  (await LOADERS[language].terminal()).terminal;

/** The messages in the reader's language. They load beside a command's code, so read them only inside a function. */
export let t: TerminalText;

export async function setLanguage(language: Language): Promise<void> {
  t = await loadText(language);
}
