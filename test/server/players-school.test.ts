import { expect, test } from "vitest";
import { longTest } from "../sizes.ts";
import { clubOf } from "./clubs.ts";
import { closing, codeOf, dealtParty, playOut, playSeat, rawSocket, server, until, useRate } from "./harness.ts";

longTest("200 people behind one address play a night at full speed, and leave their old tables open", async () => {
  const { url } = await server();
  const members = await clubOf([url], 200);
  await members[0].club.startNight({ rounds: 3, breakSeconds: 0, clockSeconds: 120 });
  await Promise.all(
    members.map(async ({ club }) => {
      for (let round = 1; round <= 3; round++) {
        await until(club, ({ night }) => night?.round === round);
        await playSeat(closing(await club.sit()));
      }
    }),
  );
  const { night } = await until(members[0].club, (now) => now.night.finished);
  expect(night.standings.map(({ games }) => games)).toEqual(Array(200).fill(3));
});

test("an address that has used up its messages can still finish a night's game, but no other", async () => {
  useRate("messages", { burst: 200, perSecond: 0 });
  const { url } = await server();
  const [north] = await dealtParty([url, url]);
  const members = await clubOf([url], 2);
  await members[0].club.startNight({ rounds: 1 });
  await until(members[1].club, ({ myTable }) => myTable);
  const tables = await Promise.all(members.map(async ({ club }) => closing(await club.sit())));

  const socket = await rawSocket(url);
  while ((await socket.ask({})).error.code === "bad-message");
  await playOut(tables);
  expect(await codeOf(north.play(north.view.legalMoves[0]))).toBe("rate-limited");
});
