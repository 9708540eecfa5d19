import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { replayRecord, viewFor } from "../src/index.ts";
import { everyNth, LONG, longTest, sized } from "./sizes.ts";
import { tempFolder } from "./temp-folder.ts";

const folder = tempFolder();

const arena = (...args) =>
  new Promise((done) => {
    execFile(
      process.execPath,
      [resolve("dist/cli/main.js"), "arena", ...args],
      { cwd: folder, maxBuffer: 2 ** 24 },
      (error, stdout, stderr) => done({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

let modules = 0;
function moduleOf(text) {
  const name = `my bot #${modules++}.mjs`;
  writeFileSync(join(folder, name), text);
  return name;
}

/** A bot that plays properly until it first meets a pile of eight cards. */
const failing = (failure) =>
  moduleOf(`export default () => ({ choose(view) {
    if (view.pile.length >= 8) { ${failure} }
    return view.legalMoves[0];
  } });`);

const SHORT_LIMIT = ["--timeout", "1"];

describe.concurrent("detonator arena", () => {
  test("one seed gives one result on any number of threads", LONG, async () => {
    const first = sized("easy", "hard");
    const flags = [first, "Medium", "easy", "--games", "20", "--seed", "same", "--rules", "jumpIn,matching", "--json"];
    const runs = await Promise.all(["1", "3"].map((threads) => arena(...flags, "--threads", threads)));
    const [one, three] = runs.map(({ stdout }) => ({ ...JSON.parse(stdout), timing: null }));
    expect(three).toEqual(one);
    expect(one).toMatchObject({ games: 20, deals: 7, bots: [{ name: first }, { name: "medium" }, { name: "easy" }] });
    expect(one.bots.reduce((wins, bot) => wins + bot.wins, 0)).toBe(20);
  });

  longTest("hard beats medium", async () => {
    const { stdout } = await arena("hard", "medium", "--games", "120", "--seed", "ladder", "--json");
    expect(JSON.parse(stdout).bots[0].interval[0]).toBeGreaterThan(0.5);
  });

  test("the bot in the docs is at most twenty lines, and beats easy under any rules", async () => {
    const [, example] = /## A module.*?```js\n(.*?)```/s.exec(readFileSync("docs/writing-bots.md", "utf8"));
    expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
    for (const rules of [[], ["--rules", "jokers,matching,jumpIn"]]) {
      const { stdout } = await arena(
        moduleOf(example),
        "easy",
        "--games",
        "200",
        "--threads",
        "1",
        "--seed",
        "docs",
        "--json",
        ...rules,
      );
      expect(JSON.parse(stdout).bots[0].interval[0]).toBeGreaterThan(0.5);
    }
  });

  test("it prints a table, and keeps what a bot prints out of it", async () => {
    const { status, stdout } = await arena(failing('console.log("chatter");'), "easy", "--games", "10", "--seed", "1");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^10 games on 5 deals\. Rules: default\. Seed: 1\n/);
    expect(stdout).toMatch(/^easy +\d+ +[\d.]+% +[\d.]+% to [\d.]+% +[\d.]+ ms/m);
    expect(stdout).not.toContain("chatter");
  });

  test.each([
    ["throws", 'throw new Error("oops\\x1b[2J");', /It threw Error: oops.*\n +at .*my%20bot.*$/],
    ["hangs", "for (;;);", /It hung/],
    ["prints without end", 'for (;;) try { console.log("x".repeat(99)); } catch {}', /printed more than 1 MB/],
    ["exits", "process.exit(0);", /It ended its thread/],
    ["plays illegally", "return { seat: view.seat, card: view.pile[0] };", /illegally.*not in the player's hand/],
    ["plays for another seat", "return { ...view.legalMoves[0], seat: 1 - view.seat };", /names seat/],
    ["passes", "return null;", /null on its own turn/],
    ["is asynchronous", "return Promise.resolve(view.legalMoves[0]);", /a promise/],
  ])("a bot that %s is reported with its position", async (kind, failure, problem) => {
    const name = failing(failure);
    const flags = [
      "--seed",
      "fault",
      "--json",
      "--threads",
      kind === "throws" ? "2" : "1",
      ...(kind === "hangs" ? SHORT_LIMIT : []),
    ];
    const { status, stdout, stderr } = await arena("easy", name, ...flags);
    const { fault } = JSON.parse(stdout);
    expect(status).toBe(1);
    expect(fault).toMatchObject({ name, problem: expect.stringMatching(problem) });
    expect(stderr).toContain(JSON.stringify(fault.record));
    expect(stderr).not.toContain("\x1b");
    const view = viewFor(replayRecord(fault.record), fault.seat);
    expect(view.turn).toBe(fault.seat);
    expect([8, 9]).toContain(view.pile.length);
  });

  // Each stops by itself at about 600 MB, should the arena not stop it.
  const EATERS = {
    heap: "for (const kept = []; kept.length < 600; ) kept.push(Array(2 ** 17).fill(0.5));",
    buffers: "for (const kept = []; kept.length < 600; ) kept.push(Buffer.alloc(2 ** 20, 1));",
  };
  const SMALL = ["--memory", "128", "--threads", "1", "--games", "2000", "--seed", "fault"];

  test.each(everyNth(2, Object.entries(EATERS)))("a bot that eats memory as %s is named", LONG, async (_, eat) => {
    for (const name of [failing(`${eat} for (;;);`), moduleOf(`${eat} for (;;);`)]) {
      const { status, stderr } = await arena("easy", name, ...SMALL);
      expect(status).toBe(1);
      expect(stderr).toMatch(new RegExp(`The bot ${name} .*more than 128 MB`));
    }
  });

  longTest("a slow leak is not blamed on the level that is thinking at the time", async () => {
    const name = moduleOf(`const kept = [];
      export default () => ({ choose(view) {
        if (kept.length < 600) kept.push(Buffer.alloc(2 ** 20, 1));
        return view.legalMoves[0];
      } });`);
    expect((await arena("hard", name, ...SMALL)).stderr).toContain(`The bot ${name} failed. It took more than 128 MB`);
  });

  test("all that a bot prints arrives, however much it comes to over many moves", async () => {
    const name = moduleOf(`let moves = 0;
      export default () => ({ choose(view) {
        if (++moves <= 30) console.error(String(moves).padStart(100_000));
        return view.legalMoves[0];
      } });`);
    const { status, stderr } = await arena("easy", name, "--games", "6", "--threads", "1");
    expect([status, stderr.match(/ {9}\d+\n/g).length]).toEqual([0, 30]);
  });

  test.each(
    everyNth(2, [
      ["in a loop", "for (;;);"],
      [
        "in a system call",
        `import { spawnSync } from "node:child_process";
      spawnSync(process.execPath, ["-e", "setInterval(() => process.stdout.write('.'), 100); setTimeout(process.exit, 90_000)"]);`,
      ],
    ]),
  )("a module that hangs %s while it loads is named", LONG, async (_, text) => {
    const name = moduleOf(text);
    const { status, stderr } = await arena("easy", name, "--threads", "1", ...SHORT_LIMIT);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`The bot ${name} could not start. It hung`)]);
  });

  test("a bot that brings its process down is named", async () => {
    const name = failing('process.kill(process.pid, "SIGKILL"); for (;;);');
    expect((await arena("easy", name, "--threads", "1")).stderr).toContain(
      `The bot ${name} failed. It brought its process`,
    );
  });

  test.each(
    everyNth(2, [
      ["export default 1;", /default export must be/],
      ["export default () => ({});", /default export must be/],
      ["export default (;", /SyntaxError/],
    ]),
  )("the module `%s` is refused", LONG, async (text, problem) => {
    expect(await arena("easy", moduleOf(text), "--threads", "1")).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(problem),
    });
  });

  test.each([
    [["easy"], /2 to 4 bots/],
    [["easy", "hrad"], /"hrad" is neither a level/],
  ])("%j is wrong usage", async (bots, problem) => {
    expect(await arena(...bots)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(problem) });
  });
});

test("the default seed is too long for a bot to find from its own", async () => {
  const { stdout } = await arena("easy", "easy", "--games", "2", "--json");
  expect(JSON.parse(stdout).seed).toMatch(/^[\da-f]{32,}$/);
});
