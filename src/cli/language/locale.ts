// The reader's language and character set, found as gettext finds them.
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

/** A locale is `name.charset@modifier`. One that names no character set, as in most containers, is taken for UTF-8. */
function parseLocale(locale: string): { name: string; utf8: boolean } {
  const [name, charset = "UTF-8"] = locale.split("@")[0].split(".");
  return { name, utf8: /^utf-?8$/i.test(charset.trim()) };
}

/** We write only UTF-8, so a terminal with any other character set can show only the ASCII part of it. */
export const localeIsUtf8 = ({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean =>
  parseLocale(LC_ALL || LC_CTYPE || LANG || "C").utf8;

export function preferredLanguage(env: NodeJS.ProcessEnv): Language {
  const { name, utf8 } = parseLocale(env.LC_ALL || env.LC_MESSAGES || env.LANG || systemLocale());
  if (name === "C" || name === "POSIX" || !utf8 || !localeIsUtf8(env)) return "en";
  return (env.LANGUAGE || name).split(":").map(languageOf).find(Boolean) ?? "en";
}
