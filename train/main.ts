// `npm run train` learns the networks for every table size from nothing, and rewrites src/bots/weights.
// With no options it gives exactly the weights that are there.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Dice } from "../src/bots/dice.ts";
import type { Network } from "../src/bots/network.ts";
import { pack } from "./learner.ts";
import { SelfPlay } from "./selfplay.ts";

/** For 2, 3 and 4 players. */
const USUAL_GAMES = [450_000, 1_000_000, 700_000];

const { values } = parseArgs({
  options: {
    players: { type: "string", default: "2,3,4" },
    games: { type: "string" },
    seed: { type: "string", default: "training" },
  },
});
const sizes = values.players.split(",").map(Number);
if (!sizes.every((players) => [2, 3, 4].includes(players)) || !(Number(values.games ?? 1) >= 1)) {
  console.error("Usage: npm run train -- [--players 2,3,4] [--games COUNT] [--seed training]");
  process.exit(2);
}

const layersOf = (network: Network): string =>
  pack(network)
    .map(
      ({ width, scale, bytes }) =>
        `    {\n      width: ${width},\n      scale: ${scale},\n      bytes:\n        "${bytes}",\n    },\n`,
    )
    .join("");

for (const players of sizes) {
  const games = Number(values.games ?? USUAL_GAMES[players - 2]);
  const training = new SelfPlay(players, new Dice(`${values.seed}/${players}`));
  for (let played = 0, tenths = 1; played < games; ) {
    played += training.batch(played / games);
    if (played * 10 >= games * tenths) console.error(`${players} players: ${tenths++ * 10}%`);
  }
  writeFileSync(
    new URL(`../src/bots/weights/${players}.ts`, import.meta.url),
    `// Written by: npm run train -- --players ${players} --games ${games} --seed ${values.seed}
export default {
  policy: [\n${layersOf(training.policy.network)}  ],
  value: [\n${layersOf(training.value.network)}  ],
};
`,
  );
}
