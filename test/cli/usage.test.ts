import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { HOUSE_RULES, LEVELS } from "../../src/index.ts";
import { scratch } from "./command.ts";

test("--version prints the package's version", async () => {
  expect(await scratch().run(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test.each(["", "play", "join", "replay", "serve", "arena"])(
  "%s --help has examples and fits 80 columns",
  async (name) => {
    const { status, stdout } = await scratch().run([name, "--help"].filter(Boolean));
    expect([status, stdout]).toEqual([0, expect.stringContaining("Examples:")]);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);

test("the flags know every level and house rule", async () => {
  const home = scratch();
  expect((await home.run(["play", "--bots", "?"])).stderr).toContain(LEVELS.join(", "));
  expect((await home.run(["play", "--rules", "?"])).stderr).toContain(HOUSE_RULES.join(", "));
});

test.each([
  ["", "Usage: detonator"],
  ["paly", "Did you mean play?"],
  ["play --bot easy", "Did you mean --bots?"],
  ["play --bots easy,easy,easy,easy", "2 to 4 players"],
  ["play --humans Ann,Bob --rules jump-in", "share a terminal"],
  [`play --humans ${"n".repeat(21)}`, "1 to 20 characters"],
  ["play --dealer 2", "0 (Player), 1 (Medium bot) or lot"],
  ["play --resume game.json --seed 1", "cannot be used with"],
  ["replay", "missing required argument"],
  ["join K7M2Q", "nor a whole invitation link"],
  ["serve --port 70000", "from 0 to 65535"],
])("`detonator %s` is wrong usage, and makes no file", async (line, cause) => {
  const home = scratch();
  const result = await home.run(line.split(" ").filter(Boolean));
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
  expect(readdirSync(home.folder)).toEqual([]);
});
