// The package as users get it: installed in an empty folder outside the checkout.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { autoplay } from "../cli/command.ts";
import { envAt, spawnListening } from "../server/process.ts";
import { ONLINE_GAME, ownEnv, ROOT } from "./outside.ts";

const INSTALL_LIMIT = 600_000;
const run = promisify(execFile);
const npm = (cwd, ...args) => run("npm", args, { cwd, env: ownEnv });

async function packed(folder) {
  const { stdout } = await npm(ROOT, "pack", "--pack-destination", folder);
  return [join(folder, stdout.trim().split("\n").at(-1))];
}

/** With the flags that the docs give. */
function fromGit() {
  const [, flags] = /^npm install (.+) git\+file:/m.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"));
  return [...flags.split(" "), `git+${pathToFileURL(ROOT)}`];
}

const TYPED_PROGRAM = `
import { type Move, createBot, createGame, play, viewFor } from "detonator-game";
import { type OnlineTable, hostTable } from "detonator-game/client";
import { type Puzzle, loadPuzzles } from "detonator-game/puzzles";
export const puzzles: Promise<Puzzle[]> = loadPuzzles();
const game = createGame({ players: 2, rules: { jokers: true } });
const move: Move | null = createBot("hard").choose(viewFor(game, 0));
export const table: Promise<OnlineTable> = hostTable("", { name: "Ann", seats: 2 });
// @ts-expect-error: there is no such card.
play(game, move ?? { seat: 0, card: "1H" });
`;

const PUZZLE_PROGRAM = `
import { play, replayRecord } from "detonator-game";
import { loadPuzzles } from "detonator-game/puzzles";
const puzzles = await loadPuzzles();
console.log(puzzles.map(({ record, winning }) => play(replayRecord(record), winning[0])).length);
`;

/** It prints the club's link, waits for a fifth member, and at the end says how many games each has played. */
const CLUB_NIGHT = `
import { createBot } from "detonator-game";
import { clubLink, createClub, createPlayer, joinClub } from "detonator-game/client";
const url = process.argv[2];
const until = async (source, holds) => {
  while (!holds(source.state)) await new Promise((resolve) => source.onChange(resolve));
};
const clubs = [];
for (const name of ["Ann", "Bob", "Cat", "Dan"]) {
  const { key } = await createPlayer(url, { name });
  clubs.push(await (clubs[0] ? joinClub(url, clubs[0].code, { key }) : createClub(url, { key, name: "Thursdays" })));
}
console.log(clubLink(url, clubs[0].code));
await until(clubs[0], ({ members }) => members.filter(({ here }) => here).length === 5);
await clubs[0].startNight({ rounds: 2, breakSeconds: 0 });
await Promise.all(clubs.map(async (club) => {
  for (const round of [1, 2]) {
    await until(club, ({ night }) => night?.round === round);
    const table = await club.sit();
    for (;;) {
      await until(table, ({ game }) => game && (game.result || game.view.turn === game.view.seat));
      if (table.state.game.result) break;
      await table.play(createBot("medium").choose(table.view));
    }
    table.close();
  }
  await until(club, ({ night }) => night.finished);
}));
const { members, night } = clubs[0].state;
console.log(members.map(({ id, name }) => name + " " + night.standings.find((each) => each.id === id).games).sort().join(", "));
for (const club of clubs) club.close();
`;

const BROWSER_PROGRAM = `
import { createBot, createGame, viewFor } from "detonator-game";
globalThis.move = createBot("hard").choose(viewFor(createGame({ players: 2, dealer: 1, seed: "a" }), 0));
`;

