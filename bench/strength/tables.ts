// The tables of docs/bots.md and docs/strategy.md. Each row is one bot against copies of another.
import { pathToFileURL } from "node:url";
import { agentOf, type Contest, dealCount, type Entrant, levelEntrant, playDeal } from "../../dist/arena/contest.js";
import { rolloutBot } from "../../dist/arena/rollout-bot.js";
import { addDeal, newTally, type Share, shareOf, type Tally } from "../../dist/arena/tally.js";
import { ALWAYS } from "../../dist/bots/heuristic/habits.js";
import { createBot, LEVELS, type Rules } from "../../dist/index.js";
import { firstRelease } from "../first-release.ts";
import { bigPile, grudge, random, styled } from "./styles.ts";

const [easy, medium, hard, expert] = LEVELS.map(levelEntrant);
const expertAt =
  (effort: number): Entrant =>
  (seed) =>
    agentOf(createBot("expert", { seed, effort }));
const rollout: Entrant = (seed) => agentOf(rolloutBot({ seed }));

const UNSEEN: [string, Entrant][] = [
  ["Grudge", grudge],
  ["Dreamer", (seed) => agentOf(rolloutBot({ seed, worldCount: 50, randomOneIn: 1 }))],
  ["Bully", styled({ lays: "highest", leaderAt: 2, selfAt: 3 })],
  ["Nervous", styled({ leaderAt: 4, spendsSevens: true, strays: 1 })],
  ["random play", random],
];

export type Row = [name: string, games: number, bot: Entrant, rival: Entrant, rules?: Rules];

const ALL_THREE: Rules = { jokers: true, matching: true, jumpIn: true };
const HOUSES: [string, Rules][] = [
  ["jokers", { jokers: true }],
  ["matching", { matching: true }],
  ["jumpIn", { jumpIn: true }],
  ["all three", ALL_THREE],
];

export const TABLES: Record<string, Row[]> = {
  baselines: [
    ["medium against random play", 12_000, medium, random],
    ["Rollout against medium", 300, rollout, medium],
  ],
  hard: [
    ["hard against medium", 1200, hard, medium],
    ["hard against Rollout", 1200, hard, rollout],
  ],
  expert: [["expert against Rollout", 1200, expert, rollout]],
  levels: [
    ["medium against easy", 12_000, medium, easy],
    ["expert against hard", 1200, expert, hard],
    ["expert at effort 0.25 against hard", 1200, expertAt(0.25), hard],
    ["expert at effort 3 against hard", 1200, expertAt(3), hard],
  ],
  unseen: UNSEEN.flatMap(([name, rival]): Row[] => [
    [`medium against ${name}`, 1200, medium, rival],
    [`hard against ${name}`, 1200, hard, rival],
  ]),
  house: [
    ...HOUSES.map(([name, rules]): Row => [`${name}: hard against medium`, 1200, hard, medium, rules]),
    ["all three: medium against easy", 6000, medium, easy, ALL_THREE],
  ],
  "house-expert": HOUSES.map(([name, rules]): Row => [`${name}: expert against hard`, 1200, expert, hard, rules]),
  strategy: [
    ["Fires every live seven at once", 12_000, styled({ leaderAt: ALWAYS }), medium],
    ["Fires when the leader has three cards", 12_000, styled({ leaderAt: 3 }), medium],
    ["Also fires a pile of 15 when the leader has four cards", 12_000, bigPile, medium],
    ["Never fires to stop a rival", 12_000, styled({ leaderAt: 0 }), medium],
    ["Fires when down to three cards, not two", 12_000, styled({ selfAt: 3 }), medium],
    ["Aims at random", 12_000, styled({ strays: 1 }), medium],
    ["Lays a seven on a short pile like any card", 12_000, styled({ spendsSevens: true }), medium],
    ["Lays the highest card, not the lowest", 12_000, styled({ lays: "highest" }), medium],
  ],
};

/** Apart from TABLES, so that the first release is built from history only when it is asked for. */
export async function unseenExpertRows(): Promise<Row[]> {
  const { default: createFirst } = await import(pathToFileURL(firstRelease("expert.js")).href);
  const firstExpert: Entrant = (seed) => agentOf(createFirst({ seed }));
  return UNSEEN.flatMap(([name, rival]): Row[] => [
    [`the first expert against ${name}`, 1200, firstExpert, rival],
    [`expert against ${name}`, 1200, expert, rival],
  ]);
}

export const cellOf = (tally: Tally): string => shareText(shareOf(tally, 0));

/** In percent, with its 95% interval. */
export function shareText({ share, interval }: Share): string {
  const [middle, low, high] = [share, ...interval].map((part) => (part * 100).toFixed(1));
  return `${middle} (${low}–${high})`;
}

/** Nothing is trained or tuned on this seed. */
export const contestOf = (players: number, games: number, rules: Rules = {}): Contest => ({
  players,
  games: Math.ceil(games / players) * players,
  seed: "strength",
  rules,
});

export function playCell([, , bot, rival, rules]: Row, players: number, games: number): string {
  const contest = contestOf(players, games, rules);
  const entrants = Array.from({ length: players }, (_, seat) => (seat === 0 ? bot : rival));
  const tally = newTally(players);
  for (let deal = 0; deal < dealCount(contest); deal++) addDeal(tally, playDeal(contest, deal, entrants));
  return cellOf(tally);
}
