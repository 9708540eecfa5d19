import { expect, test } from "vitest";
import { createGame, parseRecord, recordOf, replayRecord, viewFor, winnerOf } from "../../src/index.ts";
import { everyNth, LONG, longTest } from "../sizes.ts";
import { autoplay, scratch } from "./command.ts";
import { has, jsonLines, marked, programIn, questionsIn } from "./programs.ts";

const reportOf = ({ stdout }) => ({ ...JSON.parse(stdout), timing: null });

test("a program is kept for its seat and thread, with a seed for each game, and its input closes", async () => {
  const home = scratch();
  const bot = programIn(home, "say(view.turn === view.seat ? move : null);", 'console.error("ready");');
  const flags = ["--games", "12", "--threads", "2", "--rules", "jumpIn", "--records", "games.jsonl"];
  const { status, stderr } = await home.run(["arena", bot, bot, "easy", ...flags]);
  expect([status, stderr.match(/ready/g).length]).toEqual([0, 4]);
  expect([marked(home, "started").length, marked(home, "closed")]).toEqual([4, marked(home, "started")]);

  const games = jsonLines(home.read("games.jsonl"));
  const questions = questionsIn(home);
  expect(new Set(questions.map(({ seed }) => seed)).size).toBe(24);
  expect(questions.some(({ view }) => view.turn !== view.seat)).toBe(true);
  for (const { seed, view } of questions) {
    const game = games.find(({ bots }) => bots[view.seat].seed === seed);
    expect(view).toEqual(
      viewFor(replayRecord({ ...game, moves: game.moves.slice(0, view.history.length) }), view.seat),
    );
    expect(game.bots[view.seat].level).toBe("external");
  }
  expect(home.read("games.jsonl")).not.toMatch(/run:|cjs/);
});

longTest("a program that writes as people do plays the same games as a module", async () => {
  const home = scratch();
  const pick = "view.legalMoves[seed.charCodeAt(0) % view.legalMoves.length]";
  home.write("bot.mjs", `export default ({ seed }) => ({ choose: (view) => ${pick} });`);
  const bot = programIn(
    home,
    String.raw`const { seat, card, target = null } = ${pick};
    fs.writeSync(1, '\ufeff  { "target" : ' + target);
    fs.writeSync(1, ', "card": "' + card + '", "seat": ' + seat + " } \r\n\r\n");`,
  );
  for (const [file, each] of [
    ["a", bot],
    ["b", "bot.mjs"],
  ]) {
    expect((await home.run(["arena", each, "easy", "--games", "6", "--seed", "s", "--records", file])).status).toBe(0);
  }
  expect(home.read("a")).toBe(home.read("b"));
});

test("a round robin plays every pair, and rates every bot", async () => {
  const line = ["arena", "easy", "medium", "easy", "--round-robin", "--games", "40", "--seed", "s", "--threads", "1"];
  const { games, tables, bots } = reportOf(await scratch().run([...line, "--json"]));
  expect([games, tables.length]).toEqual([120, 3]);
  expect(bots[1].rating).toBeGreaterThan(Math.max(bots[0].rating, bots[2].rating));
});

longTest("a round robin rates every bot, and is the same on any number of threads", async () => {
  const home = scratch();
  const line = ["arena", "easy", "medium", "easy", "medium", "easy", "--games", "99", "--seed", "s"];
  const [one, three] = await Promise.all(
    ["1", "3"].map((threads) => home.run([...line, "--json", "--threads", threads, "--records", threads])),
  );
  const report = reportOf(one);
  expect(reportOf(three)).toEqual(report);
  expect(home.read("3")).toBe(home.read("1"));
  expect([report.games, report.tables.length, report.bots[0].games]).toEqual([1000, 10, 400]);
  expect(report.bots[1].ratingInterval[0]).toBeGreaterThan(report.bots[0].ratingInterval[1]);

  const wins = [0, 0, 0, 0, 0];
  for (const text of home.read("1").trimEnd().split("\n")) {
    const record = parseRecord(text);
    wins[record.arena.bots[winnerOf(replayRecord(record))]]++;
  }
  expect(wins).toEqual(report.bots.map((bot) => bot.wins));
  expect((await home.run([...line, "--players", "3"])).stdout).toMatch(/Rating.*\nmedium +\+\d+ .*10 tables of 3/s);
});

test.each(
  everyNth(2, [
    [["easy", "medium", "medium"], "H0"],
    [["medium", "easy"], "H1"],
  ]),
)("the test of %j stops at one deal on any number of threads", LONG, async (bots, accepted) => {
  const home = scratch();
  const [one, three] = await Promise.all(
    ["1", "3"].map((each) =>
      home.run(["arena", ...bots, "--sprt", "--seed", "s", "--json", "--threads", each, "--records", each]),
    ),
  );
  const report = reportOf(one);
  expect(reportOf(three)).toEqual(report);
  expect([report.sprt.accepted, report.games < 1000]).toEqual([accepted, true]);
  expect(jsonLines(home.read("3"))).toHaveLength(report.games);
  const shorter = await home.run([
    "arena",
    ...bots,
    "--sprt",
    "--seed",
    "s",
    "--games",
    `${report.games - bots.length}`,
  ]);
  expect(shorter.stdout).toContain("Test undecided");
});

