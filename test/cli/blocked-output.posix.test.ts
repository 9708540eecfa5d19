// A paused pager or terminal holds up our output, and so the bot that prints. That is never the bot's fault.
import { expect, test } from "vitest";
import { playFirstMoves } from "../first-moves.ts";
import { annsTable, until } from "./anns-table.ts";
import { autoplay, scratch } from "./command.ts";
import { has, programIn } from "./programs.ts";

/** Far more than the pipes between a bot and the reader hold, and less than a bot may print for one move. */
const CHATTER = 900_000;
const LIMIT = ["--timeout", "1"];

/** `print` is the code that prints `text`, at the bot's first move. */
const chatter = (print) => `if (!globalThis.printed) {
  globalThis.printed = true;
  fs.writeFileSync("printing", "");
  const text = "#".repeat(${CHATTER});
  ${print}
}`;

function moduleIn(home, print) {
  home.write(
    "bot.mjs",
    `import fs from "node:fs";
    export default () => ({ choose(view) { ${chatter(print)} return view.legalMoves[0]; } });`,
  );
  return "bot.mjs";
}

const chattyProgram = (home) => programIn(home, `${chatter("fs.writeFileSync(2, text);")} say(move);`);

/** Writes to a terminal block, as do those to a pipe on Windows. Those to a pipe on POSIX are queued instead. */
function blockingWrites(home) {
  home.write("blocking.cjs", 'if (process.argv[1]?.endsWith("main.js")) process.stderr._handle.setBlocking(true);');
  return { NODE_OPTIONS: "-r ./blocking.cjs" };
}

/** Reads nothing until another command, started later with the same time limit, has found that its own bot hung. */
async function pauseBeyondLimit(home, { child }) {
  child.stderr.pause();
  await until(() => expect(has(home, "printing")).toBe(true));
  home.write("hung.mjs", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
  expect((await home.run(["arena", "easy", "hung.mjs", "--threads", "1", ...LIMIT])).stderr).toContain("It hung");
  child.stderr.resume();
}

const printedIn = (stderr) => stderr.replace(/[^#]/g, "").length;

test.each([
  ["a module's console", (home) => moduleIn(home, "console.error(text);"), () => ({})],
  ["a module's own writes", (home) => moduleIn(home, "fs.writeFileSync(2, text);"), blockingWrites],
  ["a program", chattyProgram, () => ({})],
])("the arena waits for a paused reader of %s, and loses nothing", async (_, botIn, envIn) => {
  const home = scratch();
  const arena = home.start(["arena", "easy", botIn(home), "--games", "2", "--threads", "1", ...LIMIT], envIn(home));
  await pauseBeyondLimit(home, arena);
  const { status, stderr } = await arena.ended;
  expect([status, printedIn(stderr)]).toEqual([0, CHATTER]);
});

test("play waits for a paused terminal", async () => {
  const home = scratch();
  const game = home.start(["play", "--bots", chattyProgram(home), "--seed", "s", ...LIMIT], blockingWrites(home));
  autoplay(game);
  await pauseBeyondLimit(home, game);
  const { status, stderr } = await game.ended;
  expect([status, printedIn(stderr)]).toEqual([0, CHATTER]);
});

test("join --bot waits for a paused terminal", async () => {
  const { home, ann, seated, link } = await annsTable(2, { dealer: 0 });
  const bot = home.start(["join", link, "--bot", chattyProgram(home), ...LIMIT], blockingWrites(home));
  const paused = pauseBeyondLimit(home, bot);
  await seated(2);
  playFirstMoves(ann);
  await ann.start();
  await paused;
  await until(() => expect(bot.output.stdout + bot.output.stderr.slice(-5000)).toMatch(/Game 1:|error/));
  expect(bot.output.stdout).toContain("Game 1:");
});
