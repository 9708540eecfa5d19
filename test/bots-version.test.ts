import { expect, test } from "vitest";
import { botsVersion, sampleMoves } from "../scripts/bots-version.ts";
import { createBot } from "../src/bots/create.ts";
import { BOT_IDS, needsNetworks } from "../src/bots/levels.ts";
import { BOTS_VERSION } from "../src/bots/version.ts";
import two from "../src/bots/weights/2.ts";
import { createGame, play, turnOf, viewFor } from "../src/index.ts";
import { packGame, unpackGame } from "../src/rules/record/link.ts";
import { botsHaveChanged, matchFromRecord, matchRecord, startMatch } from "../src/table/match.ts";

test("the version is that of how the bots play today", () => {
  expect(botsVersion(sampleMoves()), "The bots have changed. Run `npx tsx scripts/bots-version.ts`.").toBe(
    BOTS_VERSION,
  );
});

test("another move or another weight changes the version, and another name does not", () => {
  const version = botsVersion(["0,7H,1"], [two]);
  const { policy, ...others } = two;
  const retrained = policy.with(0, { ...policy[0], bytes: policy[0].bytes.replace("a", "b") });
  expect(botsVersion(["0,7H,2"], [two])).not.toBe(version);
  expect(botsVersion(["0,7H,1"], [{ ...two, policy: retrained }])).not.toBe(version);
  expect(botsVersion(["0,7H,1"], [{ ...others, renamed: policy }])).toBe(version);
});

test.each(BOT_IDS)("needsNetworks is right about %s", (level) => {
  const bot = createBot(level, {}, () => {
    throw new Error("asked");
  });
  function playGames() {
    for (const seed of "abcde") {
      let game = createGame({ players: 2, seed });
      while (turnOf(game) !== null) game = play(game, bot.choose(viewFor(game, turnOf(game))));
    }
  }
  if (needsNetworks(level)) expect(playGames).toThrow("asked");
  else expect(playGames).not.toThrow();
});

test("a game saved under older bots stays marked when it goes on, and in its link", () => {
  const players = [null, "hard"].map((bot, seat) => ({ name: `Seat ${seat}`, bot }));
  const record = matchRecord(startMatch({ players, rules: {}, dealer: 0, botSeed: "" }));
  const changed = (botsVersion) =>
    botsHaveChanged(matchFromRecord(unpackGame(packGame(matchRecord(matchFromRecord({ ...record, botsVersion }))))));
  expect([record.botsVersion, "older", undefined].map(changed)).toEqual([false, true, true]);
});
