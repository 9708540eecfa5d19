import { expect, test, vi } from "vitest";
import { scratch } from "./command.ts";

test.each(["SIGINT", "SIGHUP"])("%s loses no move", async (signal) => {
  const home = scratch();
  const { child, output, ended } = home.start(["play", "--seed", "a", "--save", "game.json"]);
  child.stdin.write("k\n");
  await vi.waitFor(() => expect(output.stdout).toContain("You lay"), 30_000);
  child.kill(signal);
  await ended;
  expect(home.record("game.json").moves[0]).toEqual({ seat: 0, card: "KH" });
});
