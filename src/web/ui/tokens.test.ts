import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const stylesheets = readdirSync("src/web", { recursive: true }).filter((path) => path.endsWith(".css"));
const read = (path) => readFileSync(`src/web/${path}`, "utf8").replace(/\/\*.*?\*\//gs, "");

test.each([
  ["colour", /#[\da-f]{3,8}\b|\b(?:rgb|hsl|oklch)a?\(/g],
  ["duration", /\dm?s\b/g],
  ["breakpoint", /@(?:custom-)?media [^{]*\d/g],
])("only tokens.css writes a %s", (_, pattern) => {
  const writers = stylesheets.filter((path) => read(path).match(pattern));
  expect(writers).toEqual([expect.stringMatching(/tokens\.css$/)]);
});
