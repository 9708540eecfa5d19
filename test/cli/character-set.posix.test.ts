// What the command draws on terminals that differ in their character set and their colours.
import { encode } from "uqr";
import { expect, test } from "vitest";
import { scratch } from "./command.ts";
import { hugeHand } from "./positions.ts";
import { openTerminal } from "./pseudo-terminal.ts";

const LATIN_1 = { LANG: "en_US.ISO-8859-1" };
const NOT_ASCII = /\P{ASCII}/u;

test.each([
  [["play", "--seed", "a"], "Your hand: 3C 3H 3S"],
  [["daily"], "Puzzle 1 of 3[^]*turn"],
  [["replay", "game.json"], "45\\. "],
  [["arena", "medium", "easy", "--sprt", "0,20", "--seed", "a"], "bounds of"],
])("%j prints only ASCII on a terminal that is not set to UTF-8", async (words, text) => {
  const home = scratch();
  home.save("game.json", hugeHand());
  const terminal = openTerminal(home, words, { env: LATIN_1 });
  await terminal.shows(new RegExp(text));
  expect(terminal.raw).not.toMatch(NOT_ASCII);
});

test("LC_CTYPE decides the character set before LANG does", async () => {
  await openTerminal(scratch(), ["play"], { env: { ...LATIN_1, LC_CTYPE: "en_US.UTF-8" } }).shows("╭───╮");
});

/** Whether the upper and the lower half of a cell are black. A colour that is left to the theme is neither. */
function halvesOf(cell) {
  const [ink, paper] = [cell.getFgColor(), cell.getBgColor()].map((colour) => ({ 16: true, 231: false })[colour]);
  return ["█▀", "█▄"].map((blocks) => (blocks.includes(cell.getChars()) ? ink : paper));
}

test.each([
  ["UTF-8", {}, (cellAt, x, y) => halvesOf(cellAt(x, y >> 1))[y % 2]],
  ["Latin-1", LATIN_1, (cellAt, x, y) => halvesOf(cellAt(x * 2, y))[0]],
])("in %s the QR code is black on white, whatever the terminal's own colours", async (charset, env, isBlack) => {
  const url = "https://cards.example.org";
  const terminal = openTerminal(scratch(), ["serve", "--port", "0", "--public-url", url], { env });
  await terminal.shows("Friends can open");
  const { data } = encode(url, { border: 2 });
  const top =
    terminal
      .text()
      .split("\n")
      .findIndex((row) => row.startsWith("Friends can open")) + 1;
  const cellAt = (x, y) => terminal.emulator.buffer.active.getLine(top + y).getCell(x);
  await expect.poll(() => data.map((row, y) => row.map((_, x) => isBlack(cellAt, x, y)))).toEqual(data);
  expect(NOT_ASCII.test(terminal.raw)).toBe(charset === "UTF-8");
});
