import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { examples } from "../docs.ts";
import { annsTable, until } from "./anns-table.ts";
import { autoplay, scratch } from "./command.ts";
import { expectNoneLeft, HANG, jsonLines, marked, programIn, questionsIn } from "./programs.ts";
import { openTerminal } from "./pseudo-terminal.ts";

/** A grandchild that holds the program's output open, and outlives it unless it is killed. */
const WITH_CHILD = `const { pid } = require("node:child_process").spawn("sleep", ["60"], { stdio: ["ignore", 1, 2] }).on("spawn", function () { this.unref(); });
  fs.writeFileSync("started-" + pid, "");`;

const STARTS = {
  async arena(answer, ...flags) {
    const home = scratch();
    return {
      home,
      ...home.start([
        "arena",
        "easy",
        programIn(home, answer, WITH_CHILD),
        "--threads",
        "1",
        "--games",
        "4",
        "--seed",
        "s",
        ...flags,
      ]),
    };
  },
  async play(answer, ...flags) {
    const home = scratch();
    const game = home.start(["play", "--bots", programIn(home, answer, WITH_CHILD), "--seed", "s", ...flags]);
    autoplay(game);
    return { home, ...game };
  },
  async join(answer, ...flags) {
    const { home, ann, seated, link } = await annsTable(2, { dealer: 0 });
    const joined = home.start(["join", link, "--bot", programIn(home, answer, WITH_CHILD), ...flags]);
    await seated(2);
    await ann.start();
    return { home, ...joined };
  },
};

test("the Python bot in the docs is at most twenty lines, and beats easy under any rules", async () => {
  const home = scratch();
  const [example] = examples("writing-bots.md", "python");
  expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
  home.write("my_bot.py", example);
  for (const rest of [[], ["easy", "--rules", "jokers,matching,jumpIn"]]) {
    const { stdout } = await home.run([
      "arena",
      "run:python3 my_bot.py",
      "easy",
      ...rest,
      "--games",
      "90",
      "--seed",
      "docs",
      "--json",
    ]);
    const { bots } = JSON.parse(stdout);
    expect(bots[0].interval[0]).toBeGreaterThan(1 / bots.length);
  }
});

