import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { createGame, parseRecord, replayRecord, viewFor, winnerOf } from "../../src/index.ts";
import { everyNth, LONG } from "../sizes.ts";
import { autoplay, scratch } from "./command.ts";
import { holdsLiveSeven, positionWhere } from "./positions.ts";

// Seat 0 holds 3C 3H 3S 7H 8H 9D 10S KH AC AS, and must beat 4S.
const SEEDED = ["play", "--seed", "a", "--save", "game.json"];
const RESUME = ["play", "--resume", "game.json"];
const ownMoves = (record) => record.moves.filter(({ seat }) => seat === 0);
const printed = (running, text) => vi.waitFor(() => expect(running.output.stdout).toContain(text), 30_000);
const savedPath = (stderr) => /--resume "?([^"\n]+)/.exec(stderr)[1];

describe("a whole game in plain lines", () => {
  test.each(
    everyNth(2, [
      [
        ["--bots", "hard"],
        ["Player", "Hard bot"],
      ],
      [
        ["--bots", " Easy, EASY ,medium", "--rules", "Jokers,matching,jumpin"],
        ["Player", "Easy bot", "Easy bot 2", "Medium bot"],
      ],
      [
        ["--bots", "ladder:goat, Ladder:GOAT,ladder:rhino"],
        ["Player", "Hiccup", "Hiccup 2", "Rumble"],
      ],
      [
        ["--humans", "Ann,ann", "--bots", "easy", "--dealer", "easy"],
        ["Ann", "ann 2", "Easy bot"],
      ],
    ]),
  )("%j, and the next game in a file of its own", LONG, async (flags, players) => {
    const home = scratch();
    const running = home.start([...SEEDED, ...flags]);
    autoplay(running, 2);
    const { status, stdout } = await running.ended;
    expect(status).toBe(0);
    expect(stdout).not.toContain("\x1b");
    const records = [home.record("game.json"), home.record("game-2.json")];
    const winners = records.map((record) => winnerOf(replayRecord(record)));
    const score = players.map((name, seat) => `${name} (${winners.filter((winner) => winner === seat).length})`);
    expect(winners).not.toContain(null);
    expect(stdout).toContain(`Games won: ${score.join(", ")}.`);
    expect(records[1].deck).not.toEqual(records[0].deck);
  });
});

test("bad input names its cause, asks again and plays nothing", async () => {
  const home = scratch();
  const { stdout } = await home.run(SEEDED, "\ufeffT\r\n\u001b[2J\r\n3\r\n2\r\nks\r\n8 9\r\n\r\n К \r\n");
  for (const said of [
    "ten or an ace",
    "is not a card",
    "must beat the top card (R1)",
    "hold no 2",
    "hold no KS",
    "one card at a time",
  ]) {
    expect(stdout).toContain(said);
  }
  expect(stdout.match(/Your turn: beat 4S/g)).toHaveLength(8);
  expect(stdout).not.toContain("\x1b");
  expect(ownMoves(home.record("game.json"))).toEqual([{ seat: 0, card: "KH" }]);
});

test("a line with no end is refused", async () => {
  expect(await scratch().run(SEEDED, "7".repeat(2e6))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("1 MB"),
  });
});

test.each([
  ["7\n2\n", [2]],
  ["7 bob\n", [1]],
  ["7\nann\n9\nc\n", [2]],
  ["7\n\n", []],
  ["7\n", []],
])("a seven waits for its target: %j", async (input, targets) => {
  const home = scratch();
  const game = positionWhere({ players: 3 }, holdsLiveSeven);
  home.save("game.json", game);
  await home.run(RESUME, input);
  const fired = home.record("game.json").moves.slice(game.moveCount, game.moveCount + 1);
  expect(fired.map(({ target }) => target)).toEqual(targets);
});

test.each([
  ["7", 0],
  ["", 1],
])("out of turn, the bots wait for the answer %j", async (answer, seat) => {
  const home = scratch();
  const game = positionWhere(
    { players: 2, rules: { jumpIn: true } },
    (view) => view.turn === 1 && holdsLiveSeven(view),
  );
  home.save("game.json", game);
  expect((await home.run(RESUME, `${answer}\n`)).stdout).toContain("You may jump in");
  expect(home.record("game.json").moves[game.moveCount].seat).toBe(seat);
});

test("no hidden card is printed", async () => {
  const home = scratch();
  const { stdout } = await home.run(SEEDED, "k\na\n");
  const game = replayRecord(home.record("game.json"));
  const known = JSON.stringify(viewFor(game, 0));
  const shown = stdout.match(/\b(10|[2-9JQKA])[CDHS]\b/g);
  expect(shown.filter((card) => !known.includes(card))).toEqual([]);
});

describe("a game is assisted", () => {
  test("not by a seed or by resuming, but by a deal seen before", async () => {
    const home = scratch();
    await home.run(SEEDED, "k\n");
    await home.run(RESUME, "a\n");
    await home.run(["play", "--seed", "a", "--save", "again.json"]);
    expect([home.record("game.json").assisted, home.record("again.json").assisted]).toEqual([undefined, true]);
  });

  test.each([
    ["hint\n", /Hint: lay the (7|8|9|10|K|A)\. \w/],
    ["k\nundo\n", /taken back/],
  ])("by %j", async (input, reply) => {
    const home = scratch();
    expect((await home.run(SEEDED, input)).stdout).toMatch(reply);
    expect(home.record("game.json")).toMatchObject({ assisted: true, moves: [] });
  });

  test("never among people", async () => {
    const home = scratch();
    const { stdout } = await home.run([...SEEDED, "--humans", "Ann,Bob"], "\nhint\nk\nundo\n");
    expect(stdout).toMatch(/Hints are for one person[\s\S]*Only one person/);
    expect(home.record("game.json").assisted).toBeUndefined();
  });
});