describe.each([
  ["a packed tarball", packed],
  ["a git URL (the last commit)", fromGit],
])("installed from %s", (_, source) => {
  const folder = mkdtempSync(join(tmpdir(), "detonator-"));
  const installed = join(folder, "node_modules/detonator-game");
  const command = join(folder, "node_modules/.bin/detonator");
  const inFolder = (program, ...args) => run(program, args, { cwd: folder, env: envAt(folder) });
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const serve = () =>
    spawnListening([command, "serve", "--port", "0", "--quick-bots", "--no-rate-limit"], envAt(folder));
  let warnings = "";

  beforeAll(async () => {
    write("package.json", '{ "private": true, "type": "module" }');
    const flags = ["--no-audit", "--no-fund", "--engine-strict", "--loglevel=warn"];
    warnings = (await npm(folder, "install", ...flags, ...(await source(folder)))).stderr;
  }, INSTALL_LIMIT);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test("it needs no compiler, and gives no engine warning", () => {
    const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);
    expect(warnings).not.toMatch(/EBADENGINE|gyp/);
  });

  test("no package that it must have refuses a system, such as Android", () => {
    const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    const restricted = Object.entries(packages).filter(([, { os, cpu, optional }]) => (os || cpu) && !optional);
    expect(restricted.map(([name]) => name)).toEqual([]);
  });

  test("openskill comes bundled with its licence, and none of its packages is installed", () => {
    const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((name) => /openskill|@stdlib|ramda/.test(name))).toEqual([]);
    const licences = readFileSync(join(installed, "dist/cli/licenses.md"), "utf8");
    expect(licences).toMatch(/^## openskill .*\s+The MIT License/m);
    expect(licences).toMatch(/^## @stdlib\/math-base-special-erf .*\s+Apache License/m);
  });

  test("it holds only what runs", () => {
    const files = readdirSync(installed, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name).slice(installed.length + 1))
      .filter((path) => !path.startsWith("node_modules/"));
    expect(
      files.filter((path) => !/^(dist\/.*|bin\/detonator\.cjs|LICENSE|README\.md|package\.json)$/.test(path)),
    ).toEqual([]);
    expect(
      files.filter((path) =>
        /\.test\.|\.map$|(?<!\.d)\.tsx?$|^dist\/cli\/.*\.d\.ts$|^dist\/(server|arena)\//.test(path),
      ),
    ).toEqual([]);
  });

  test("it serves the page, and an online game against a bot in a thread", async () => {
    const server = await serve();
    onTestFinished(() => server.stop());
    const page = await (await fetch(server.url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], server.url));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);

    write("online.js", ONLINE_GAME);
    expect((await inFolder(process.execPath, "online.js", server.url)).stdout).toMatch(/^[01]\n$/);
    // A bot that failed to load would be stood in for, and logged as a warning or worse.
    expect(server.output.stderr).not.toMatch(/"level":(40|50|60|"warn"|"error")/);
  });

  test("a club plays a night of two rounds, from the library and the terminal", async () => {
    const server = await serve();
    onTestFinished(() => server.stop());
    write("night.js", CLUB_NIGHT);
    const night = inFolder(process.execPath, "night.js", server.url);
    const [link] = await once(night.child.stdout, "data");
    const member = inFolder(command, "club", link.trim(), "--name", "Eve");
    autoplay(member);
    member.child.stdout.on("data", (text) => text.includes("The night is over") && member.child.stdin.end());
    expect((await night).stdout).toMatch(/\nAnn 2, Bob 2, Cat 2, Dan 2, Eve 2\n$/);
    expect((await member).stderr).toContain("2 games are saved");
  });

  test("it plays, replays and runs the arena in the terminal", async () => {
    const playing = inFolder(command, "play", "--bots", "expert", "--seed", "a", "--save", "game.json");
    playing.child.stdin.end("hint\nk\nresign\ny\n");
    expect((await playing).stdout).toMatch(/Hint: [\s\S]*Expert bot wins!/);
    const replayed = JSON.parse((await inFolder(command, "replay", "game.json", "--review", "--json")).stdout);
    expect(replayed).toMatchObject({ winner: 1, review: [{ number: 1 }, { number: 2 }] });
    expect((await inFolder(command, "arena", "hard", "easy", "--games", "4")).stdout).toContain("hard");
  });

  test("it loads the puzzles", async () => {
    write("puzzles.js", PUZZLE_PROGRAM);
    expect(Number((await inFolder(process.execPath, "puzzles.js")).stdout)).toBeGreaterThanOrEqual(1200);
  });

  test("it imports with types, which need none of Node's", async () => {
    write("typed.ts", TYPED_PROGRAM);
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2023", "typed.ts"];
    expect((await inFolder(join(ROOT, "node_modules/.bin/tsc"), ...flags)).stdout).toBe("");
  });

  test("the library bundles for a browser, and runs with nothing of Node", async () => {
    write("browser.js", BROWSER_PROGRAM);
    const [{ output }] = await build({
      root: folder,
      configFile: false,
      logLevel: "silent",
      build: { write: false, minify: false, lib: { entry: "browser.js", formats: ["iife"], name: "page" } },
    });
    const page = { TextEncoder, atob };
    runInNewContext(output[0].code, page);
    expect(output[0].code).not.toMatch(/browser-external|["']node:/);
    expect(page.move).toMatchObject({ seat: 0, card: expect.any(String) });
  });
});
