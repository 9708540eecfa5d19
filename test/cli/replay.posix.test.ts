import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratch } from "./command.ts";
import { openTerminal } from "./pseudo-terminal.ts";

const EXPORT = fileURLToPath(new URL("../fixtures/my-games-v1.json", import.meta.url));

test("on a terminal, replay asks for a game of an export until it gets one", async () => {
  const terminal = openTerminal(scratch(), ["replay", EXPORT]);
  await terminal.shows(/4\. .*You left.*\nWhich game\?/);
  for (const [line, reply] of [
    ["second", /not a number/],
    ["9", /no game 9/],
    ["4", /left before its end/],
    [" 2 ", /Players: Ada, Ben\./],
  ]) {
    terminal.type(line);
    await terminal.shows(reply);
  }
  expect(await terminal.ended).toBe(0);
});

test.each(["\r", "\x03", "\x04"])("%j chooses none", async (key) => {
  const terminal = openTerminal(scratch(), ["replay", EXPORT]);
  await terminal.shows(/Which game\?/);
  terminal.pty.write(key);
  expect(await terminal.ended).toBe(0);
  expect(terminal.text()).not.toContain("Players:");
});
