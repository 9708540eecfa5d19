// `node --jitless` has no WebAssembly.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { finishedGame } from "./browser/positions.ts";
import { autoplay, scratch } from "./cli/command.ts";
import { codeOf, host, playOut, serverProcess, tempDatabase } from "./server/harness.ts";
import { longTest } from "./sizes.ts";

const JITLESS = { NODE_OPTIONS: "--jitless" };
const NEEDS = "need WebAssembly";

test("the library's strong bots and coach say what they need, and the other bots play", () => {
  const program = `
    import * as library from "detonator-game";
    const game = library.createGame({ players: 2, dealer: 1, seed: "a" });
    const view = library.viewFor(game, 0);
    const calls = [
      ...["easy", "medium", "ladder:rhino", "hard", "expert"].map((level) => () => library.createBot(level).choose(view)),
      () => library.weighMoves(view),
      () => library.hintFor(view),
      () => library.winningChances(game),
    ];
    console.log(JSON.stringify(calls.map((call) => {
      try { return call().seat; } catch ({ code, message }) { return [code, message]; }
    })));`;
  const output = execFileSync(process.execPath, ["--jitless", "--input-type=module", "-e", program], { stdio: "pipe" });
  const refused = ["no-webassembly", expect.stringContaining(NEEDS)];
  expect(JSON.parse(output)).toEqual([0, 0, 0, ...Array(5).fill(refused)]);
});

test("the command plays the medium bot to the end, and a hint says what it needs", async () => {
  const play = ["play", "--seed", "a", "--dealer", "1"];
  const hinted = await scratch().run(play, "hint\nquit\n", JITLESS);
  expect(hinted).toMatchObject({ status: 0, stdout: expect.stringContaining(NEEDS) });
  const game = scratch().start(play, JITLESS);
  autoplay(game);
  expect(await game.ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Another game") });
});

test("a saved game against a strong bot is refused at once, in the reader's language, and stays as it was", async () => {
  const home = scratch();
  await home.run(["play", "--bots", "ladder:elephant", "--dealer", "1", "--save", "game.json"], "quit\n");
  const saved = home.read("game.json");
  const resumed = await home.run(["play", "--resume", "game.json", "--lang", "ru"], "", JITLESS);
  expect(resumed).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("нужен WebAssembly") });
  expect(home.read("game.json")).toBe(saved);
});

test("a game is replayed, but not reviewed", async () => {
  const home = scratch();
  home.save("game.json", finishedGame());
  expect(await home.run(["replay", "game.json"], "", JITLESS)).toMatchObject({ status: 0 });
  const review = await home.run(["replay", "game.json", "--review"], "", JITLESS);
  expect(review).toMatchObject({ status: 1, stderr: expect.stringContaining(NEEDS) });
});

test("a server says so at its start, serves the page, refuses a strong bot and plays the others", async () => {
  const { url, output } = await serverProcess(tempDatabase(), ["--quick-bots"], JITLESS);
  expect(output.stdout).toContain("cannot have hard or expert bots");
  expect(await (await fetch(url)).text()).toContain("<title>Detonator");
  const north = await host(url);
  expect(await codeOf(north.seatBot(1, "hard"))).toBe("no-strong-bots");
  await north.start();
  await playOut([north]);
  expect(output.stderr).toContain("strong bots unavailable");
});

longTest("an expert that was seated earlier is played for, in everyone's sight", async () => {
  const database = tempDatabase();
  const before = await serverProcess(database);
  const north = await host(before.url);
  await north.seatBot(1, "expert");
  await before.stop();
  await serverProcess(database, ["--quick-bots", "--port", String(before.port)], JITLESS);
  await expect.poll(() => codeOf(north.start()), { timeout: 30_000 }).toBe("no error");
  await playOut([north]);
  expect(north.state.seats[1]).toMatchObject({ bot: "expert", standIn: true });
});

test("the terminal joins a table", async () => {
  const { url } = await serverProcess(tempDatabase());
  const north = await host(url);
  const { child, ended } = scratch().start(["join", `${url}/#/t/${north.code}`, "--name", "Ann"], JITLESS);
  await expect.poll(() => north.state.seats[1]?.name, { timeout: 30_000 }).toBe("Ann");
  child.stdin.end("quit\n");
  expect(await ended).toMatchObject({ status: 0 });
});

test.each([
  ["arena", "hard", "medium"],
  ["play", "--bots", "expert"],
])("%s %s %s is refused before it begins", async (...words) => {
  const refused = await scratch().run(words, "", JITLESS);
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(NEEDS) });
});
