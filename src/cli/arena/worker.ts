// One thread of the arena: it is sent runs of deals, and answers with their games.

import { fileURLToPath } from "node:url";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Awaited, dealOf, playSlowGame, type SlowAgent, seatingsOf } from "../../arena/contest.ts";
import { tablesOf } from "../../arena/round-robin.ts";
import type { GameResult } from "../../arena/tally.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Game } from "../../rules/game.ts";
import { errors } from "../../text/en/shared/errors.ts";
import { errorText } from "../../text/error-text.ts";
import type { Problem } from "../bots/problem.ts";
import { ProgramFault } from "../bots/program.ts";
import { closePrograms, gameAskedAbout, loadEntrant, type SlowEntrant, WrongShape } from "./entrants.ts";
import { type Asked, askedIn, recordLine } from "./game-record.ts";
import { limitPrinting, timeWithoutPrinting } from "./printing.ts";
import { Recorder } from "./recorder.ts";
import { type ArenaSetup, seedFor } from "./setup.ts";

export interface WorkerSetup {
  setup: ArenaSetup;
  cells: Int32Array;
}

export interface Batch {
  firstDeal: number;
  deals: number;
}

export interface Timing {
  moves: number;
  totalMs: number;
  longestMs: number;
}

export interface Played {
  /** `records` is a line for each game, if they are kept. */
  deals: { games: GameResult[]; records: string }[];
  timings: Timing[];
}

export type WorkerMessage = Played | { problem: Problem; asked?: Asked } | { closed: true };

const { setup, cells } = workerData as WorkerSetup;
const { contest, sources } = setup;
const tables = tablesOf(sources.length, contest.players);
const port = parentPort as MessagePort;
const recorder = new Recorder(cells);
let loaded: Promise<SlowEntrant[]> | undefined;

async function load(): Promise<SlowEntrant[]> {
  const entrants: SlowEntrant[] = [];
  for (const [bot, source] of sources.entries()) {
    recorder.preparing(bot);
    entrants.push(await loadEntrant(source, setup.timeoutSeconds));
  }
  return entrants;
}

function watched(entrant: SlowEntrant, seed: string, bot: number, timing: Timing): SlowAgent {
  recorder.preparing(bot);
  const agent = entrant(seed);
  let start = 0;
  const timed = <Answer>(answer: Answer): Answer => {
    const ms = timeWithoutPrinting() - start;
    timing.moves++;
    timing.totalMs += ms;
    if (ms > timing.longestMs) timing.longestMs = ms;
    return answer;
  };
  return (game, seat) => {
    recorder.asking(bot, game, seat);
    start = timeWithoutPrinting();
    const answer = agent(game, seat);
    return answer instanceof Awaited ? new Awaited(answer.move.then(timed)) : timed(answer);
  };
}

async function playDeal(deal: number, entrants: SlowEntrant[], timings: Timing[]): Promise<Played["deals"][number]> {
  const table = tables[deal % tables.length];
  const opening = dealOf(contest, deal);
  const games: GameResult[] = [];
  let records = "";
  for (const [rotation, seating] of seatingsOf(contest, deal).entries()) {
    recorder.dealing(deal, rotation);
    const bots = seating.map((place) => table[place]);
    const seeds = bots.map((bot) => seedFor(setup, deal, rotation, bot));
    const agents = bots.map((bot, seat) => watched(entrants[bot], seeds[seat], bot, timings[bot]));
    const game = await playSlowGame(opening, agents);
    games.push({ winner: seating[game.position.winner], moves: game.moveCount });
    if (setup.keepsRecords) records += recordLine(game, sources, { deal, rotation, bots }, seeds);
  }
  return { games, records };
}

async function playBatch({ firstDeal, deals }: Batch): Promise<Played> {
  loaded ??= load();
  const entrants = await loaded;
  const played: Played = { deals: [], timings: sources.map(() => ({ moves: 0, totalMs: 0, longestMs: 0 })) };
  for (let deal = firstDeal; deal < firstDeal + deals; deal++) {
    played.deals.push(await playDeal(deal, entrants, played.timings));
  }
  return played;
}

const BUNDLE = fileURLToPath(new URL(".", import.meta.url));

/** A stack trace up to where it leaves the bot's own code. The frames from there on do not help its author. */
function ownFrames(stack: string): string {
  const lines = stack.split("\n");
  const ours = lines.findIndex(
    (line) => /^ +at /.test(line) && (line.includes(BUNDLE) || line.includes("node:internal")),
  );
  return (ours === -1 ? lines : lines.slice(0, ours)).join("\n");
}

function faultOf(error: unknown): WorkerMessage {
  if (error instanceof ProgramFault) {
    const { problem, question } = error;
    if (!question) return { problem };
    const asked = askedIn(gameAskedAbout.get(question) as Game, question.view.seat as number, question.seed);
    return { problem, asked };
  }
  if (error instanceof WrongShape) return { problem: { kind: "wrong-shape" } };
  if (error instanceof DetonatorError && error.code === "bad-move") {
    // These faults are for a bot's author, and have only English words.
    return { problem: { kind: "bad-move", detail: errorText(error, errors) } };
  }
  return { problem: { kind: "threw", detail: ownFrames(String((error as Error)?.stack ?? error)) } };
}

limitPrinting(recorder, (problem) => {
  port.postMessage({ problem } satisfies WorkerMessage);
  process.exit(); // It ends only this thread, and no bot can catch it.
});

port.on("message", async (order: Batch | "close") => {
  const closed = (): WorkerMessage => ({ closed: true });
  port.postMessage(await (order === "close" ? closePrograms().then(closed) : playBatch(order).catch(faultOf)));
});