test("giving up asks first, and the next dealer can be chosen", async () => {
  const home = scratch();
  const { stdout } = await home.run(SEEDED, "resign\nn\nk\nresign\ny\nplayer\n");
  expect(stdout).toContain("You gave up. Medium bot wins!");
  expect(home.record("game.json")).toMatchObject({ resigned: [0], moves: [{ card: "KH" }, {}] });
  expect(home.record("game-2.json").dealer).toBe(0);
});

describe("saving", () => {
  test("a game that is resumed is the game that was never left", async () => {
    const [whole, broken] = [scratch(), scratch()];
    await whole.run([...SEEDED, "--bots", "easy"], "8\nk\na\n3\na\n");
    await broken.run([...SEEDED, "--bots", "easy"], "8\nk\n");
    await broken.run(RESUME, "a\n3\na\n");
    expect(ownMoves(whole.record("game.json")).length).toBeGreaterThan(2);
    expect(broken.read("game.json")).toBe(whole.read("game.json"));
  });

  test("without --save, --resume alone finds the last unfinished game", async () => {
    const home = scratch();
    expect(await home.run(["play", "--resume"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("No saved game"),
    });
    const path = savedPath((await home.run(["play", "--seed", "a"], "k\n")).stderr);
    await home.run(["play"], "resign\ny\n");
    await home.run(["play", "--resume"], "a\n");
    expect(path).toContain(home.folder);
    expect(ownMoves(parseRecord(readFileSync(path, "utf8")))).toHaveLength(2);
  });

  test("being killed loses no move", async () => {
    const home = scratch();
    const running = home.start(SEEDED);
    running.child.stdin.write("k\n");
    await printed(running, "You lay");
    running.child.kill("SIGKILL");
    await running.ended;
    expect(ownMoves(home.record("game.json"))).toEqual([{ seat: 0, card: "KH" }]);
  });

  test("--save overwrites no file, not even another game, but takes an empty one", async () => {
    const home = scratch();
    home.write("notes.txt", "Milk");
    home.write("empty.json", "");
    home.save("game.json", createGame({ players: 2 }));
    for (const name of ["notes.txt", "game.json"]) {
      const before = home.read(name);
      expect(await home.run(["play", "--save", name])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("already exists"),
      });
      expect(home.read(name)).toBe(before);
    }
    expect((await home.run(["play", "--save", "no/such.json"])).stderr).toContain("no such file or directory");
    await home.run(["play", "--save", "empty.json"]);
    expect(home.record("empty.json").players).toEqual(["Player", "Medium bot"]);
  });

  test("a file that someone else changes is left to them, and the game moves", async () => {
    const home = scratch();
    const running = home.start(SEEDED);
    await printed(running, "Your turn");
    home.write("game.json", "Mine now");
    running.child.stdin.end("k\n");
    const { stdout, stderr } = await running.ended;
    expect([home.read("game.json"), stdout]).toEqual([
      "Mine now",
      expect.stringContaining("another program has changed it"),
    ]);
    expect(ownMoves(parseRecord(readFileSync(savedPath(stderr), "utf8")))).toHaveLength(1);
  });

  test("with nowhere to save, the record is printed", async () => {
    const home = scratch();
    home.write("file", "");
    const blocked = `${home.folder}/file`;
    const { status, stdout } = await home.run(["play", "--seed", "a"], "k\n", {
      HOME: blocked,
      XDG_DATA_HOME: blocked,
      LOCALAPPDATA: blocked,
    });
    expect([status, ownMoves(parseRecord(stdout.slice(stdout.indexOf("{"))))]).toEqual([1, [{ seat: 0, card: "KH" }]]);
  });

  test("long numbers and notes on moves survive, in a save that play takes past 1 MB", async () => {
    const home = scratch();
    await home.run(SEEDED, "k\n");
    const noted = home
      .read("game.json")
      .replace('"KH"}', '"KH","note":"bold"}')
      .replace("{", '{"id":12345678901234567890,"essay":"",');
    home.write("game.json", noted.replace('"essay":"', `$&${"x".repeat(1024 * 1024 - noted.length)}`));
    await home.run(RESUME, "a\n");
    expect(home.read("game.json").length).toBeGreaterThan(1024 * 1024);
    expect((await home.run(RESUME, "resign\ny\n")).status).toBe(0);
    expect(ownMoves(home.record("game.json"))).toMatchObject([{ card: "KH", note: "bold" }, { seat: 0 }]);
    expect(home.read("game.json").slice(0, 100)).toContain('"id": 12345678901234567890,');
  });

  test("fields that we do not know survive, and --save leaves the resumed file alone", async () => {
    const home = scratch();
    await home.run(SEEDED);
    const original = JSON.stringify({ ...home.record("game.json"), event: "Club night" });
    home.write("game.json", original);
    await home.run([...RESUME, "--save", "copy.json"], "k\n");
    expect(home.read("game.json")).toBe(original);
    expect(home.record("copy.json")).toMatchObject({ event: "Club night", moves: [{ card: "KH" }, {}] });
  });
});