test("a Python bot that forgets to flush is told so, and the command that is printed asks it again", async () => {
  const home = scratch();
  home.write("my bot.py", examples("writing-bots.md", "python")[0].replace(", flush=True", ""));
  const { status, stderr } = await home.run(["arena", "run:python3 'my bot.py'", "easy", "--timeout", "1"], "", {
    PYTHONUNBUFFERED: "",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Does it flush")]);
  const again = spawnSync("sh", ["-c", stderr.trimEnd().split("\n").at(-1)], { cwd: home.folder, encoding: "utf8" });
  expect(JSON.parse(/^\{"seed".*/m.exec(stderr)[0]).view.legalMoves).toContainEqual(JSON.parse(again.stdout));
});

const FAULTS = [
  ["crashes", 'throw new Error("oops");', /Error: oops.*It exited with status 1/s],
  ["is killed", 'process.kill(process.pid, "SIGKILL");', /killed \(SIGKILL\)/],
  ["hangs", HANG, /It hung: there was no answer in 2 s/],
  ["writes no newline", "fs.writeSync(1, JSON.stringify(move));", /no newline/],
  ["floods stdout", 'for (;;) fs.writeSync(1, "x".repeat(9999));', /more than 1 MB/],
  ["floods stderr", 'for (;;) fs.writeSync(2, "x".repeat(9999));', /more than 1 MB/],
  ["answers nonsense", 'console.log("thinking\\x1b[2J");', /not JSON: thinking\?/],
  ["plays illegally", "say({ ...move, card: view.starter + 1 });", /not one of view.legalMoves/],
  ["passes", "say(null);", /null on its own turn/],
  ["answers twice", "say(move); say(move);", /answered twice/],
];

test.each(["arena", "play"].flatMap((command) => FAULTS.map((fault) => [command, ...fault])))(
  "%s: a program that %s is reported with its position, and leaves no process",
  async (command, name, failure, problem) => {
    const timeout = /hangs|newline/.test(name) ? "2" : "10";
    const answer = `if (view.history.length < 6) say(move); else if (!global.failed) { global.failed = true; ${failure} }`;
    const { home, ended } = await STARTS[command](answer, "--timeout", timeout);
    const { status, stderr } = await ended;
    expect([status, stderr.slice(-20_000)]).toEqual([1, expect.stringMatching(problem)]);
    expect(stderr).not.toContain("\x1b");
    expect(JSON.parse(/^\{"seed".*/m.exec(stderr)[0])).toEqual(
      questionsIn(home).find(({ view }) => view.history.length >= 6),
    );
    if (command === "play") expect(stderr).toContain("To go on: detonator play --resume");
    await expectNoneLeft(home);
  },
);

test("join: a program that fails is reported, keeps its seat and leaves no process", async () => {
  const { home, ended } = await STARTS.join("process.exit(3);");
  expect(await ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/seat is kept.*status 3.*\n\{"seed"/s),
  });
  await expectNoneLeft(home);
});

test.each(["arena", "play"])("%s ends a program that outstays its input", async (command) => {
  const { home, ended } = await STARTS[command]("say(move); global.timer ??= setTimeout(() => {}, 60_000);");
  expect([(await ended).status, marked(home, "closed").length]).toEqual([0, 1]);
  await expectNoneLeft(home);
});

test.each([
  ...["arena", "play", "join"].flatMap((command) => ["SIGINT", "SIGTERM"].map((signal) => [command, signal])),
  ["arena", "SIGHUP"],
  ["arena", "SIGKILL"],
  ["play", "SIGKILL"],
])("%s leaves no process after %s", async (command, signal) => {
  const { home, child, ended } = await STARTS[command](HANG);
  await until(() => expect(marked(home, "hung")).toHaveLength(1));
  child.kill(signal);
  expect((await ended).status).toBe(command === "arena" || signal === "SIGKILL" ? null : 0);
  await expectNoneLeft(home);
});

const LAST_ACTS = { "ends well": "say(move);", hangs: HANG, "answers nonsense": 'say("nonsense");' };

test
  .runIf(process.platform === "linux")
  .each(["arena", "play"].flatMap((command) => Object.keys(LAST_ACTS).map((how) => [command, how])))(
  "%s ends the daemon of a program that %s",
  async (command, how) => {
    const daemon = `if (!global.daemon) {
    global.daemon = require("node:child_process").spawn("sleep", ["60"], { stdio: "ignore", detached: true });
    daemon.unref();
    fs.writeFileSync("started-" + daemon.pid, "");
  }`;
    const { home, child, ended } = await STARTS[command](daemon + LAST_ACTS[how]);
    if (how === "hangs") {
      await until(() => expect(marked(home, "hung")).toHaveLength(1));
      child.kill("SIGTERM");
    }
    await ended;
    expect(marked(home, "started")).toHaveLength(3);
    await expectNoneLeft(home);
  },
);

test("a second Ctrl-C does not wait for the program, and leaves none", async () => {
  const { home, child, ended } = await STARTS.play("global.timer ??= setTimeout(() => {}, 60_000);");
  await until(() => expect(marked(home, "asked")).toHaveLength(1));
  child.kill("SIGINT");
  await until(() => expect(marked(home, "closed")).toHaveLength(1));
  child.kill("SIGINT");
  expect((await ended).status).toBeNull();
  await expectNoneLeft(home);
});

test.each([
  ["play", "stdout"],
  ["arena", "stdout"],
  ["arena", "stderr"],
  ["join", "stderr"],
])("%s leaves no process when its %s is closed", async (command, stream) => {
  const { home, child, ended } = await STARTS[command](
    'global.timer ??= setInterval(console.error, 20, "."); say(move);',
  );
  await until(() => expect(marked(home, "asked")).toHaveLength(1));
  child[stream].destroy();
  await ended;
  await expectNoneLeft(home);
});

test("an arena that is stopped keeps whole records", async () => {
  const { home, child, ended } = await STARTS.arena("say(move);", "--games", "100000", "--records", "games.jsonl");
  await until(() => expect(home.read("games.jsonl")).not.toBe(""));
  child.kill("SIGINT");
  await ended;
  expect(jsonLines(home.read("games.jsonl")).at(-1).arena.rotation).toBe(1);
});

test("on the full screen, a program's stderr takes one line until the game is left", async () => {
  const home = scratch();
  const bot = programIn(home, 'console.error("first thought\\n".repeat(50) + "last thought"); say(move);');
  const terminal = openTerminal(home, ["play", "--bots", bot, "--dealer", "0"]);
  await terminal.shows(/DETONATOR.*last thought.*Your turn/s);
  expect(terminal.raw).not.toContain("first thought");
  terminal.pty.write("\x03");
  expect([await terminal.ended, terminal.text().match(/first thought/g).length]).toEqual([0, 50]);
});
