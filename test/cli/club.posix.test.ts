import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clubLink } from "../../src/client/index.ts";
import { SKIPPABLE_TIME } from "../fake-time.ts";
import { clubOf } from "../server/clubs.ts";
import { closing, server } from "../server/harness.ts";
import { scratch } from "./command.ts";
import { openTerminal } from "./pseudo-terminal.ts";

test("the full screen asks for a name, keeps the key private, seats by itself and leaves the podium behind", async () => {
  const { url } = await server();
  const [{ club }] = await clubOf([url], 1);
  const home = scratch();
  const terminal = openTerminal(home, ["club", clubLink(url, club.code)], { env: SKIPPABLE_TIME });
  await terminal.shows("Welcome to Thursdays");
  await terminal.shows("up to 20 characters");
  terminal.type("Alexandra Konstantinova");
  await terminal.shows("A name needs 1 to 20 characters. Try again:");
  terminal.type("Bob");
  await terminal.shows("Here now (2): Bob, Player 1.");
  const keyFile = readdirSync(home.folder, { recursive: true }).find((path) => path.includes("player-"));
  expect(statSync(join(home.folder, keyFile)).mode & 0o777).toBe(0o600);

  await club.startNight({ rounds: 1 });
  const rival = closing(await club.sit());
  await terminal.shows(/Round 1 of 1, Thursdays.*Deck/s);
  await rival.leave();
  await terminal.shows(/Enter.*standings/);
  terminal.type("review");
  await terminal.shows("Review for Bob");
  // Longer than a result stays on show by itself.
  await terminal.skipTime();
  expect(terminal.text()).toContain("Review for Bob");
  terminal.type("");
  await terminal.shows(/Enter.*standings/);
  terminal.type("");
  await terminal.shows("The night is over. First: Bob.");
  terminal.type("quit");
  expect(await terminal.ended).toBe(0);
  expect(terminal.text()).toMatch(/1\. Bob \(you\) +2 points, 1 game/);
});
