import { expect, test } from "vitest";
import { groupHand, viewFor } from "../../src/index.ts";
import { COMMAND } from "../server/process.ts";
import { scratch } from "./command.ts";
import { hugeHand } from "./positions.ts";
import { openTerminal } from "./pseudo-terminal.ts";

// Seat 0 holds 3C 3H 3S 7H 8H 9D 10S KH AC AS, and must beat 4S.
const SEEDED = ["play", "--seed", "a", "--save", "game.json"];
const COLOUR = /\[\d+m/;

test("with no flags it deals a game against a bot, in colour unless told otherwise", async () => {
  const [usual, plain] = [{}, { NO_COLOR: "1" }].map((env) => openTerminal(scratch(), ["play"], { env }));
  for (const terminal of [usual, plain]) await terminal.shows(/Medium bot[\s\S]*Your turn/);
  expect(usual.raw).toMatch(COLOUR);
  expect(plain.raw).not.toMatch(COLOUR);
});

test("a move is played, the bot answers, and the rules can be read", async () => {
  const terminal = openTerminal(scratch(), SEEDED);
  await terminal.shows("Your turn: beat 4♠");
  terminal.type("3");
  await terminal.shows(/must beat the top card[\s\S]*Your turn/);
  terminal.type("rules");
  await terminal.shows(/The first player with no cards[\s\S]*Jarid Steward/);
  terminal.type("");
  terminal.type("qx\x7f\x7fк♥");
  await terminal.shows(/You lay .*K♥[\s\S]*Medium bot pays[\s\S]*Your turn: beat 4♣/);
});

test("a long log is read a screenful at a time, and no move is missed", async () => {
  const home = scratch();
  const game = hugeHand();
  home.save("game.json", game);
  const terminal = openTerminal(home, ["play", "--resume", "game.json"]);
  await terminal.shows("Your turn");
  const read = [];
  for (let typed = "log"; read.length < game.moveCount; typed = "") {
    terminal.type(typed);
    await terminal.shows(new RegExp(`^ ${read.length + 1}\\. [^]*Press Enter`, "m"));
    read.push(...Array.from(terminal.text().matchAll(/^ (\d+)\. /gm), ([, number]) => Number(number)));
  }
  expect(read).toEqual(Array.from({ length: game.moveCount }, (_, move) => move + 1));
  expect(read.length).toBeGreaterThan(24);
  terminal.type("");
  await terminal.shows("Your turn");
});

test("a hand of 45 cards is all there in 80×24, and its last rank can be played", async () => {
  const home = scratch();
  const game = hugeHand();
  home.save("game.json", game);
  const terminal = openTerminal(home, ["play", "--resume", "game.json"]);
  await terminal.shows(/DETONATOR[\s\S]*Your turn/);
  const rows = terminal.text().split("\n").slice(-8, -3);
  const shown = groupHand(viewFor(game, 0)).map((_, place) => {
    const [rank, corner] = rows
      .map((row) => row.slice(1 + place * 5, 6 + place * 5))
      .join("")
      .match(/│...│/g);
    return [rank.slice(1, 4).trim(), Number(/\d/.exec(corner)?.[0] ?? 1)];
  });
  expect(shown).toEqual(groupHand(viewFor(game, 0)).map(({ rank, cards }) => [rank, cards.length]));
  terminal.type("x");
  await terminal.shows(/You lay .*joker/);
});

test.each([
  ["the full screen", [], /│10 │|Your turn|your turn/],
  ["plain lines", ["--plain"], /Your hand|your turn/],
])("on %s, no hand can be found at a hand-over or afterwards", async (_, flags, hand) => {
  const terminal = openTerminal(scratch(), [...SEEDED, "--humans", "Ann,Bob", ...flags]);
  await terminal.shows('Ann, type "show"');
  expect(terminal.everything()).not.toMatch(hand);
  terminal.type(" Show");
  await terminal.shows("Ann, your turn");
  expect(terminal.everything()).toMatch(hand);
  // Enough to push the hand into the scrollback, if there is one.
  for (const line of ["rules", "rules", "ks", "k\r"]) terminal.type(line);
  // That last line ended in two Enters.
  await terminal.shows("It is the turn of Bob now");
  expect(terminal.everything()).not.toMatch(hand);
  expect(terminal.everything()).not.toContain("hold no");

  terminal.type("show");
  await terminal.shows("Bob, your turn");
  terminal.type("quit");
  await terminal.shows("The game is saved");
  expect(terminal.everything()).not.toMatch(hand);
});

// A shell outlives the game, and prints the terminal's settings before and after it.
const inShell = ["/bin/sh", "-c", 'stty -g; "$@"; echo "status $?"; stty -g; read _', "sh", process.execPath, COMMAND];

test.each([
  ["Ctrl-C", "\x03"],
  ["Ctrl-D", "\x04"],
  ["quit", "quit\r"],
])("%s keeps the game and restores the terminal", async (_, keys) => {
  const home = scratch();
  const terminal = openTerminal(home, SEEDED, { program: inShell });
  await terminal.shows("Your turn");
  terminal.type("k");
  await terminal.shows("You lay");
  terminal.pty.write(keys);
  await terminal.shows(/^([\s\S]+)\nThe game is saved\. To go on: detonator play --resume game\.json\nstatus 0\n\1\n/);
  expect([terminal.emulator.buffer.active.type, terminal.emulator.modes.wraparoundMode]).toEqual(["normal", true]);
  expect(home.record("game.json").moves[0].card).toBe("KH");
});

test.each(["SIGTERM", "SIGHUP"])("%s keeps the game and leaves the full screen", async (signal) => {
  const home = scratch();
  const terminal = openTerminal(home, SEEDED);
  await terminal.shows("Your turn");
  terminal.type("k");
  await terminal.shows("You lay");
  terminal.pty.kill(signal);
  expect(await terminal.ended).toBe(0);
  expect(terminal.emulator.buffer.active.type).toBe("normal");
  expect(home.record("game.json").moves[0].card).toBe("KH");
});

test("a window that is made small gets the table in words", async () => {
  const terminal = openTerminal(scratch(), SEEDED);
  await terminal.shows("Your turn");
  terminal.emulator.resize(50, 14);
  terminal.pty.resize(50, 14);
  await terminal.shows("Your hand: 3♣ 3♥ 3♠ 7♥ 8♥ 9♦ 10♠ K♥ A♣ A♠");
});
