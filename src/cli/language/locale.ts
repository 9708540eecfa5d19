// The reader's language, found as gettext finds it.
import { LANGUAGES, type Language } from "./languages.ts";

/** The language of a locale such as `ru_RU.UTF-8` or `ru-RU`, if we speak it. */
export function languageOf(locale: string): Language | undefined {
  const [tag] = locale
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  return LANGUAGES.find((language) => language === tag);
}

/** Windows keeps its language outside the environment. */
const systemLocale = (): string => (process.platform === "win32" ? new Intl.Collator().resolvedOptions().locale : "C");

export function preferredLanguage({ LC_ALL, LC_MESSAGES, LANG, LANGUAGE }: NodeJS.ProcessEnv): Language {
  const locale = LC_ALL || LC_MESSAGES || LANG || systemLocale();
  const [name, charset = "UTF-8"] = locale.split("@")[0].split(".");
  // We write only UTF-8, of which a terminal set to KOI8-R could show no Russian.
  if (name === "C" || name === "POSIX" || !/^utf-?8$/i.test(charset.trim())) return "en";
  return (LANGUAGE || name).split(":").map(languageOf).find(Boolean) ?? "en";
}
