import { expect, onTestFinished, test, vi } from "vitest";
import { preferredLanguage } from "./locale.ts";

test.each([
  [{ LANG: "ru_RU.UTF-8" }, "ru"],
  [{ LANG: "ru_UA.utf8@cyrillic" }, "ru"],
  [{ LANG: "de_DE.UTF-8" }, "en"],
  [{ LANG: "rue" }, "en"],
  [{ LANG: "ru_RU.KOI8-R" }, "en"],
  [{ LANG: "ru_RU.UTF-8", LC_CTYPE: "ru_RU.KOI8-R" }, "en"],
  [{ LANG: "ru_RU.UTF-8", LC_CTYPE: "UTF-8" }, "ru"],
  [{ LANG: "ru_RU.UTF-8", LC_MESSAGES: "en_GB.UTF-8" }, "en"],
  [{ LANG: "en_GB.UTF-8", LC_MESSAGES: "C", LC_ALL: "ru_RU.UTF-8" }, "ru"],
  [{ LANG: "ru_RU.UTF-8", LC_ALL: "", LANGUAGE: "" }, "ru"],
  [{ LANG: "uk_UA.UTF-8", LANGUAGE: "uk:ru:en" }, "ru"],
  [{ LANG: "ru_RU.UTF-8", LANGUAGE: "en:ru" }, "en"],
  [{ LANG: "ru_RU.UTF-8", LANGUAGE: "ru", LC_ALL: "C" }, "en"],
  [{ LANG: "C.UTF-8", LANGUAGE: "ru" }, "en"],
])("%j means %s", (env, language) => {
  expect(preferredLanguage(env)).toBe(language);
});

test.each([
  ["win32", "ru"],
  ["linux", "en"],
])("with no variable set, a Russian system of the kind %s means %s", (platform, language) => {
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  vi.spyOn(Intl.Collator.prototype, "resolvedOptions").mockReturnValue({ locale: "ru-RU" });
  expect(preferredLanguage({})).toBe(language);
});
