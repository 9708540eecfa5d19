import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededDraw } from "../../src/rules/random.ts";
import { LONG, sized } from "../sizes.ts";
import { relayTo, serverProcess, tempDatabase } from "./harness.ts";
import { expectNothingLost, keepPlaying } from "./ledger.ts";

// The full run: KILLS=100 npm run test:long kill
const KILLS = Number(process.env.KILLS ?? sized(1, 5));

test(`${KILLS} kills at random moments of play lose no acknowledged move or seat`, {
  ...LONG,
  timeout: 60_000 + KILLS * 10_000,
}, async () => {
  const database = tempDatabase();
  const start = () => serverProcess(database, ["--no-rate-limit", "--quick-bots"]);
  let running = await start();
  const relay = await relayTo(running);
  const play = keepPlaying([relay.url, relay.url, relay.url], { tables: sized(2, 8), pause: 0 });
  const draw = seededDraw("kills");

  for (let kill = 0; kill < KILLS; kill++) {
    await expect.poll(play.moves, { timeout: 30_000, interval: 5 }).toBeGreaterThan(play.moves() + 30);
    await sleep(draw(200));
    await running.stop("SIGKILL");
    relay.ports = [];
    running = await start();
    relay.ports = [running.port];
  }
  await play.stop();
  await running.stop("SIGKILL");
  await expectNothingLost((await start()).url, play.games);
  const seats = play.games.flatMap(({ people }) => people.filter(({ token }) => token)).length;
  console.log(
    `${KILLS} kills: all ${play.moves()} acknowledged moves and ${seats} seats in ${play.games.length} games were kept.`,
  );
});
