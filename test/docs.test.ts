// Runs the examples of the docs against the built package. A comment `// → text` is a line that must be printed.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "./cli/command.ts";
import { examples, ROOT, run, startServer, USUAL_ADDRESS } from "./docs.ts";
import { envAt } from "./server/process.ts";

const programs = ["../README.md", "library.md", "record-format.md"].flatMap((page) =>
  examples(page, "js").map((code, index) => [page, index + 1, code]),
);

test.each(programs)("%s: example %i prints what it says", async (_page, _number, code) => {
  const home = scratch();
  mkdirSync(join(home.folder, "node_modules"));
  symlinkSync(ROOT, join(home.folder, "node_modules/detonator-game"), "junction");
  home.write("game.json", examples("record-format.md", "json")[0]);
  home.write("example.mjs", code.includes(USUAL_ADDRESS) ? code.replace(USUAL_ADDRESS, await startServer(home)) : code);
  const { stdout } = await run(process.execPath, ["example.mjs"], { cwd: home.folder, env: envAt(home.folder) });
  expect(stdout.trim().split("\n")).toEqual([...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line));
});

const PAGES = ["README.md", "CHANGELOG.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
const anchorsOf = (path) =>
  Array.from(readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES.filter((page) => page.endsWith(".md")))(
  "%s: every link leads to a file, and to a heading in it",
  (page) => {
    const path = join(ROOT, page);
    const links = [...readFileSync(path, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  },
);
