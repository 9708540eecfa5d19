import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HOUSE_RULES } from "./house-rules.ts";

test("docs/rules.md has a row for each house rule", () => {
  const page = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
  expect(Array.from(page.matchAll(/^\| `(\w+)`/gm), ([, name]) => name)).toEqual(HOUSE_RULES);
});
