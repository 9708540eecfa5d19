// Writes the bots' version, which follows what the bots do and not how their code is written. Run it after changing
// them: `npx tsx scripts/bots-version.ts`. A test fails until you have.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { askingOrder } from "../src/bots/bot.ts";
import { createBot } from "../src/bots/create.ts";
import { BOT_IDS, needsNetworks } from "../src/bots/levels.ts";
import two from "../src/bots/weights/2.ts";
import three from "../src/bots/weights/3.ts";
import four from "../src/bots/weights/4.ts";
import { createGame, play, turnOf, viewFor } from "../src/index.ts";
import type { Rules } from "../src/rules/house-rules.ts";
import type { Move } from "../src/rules/moves.ts";

/** This fingerprint was released under a version that was a hash of source text. Records carry that one. */
const RELEASED: Record<string, string> = { bf946843: "675429a8" };

const RULE_SETS: Rules[] = [{}, { jokers: true, jumpIn: true }, { matching: true }];
/** The expert searches in the same way at any effort, and this keeps the games to a few seconds. */
const EFFORT = 0.05;
/** Under `matching`, a game can go on for hundreds of moves. */
const MOST_MOVES = 120;

/** The moves of seeded games between the bots that use the networks, at each table size and under each house rule. */
export function sampleMoves(): string[] {
  const levels = BOT_IDS.filter(needsNetworks);
  const moves: string[] = [];
  let seated = 0;
  for (const players of [2, 3, 4]) {
    for (const rules of RULE_SETS) {
      const seed = `version/${seated}`;
      const bots = Array.from({ length: players }, () =>
        createBot(levels[seated++ % levels.length], { seed, effort: EFFORT }),
      );
      let game = createGame({ players, rules, seed });
      while (turnOf(game) !== null && game.moveCount < MOST_MOVES) {
        let move: Move | null = null;
        for (const seat of askingOrder(game)) move ??= bots[seat].choose(viewFor(game, seat));
        const { seat, card, target } = move as Move;
        moves.push([seat, card, target].join());
        game = play(game, move as Move);
      }
    }
  }
  return moves;
}

/** The numbers of every layer. A small change to one would move few games, so they are hashed as well as the moves. */
function layersIn(part: unknown): string[] {
  if (typeof part !== "object" || part === null) return [];
  if ("bytes" in part && "scale" in part) return [`${part.scale}/${part.bytes}`];
  return Object.values(part).flatMap(layersIn);
}

export function botsVersion(moves: string[], weights: object[] = [two, three, four]): string {
  const behaviour = JSON.stringify([moves, layersIn(weights).sort()]);
  const fingerprint = createHash("sha256").update(behaviour).digest("hex").slice(0, 8);
  return RELEASED[fingerprint] ?? fingerprint;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = `// Written by \`npx tsx scripts/bots-version.ts\`. It changes when the bots that use the networks play differently.
export const BOTS_VERSION: string = "${botsVersion(sampleMoves())}";
`;
  writeFileSync(new URL("../src/bots/version.ts", import.meta.url), text);
}
