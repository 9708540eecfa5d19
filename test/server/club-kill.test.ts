import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LONG } from "../sizes.ts";
import { clubGame, clubOf } from "./clubs.ts";
import { relayTo, server, serverProcess, tempDatabase, until } from "./harness.ts";
import { expectNightsToSurvive, KILLS } from "./killed-night.ts";

test(`a night goes on through ${KILLS} kills, and counts each game once`, {
  ...LONG,
  timeout: 90_000 + KILLS * 10_000,
}, async () => {
  const database = tempDatabase();
  const start = () => serverProcess(database, ["--no-rate-limit"]);
  let running = await start();
  const relay = await relayTo(running);
  await expectNightsToSurvive([relay.url], async () => {
    await running.stop("SIGKILL");
    relay.ports = [];
    running = await start();
    relay.ports = [running.port];
  });
});

test("members follow a club back to a restored backup, and play on from there", async () => {
  let running = await server();
  const relay = await relayTo(running);
  const restart = async (database, meanwhile) => {
    await running.close();
    meanwhile?.();
    running = await server({ database });
    relay.ports = [running.port];
  };
  const members = await clubOf([relay.url], 2);
  const allSee = (games) =>
    Promise.all(
      members.map(({ club }) =>
        until(club, (now) => now.connection === "connected" && now.recentGames.length === games),
      ),
    );
  const backup = tempDatabase();
  await restart(running.database, () => copyFileSync(running.database, backup));
  await clubGame(members);
  await restart(backup);
  await allSee(0);
  expect(await clubGame(members)).toMatchObject({ number: 1 });
});
