import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { distinctName } from "../src/table/names.ts";

const languages = readdirSync("src/text", { withFileTypes: true }).flatMap((each) =>
  each.isDirectory() ? each.name : [],
);

test.each(languages)("nobody can be called what %s calls the reader", async (language) => {
  const { you } = (await import(`../src/text/${language}/shared/setup.ts`)).players;
  expect(distinctName(you, [])).toBe(`${you} 2`);
});