longTest("the games before a fault are kept, and the same on any number of threads", async () => {
  const home = scratch();
  const bot = programIn(home, 'say(seed.startsWith("0") && seed[1] < "8" ? 0 : move);');
  const [one, three] = await Promise.all(
    ["1", "3"].map((each) =>
      home.run(["arena", bot, "easy", "--seed", "s", "--json", "--threads", each, "--records", each]),
    ),
  );
  expect([one.status, three.stdout, home.read("3")]).toEqual([1, one.stdout, home.read("1")]);
  expect(jsonLines(home.read("1")).length).toBeGreaterThan(2);
});

test("a second answer that comes after the next question is traced to its own", async () => {
  const home = scratch();
  const bot = programIn(home, "say((global.first ??= move));");
  const { stdout } = await home.run(["arena", bot, "easy", "--seed", "s", "--threads", "1", "--json"]);
  expect(JSON.parse(stdout).fault).toMatchObject({
    problem: expect.stringContaining("answered twice"),
    input: questionsIn(home)[0],
  });
});

test("--records leaves an existing file alone", async () => {
  const home = scratch();
  home.write("games.jsonl", "mine");
  const { status, stderr } = await home.run(["arena", "easy", "easy", "--records", "games.jsonl"]);
  expect([status, stderr, home.read("games.jsonl")]).toEqual([1, expect.stringContaining("already exists"), "mine"]);
});

test.each([
  [["arena", "run:", "easy"], "needs a command"],
  [["arena", "run:python3 'bot.py", "easy"], "quote is left open"],
  [["arena", "easy", "easy", "--players", "3"], "at least 3 bots"],
  [["arena", "easy", "easy", "--sprt", "20,0"], "the smaller first"],
  [["arena", "easy", "easy", "easy", "--round-robin", "--sprt"], "one table"],
  [["play", "--bots", "run:python3 bot.py --layers 64,32"], "any comma"],
  [["join", "http://127.0.0.1:1/#/t/K7M2QX", "--bot", "hrad"], "neither a level"],
])("%j is wrong usage", async (line, cause) => {
  expect(await scratch().run(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("play seats a program and a module, for game after game", async () => {
  const home = scratch();
  home.write(
    "bot.mjs",
    'export default () => ({ choose(view) { console.log("chatter"); return view.legalMoves[0]; } });',
  );
  const game = home.start(["play", "--bots", `${programIn(home)} 'a,b',bot.mjs`, "--save", "game.json"]);
  autoplay(game, 2);
  const { status, stdout, stderr } = await game.ended;
  expect([status, stdout.includes("chatter"), stderr.includes("chatter")]).toEqual([0, false, true]);
  expect(home.record("game-2.json").bots.map((bot) => bot?.level)).toEqual([undefined, "external", "external"]);
  expect(home.read("game.json")).not.toMatch(/run:|\.[cm]js/);
  const questions = questionsIn(home);
  expect(new Set(questions.map(({ seed }) => seed)).size).toBe(2);
  expect(new Set(questions.map((each) => JSON.stringify(each))).size).toBe(questions.length);
  expect(marked(home, "closed")).toHaveLength(1);
  expect((await home.run(["replay", "game.json"])).stdout).toContain("External bot 2");
});

test("resuming needs --bots again, as at the start or for the external seats alone", async () => {
  const home = scratch();
  const bot = programIn(home);
  const first = await home.run(["play", "--bots", `easy,${bot}`, "--save", "game.json", "--dealer", "0"]);
  expect(first.stderr).toContain("--resume game.json --bots");
  const resume = (...flags) => home.run(["play", "--resume", "game.json", ...flags]);
  for (const flags of [[], ["--bots", `hard,${bot}`]]) {
    expect(await resume(...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--bots "easy,run:COMMAND"'),
    });
  }
  for (const bots of [bot, `easy,${bot}`]) expect((await resume("--bots", bots)).status).toBe(0);
  expect(marked(home, "started")).toHaveLength(3);
});

test("a game is assisted once a program's failure has shown its hand", async () => {
  const home = scratch();
  const bot = programIn(home, "process.exit(3);");
  const { status, stderr } = await home.run(["play", "--bots", bot, "--save", "game.json", "--dealer", "0"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('"hand"')]);
  expect(home.record("game.json").assisted).toBe(true);
});

test("a program that cannot start leaves no save", async () => {
  const home = scratch();
  for (const line of [
    ["play", "--save", "game.json", "--bots"],
    ["arena", "easy"],
  ]) {
    const { status, stderr } = await home.run([...line, "run:./no-such-bot"]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining("could not start. There is no program ./no-such-bot"),
    ]);
  }
  expect(has(home, "game.json")).toBe(false);
});

test("nothing in a record causes a program or a module to run", async () => {
  const home = scratch();
  const command = programIn(home);
  home.write("bot.mjs", 'import fs from "node:fs"; fs.writeFileSync("started-1", "");');
  const record = recordOf(createGame({ players: 2, dealer: 0 }), ["Ann", command]);
  for (const level of [command, "./bot.mjs", "external"]) {
    home.write("game.json", JSON.stringify({ ...record, bots: [null, { level, seed: command, command }] }));
    expect((await home.run(["play", "--resume", "game.json"])).status).toBe(level === "external" ? 2 : 1);
    expect((await home.run(["replay", "game.json"])).status).toBe(0);
  }
  expect(marked(home, "started")).toEqual([]);
});
