// How long a game takes one person against bots, on the real table and a clock that only counts.
import { createBot } from "../src/index.ts";
import { isForced } from "../src/rules/facts.ts";
import { USUAL_TEMPO } from "../src/table/bot-turn.ts";
import { LocalTable } from "../src/table/local.ts";
import { startMatch } from "../src/table/match.ts";
import { figure, printTable } from "./measure.ts";

const GAMES = 200;
/** What the person is taken to need, and what the page takes to show the end of a settled game. */
const CHOICE_MS = 1500;
const FORCED_MS = 1000;
const RUN_OUT_MS = 2500;

async function timeGame(players: number, seed: string): Promise<number> {
  const bot = createBot("hard", { seed });
  const seats = Array.from({ length: players }, (_, seat) => ({
    name: `${seat}`,
    bot: seat ? ("hard" as const) : null,
  }));
  let pause = { ms: 0, end: () => {} };
  const table = new LocalTable(startMatch({ players: seats, rules: {}, dealer: "lot", seed, botSeed: seed }), {
    think: async (_, view) => bot.choose(view),
    after(ms, end) {
      // The other wait is the limit on a bot's thinking.
      if (Object.values(USUAL_TEMPO).includes(ms)) pause = { ms, end };
      return () => {};
    },
    onBotFault: console.error,
    tempo: () => USUAL_TEMPO,
    save() {},
  });

  let elapsed = 0;
  let turns = 0;
  for (; !table.state.result; turns++) {
    const { view } = table.state;
    const move = bot.choose(view);
    elapsed += move ? (isForced(view.legalMoves) ? FORCED_MS : CHOICE_MS) : pause.ms;
    await (move ? table.play(move) : new Promise((resolve) => setImmediate(resolve, pause.end())));
  }
  return elapsed + (table.state.view.history.length > turns ? RUN_OUT_MS : 0);
}

export async function run(): Promise<void> {
  const rows = [["Players", "Seconds a game"]];
  for (const players of [2, 3, 4]) {
    let total = 0;
    for (let game = 0; game < GAMES; game++) total += await timeGame(players, `pace ${game}`);
    rows.push([String(players), figure(total / GAMES / 1000)]);
  }
  printTable(rows);
  console.log(`
Mean of ${GAMES} games against hard bots at the default speed. The person plays as the hard bot would, and is taken to need
${CHOICE_MS} ms for a choice and ${FORCED_MS} ms for a forced move.`);
}
