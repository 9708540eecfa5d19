import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CLUB_WORDS } from "../src/club/names.ts";
import { distinctName } from "../src/table/names.ts";

const languages = readdirSync("src/text", { withFileTypes: true }).flatMap((each) =>
  each.isDirectory() ? each.name : [],
);

test.each(languages)("nobody can be called what %s calls the reader", async (language) => {
  const { you } = (await import(`../src/text/${language}/shared/setup.ts`)).players;
  expect(distinctName(you, [])).toBe(`${you} 2`);
});

test.each(languages)("no member of a club can be called what %s calls a bot or an erased player", async (language) => {
  const { former } = (await import(`../src/text/${language}/shared/setup.ts`)).players;
  const { bot } = (await import(`../src/text/${language}/page/club.ts`)).club;
  expect(CLUB_WORDS).toEqual(expect.arrayContaining([former, bot]));
});
