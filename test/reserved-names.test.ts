import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { distinctName } from "../src/table/names.ts";

const languages = readdirSync("src/web/words/languages").filter((name) => name.endsWith(".ts"));

test.each(languages)("nobody can be called what %s calls the reader", async (file) => {
  const { you } = (await import(`../src/web/words/languages/${file.slice(0, -3)}.ts`)).default.core;
  expect(distinctName(you, [])).toBe(`${you} 2`);
});
