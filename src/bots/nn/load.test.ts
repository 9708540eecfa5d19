import { afterEach, expect, test, vi } from "vitest";
import { randomGame } from "../../../test/games.ts";
import { agentOf, playGame } from "../../arena/contest.ts";
import { createGame, timeline, winnerOf } from "../../rules/game.ts";
import { viewFor } from "../../rules/view.ts";
import { createBot } from "../create.ts";
import two from "../weights/2.ts";
import three from "../weights/3.ts";
import four from "../weights/4.ts";
import { loadModels } from "./load.ts";
import { signatureFor, THOROUGH_PROBES } from "./signature.ts";

const zeros = (inputs, width) => ({ inputs, width, scale: 1, bytes: btoa("\x80".repeat((inputs + 1) * width)) });
const untrained = (layers) => layers.map(({ inputs, width }) => zeros(inputs, width));

const mismatchIn = (field) => expect.objectContaining({ fault: expect.objectContaining({ field }) });

function hardWith(weights) {
  const models = loadModels(weights);
  return createBot("hard", {}, () => models);
}

afterEach(() => vi.doUnmock("../../rules/settled.ts"));

test.each([two, three, four])("the bundled weights for $players players fit the features", (weights) => {
  expect(() => loadModels(weights)).not.toThrow();
  expect(weights.thoroughFingerprint).toBe(signatureFor(weights.players, THOROUGH_PROBES).fingerprint);
});

test("two sets of weights meet in one game, and neither disturbs the other", () => {
  const views = timeline(randomGame({ players: 2, seed: "two sets" }))
    .slice(0, 30)
    .map((game) => viewFor(game, game.position.turn));
  const alone = views.map(createBot("hard").choose);
  const bots = [two, { ...two, policy: untrained(two.policy), value: untrained(two.value) }].map(hardWith);
  const inTurn = views.map((view) => bots.map((bot) => bot.choose(view)));
  expect(inTurn.map(([move]) => move)).toEqual(alone);
  expect(inTurn.map(([, move]) => move)).not.toEqual(alone);

  const game = playGame(createGame({ players: 2, seed: "two sets" }), bots.map(agentOf));
  expect(winnerOf(game)).not.toBeNull();
});

const { inputs } = two.value[0];

test.each([
  ["fingerprint", { fingerprint: "0" }],
  ["fingerprint", { players: 3 }],
  ["value[0].inputs", { value: three.value }],
  ["value[1].inputs", { value: [zeros(inputs, 16), zeros(8, 8)] }],
  ["value[0].width", { value: [zeros(inputs, 12), zeros(12, 8)] }],
  ["value[0].bytes", { value: two.value.with(0, { ...two.value[0], width: 80 }) }],
  ["value[0].bytes", { value: [zeros(inputs, 8192), zeros(8192, 8)] }],
  ["opponent.outputs", { opponent: two.opponent.slice(0, -1) }],
])("weights with the wrong %s fail at load (%#)", (field, change) => {
  expect(() => loadModels({ ...two, ...change })).toThrow(mismatchIn(field));
});

test("weights for three players need a stranger", () => {
  expect(() => loadModels({ ...three, stranger: undefined })).toThrow(mismatchIn("stranger.outputs"));
});

test("a wider and deeper network has room to run", () => {
  const last = { ...zeros(200, 8), bytes: btoa(`${"\x80".repeat(200 * 8)}\x81${"\x80".repeat(7)}`) };
  const ones = { ...zeros(8, 200), bytes: btoa("\x81".repeat(200) + "\x80".repeat(8 * 200)) };
  const { evaluator } = loadModels({ ...two, value: [zeros(inputs, 8), zeros(8, 8), ones, last] });
  const { position } = createGame({ players: 2, dealer: 1, seed: "wide" });
  // Only the 200th unit speaks, for the player on turn.
  expect(evaluator.evaluate(position, [0, 0])[0]).toBeCloseTo(Math.E / (Math.E + 1), 2);
});

test("a feature that changes its meaning but not its size is noticed", async () => {
  vi.resetModules();
  vi.doMock("../../rules/settled.ts", async (original) => {
    const settled = await original();
    return { ...settled, finishTime: (position, seat) => settled.finishTime(position, seat) + 1 };
  });
  const changed = await import("./load.ts");
  expect(() => changed.loadModels(two)).toThrow(mismatchIn("fingerprint"));
});
