import { expect, test } from "vitest";
import { createClub, createPlayer } from "../../src/client/index.ts";
import { closing, codeOf, dealtParty, guest, playOut, serverProcess, spectator, tempDatabase } from "./harness.ts";

test("metrics count people, games, moves and refusals, name nobody, and stay off the public port", async () => {
  const { url, output } = await serverProcess(tempDatabase(), ["--metrics-port", "0", "--host", "localhost"]);
  const [, address] = /Metrics are at (\S+)/.exec(output.stdout);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/metrics$/);
  const people = await dealtParty([url, url]);
  await playOut(people, 4);
  await spectator(url, people[0].code);
  const { id, key } = await createPlayer(url, { name: "Marigold" });
  const club = closing(await createClub(url, { key, name: "Thursdays" }));
  expect(await codeOf(guest(url, "K7M2QX"))).toBe("no-such-table");

  const text = await (await fetch(address)).text();
  const lines = [
    "people 3",
    "spectators 1",
    "tables 1",
    "games 1",
    "clubs 1",
    "bots_waiting 0",
    "move_seconds_count 4",
  ];
  lines.push('refusals_total{reason="no-such-table"} 1', 'pushes_total{outcome="retry"} 0');
  expect(text.split("\n")).toEqual(expect.arrayContaining(lines.map((line) => `detonator_${line}`)));
  expect(text).toMatch(/^detonator_commit_seconds_count [1-9]/m);
  expect(text).toMatch(/^detonator_connections [4-6]$/m);
  for (const secret of ["North", "Marigold", "Thursdays", "K7M2QX", people[0].code.slice(0, 6), club.code, id]) {
    expect(text).not.toContain(secret);
  }
  expect(await (await fetch(`${url}/metrics`)).text()).not.toContain("detonator_");
  expect((await fetch(new URL("/", address))).status).toBe(404);

  const clash = serverProcess(tempDatabase(), ["--metrics-port", new URL(address).port]);
  await expect(clash).rejects.toThrow("choose another with --metrics-port");
});
