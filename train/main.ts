// `npm run train` learns the networks for every table size from nothing, and rewrites src/bots/weights.
// With no options it gives exactly the weights that are there.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type PackedLayer, unpack, type Weights } from "../src/bots/nn/load.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import { signatureFor, THOROUGH_PROBES } from "../src/bots/nn/signature.ts";
import { Rng } from "../src/bots/rng.ts";
import { RolloutPolicy } from "../src/bots/search/rollout-policy.ts";
import { trainImitation } from "./imitation.ts";
import { trainOpponentModel } from "./opponent-model.ts";
import { SelfPlay } from "./self-play.ts";
import { pack } from "./trainer.ts";

// Each list is for 2, 3 and 4 players.
const ROLLOUT_CHOICES = [20_000, 45_000, 75_000];
const SELF_PLAY_GAMES = [1_200_000, 2_200_000, 3_000_000];
const OPPONENT_GAMES = 150_000;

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

/** The bundled weights depend on these strings. */
const STAGE_SEEDS = { imitation: "gambler", "self-play": "self-play", opponent: "reader" };

/** Each stage has its own generator, and meets the networks before it as they will be stored. */
function train(players: number): Weights {
  const rngFor = (stage: keyof typeof STAGE_SEEDS): Rng => {
    console.error(`${players} players: ${stage}`);
    return new Rng(`${values.seed}/${players}/${STAGE_SEEDS[stage]}`);
  };
  const signature = signatureFor(players);
  const { fingerprint, shapes } = signature;
  const choices = ROLLOUT_CHOICES[players - 2] * length;
  const imitation = pack(trainImitation(players, shapes.imitation, choices, rngFor("imitation")));

  const games = SELF_PLAY_GAMES[players - 2] * length;
  const selfPlay = new SelfPlay(players, signature, unpack(imitation), rngFor("self-play"));
  for (let played = 0; played < games; ) played += selfPlay.batch(played / games);
  const policy = pack(selfPlay.policy.network);

  const rolloutPolicy = new RolloutPolicy({
    policy: new NetworkPolicy(unpack(policy)),
    imitation: new NetworkPolicy(unpack(imitation)),
  });
  const opponent = pack(
    trainOpponentModel(players, shapes.opponent, OPPONENT_GAMES * length, rolloutPolicy, rngFor("opponent")),
  );
  const thoroughFingerprint = signatureFor(players, THOROUGH_PROBES).fingerprint;
  return {
    players,
    fingerprint,
    thoroughFingerprint,
    policy,
    value: pack(selfPlay.value.network),
    imitation,
    opponent,
  };
}

const layerText = ({ inputs, width, scale, bytes }: PackedLayer): string =>
  `    {
      inputs: ${inputs},
      width: ${width},
      scale: ${scale},
      bytes:
        "${bytes}",
    },
`;

for (const players of sizes) {
  const fields = Object.entries(train(players)).map(
    ([name, value]) =>
      `  ${name}: ${Array.isArray(value) ? `[\n${value.map(layerText).join("")}  ]` : JSON.stringify(value)},\n`,
  );
  writeFileSync(
    new URL(`../src/bots/weights/${players}.ts`, import.meta.url),
    `// Written by: npm run train -- --players ${players} --length ${length} --seed ${values.seed}
export default {\n${fields.join("")}};
`,
  );
}
