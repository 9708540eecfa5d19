import { expect, test } from "vitest";
import { SKIPPABLE_TIME } from "../fake-time.ts";
import { scratch } from "./command.ts";
import { holdsLiveSeven, positionWhere } from "./positions.ts";
import { openTerminal } from "./pseudo-terminal.ts";

// Ann holds a king, and must beat a four.
const SHARED = ["play", "--seed", "a", "--save", "game.json", "--humans", "Ann,Bob"];

test.each([
  ["the full screen", []],
  ["plain lines", ["--plain"]],
])("on %s a held Enter opens no hand, and a hand can be hidden again", async (_, flags) => {
  const terminal = openTerminal(scratch(), [...SHARED, ...flags]);
  await terminal.shows("Ann, type");
  terminal.type("show");
  await terminal.shows("Ann, your turn");
  terminal.type("k");
  await terminal.shows("Bob, type");
  terminal.pty.write("\r".repeat(20));
  // Lines are taken in order, so the answer to this one comes after whatever the Enters did.
  terminal.type("hint");
  await terminal.shows("Hints are for one person");
  expect(terminal.everything()).not.toContain("your turn");

  terminal.type("show");
  await terminal.shows("Bob, your turn");
  terminal.type("hide");
  await expect.poll(terminal.everything, { timeout: 30_000 }).not.toContain("your turn");
  await terminal.shows("Bob, type");
});

test("a hint in the moment for jumping in stays until it is answered", async () => {
  const home = scratch();
  const game = positionWhere(
    { players: 2, rules: { jumpIn: true } },
    (view) => view.turn === 1 && holdsLiveSeven(view),
  );
  home.save("game.json", game);
  const terminal = openTerminal(home, ["play", "--resume", "game.json"], { env: SKIPPABLE_TIME });
  terminal.type("hint");
  await terminal.shows(/Hint[\s\S]*press Enter to let play go on/);
  await terminal.skipTime();
  expect(terminal.text()).toMatch(/Hint[\s\S]*press Enter to let play go on/);
});
