// `npm run train` learns the networks for every table size from nothing, and rewrites src/bots/weights.
// With no options it gives exactly the weights that are there.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Cast } from "../src/bots/cast.ts";
import { Dice } from "../src/bots/dice.ts";
import { type PackedLayer, unpack } from "../src/bots/network.ts";
import { learnGambler } from "./imitation.ts";
import { pack } from "./learner.ts";
import { learnReader } from "./reader.ts";
import { SelfPlay } from "./selfplay.ts";

// Each list is for 2, 3 and 4 players.
const ROLLOUT_CHOICES = [20_000, 45_000, 75_000];
const SELF_PLAY_GAMES = [1_200_000, 2_200_000, 3_000_000];
const READER_GAMES = 150_000;

const { values } = parseArgs({
  options: {
    players: { type: "string", default: "2,3,4" },
    length: { type: "string", default: "1" },
    seed: { type: "string", default: "training" },
  },
});
const sizes = values.players.split(",").map(Number);
const length = Number(values.length);
if (!sizes.every((players) => [2, 3, 4].includes(players)) || !(length > 0)) {
  console.error("Usage: npm run train -- [--players 2,3,4] [--length 1] [--seed training]");
  process.exit(2);
}

/** Each stage has its own dice, and meets the networks before it as they will be stored. */
function train(players: number): Record<string, PackedLayer[]> {
  const diceFor = (stage: string): Dice => {
    console.error(`${players} players: ${stage}`);
    return new Dice(`${values.seed}/${players}/${stage}`);
  };
  const gambler = pack(learnGambler(players, ROLLOUT_CHOICES[players - 2] * length, diceFor("gambler")));

  const games = SELF_PLAY_GAMES[players - 2] * length;
  const selfPlay = new SelfPlay(players, unpack(gambler), diceFor("self-play"));
  for (let played = 0; played < games; ) played += selfPlay.batch(played / games);
  const policy = pack(selfPlay.policy.network);

  const cast = new Cast({ policy: unpack(policy), gambler: unpack(gambler) });
  const reader = pack(learnReader(players, READER_GAMES * length, cast, diceFor("reader")));
  return { policy, value: pack(selfPlay.value.network), gambler, reader };
}

const layerText = ({ width, scale, bytes }: PackedLayer): string =>
  `    {\n      width: ${width},\n      scale: ${scale},\n      bytes:\n        "${bytes}",\n    },\n`;

for (const players of sizes) {
  const networks = Object.entries(train(players)).map(
    ([name, layers]) => `  ${name}: [\n${layers.map(layerText).join("")}  ],\n`,
  );
  writeFileSync(
    new URL(`../src/bots/weights/${players}.ts`, import.meta.url),
    `// Written by: npm run train -- --players ${players} --length ${length} --seed ${values.seed}
export default {\n${networks.join("")}};
`,
  );
}
