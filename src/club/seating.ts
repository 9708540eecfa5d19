// Who plays whom in a round: a local search that swaps people between tables.
import { Rng } from "../bots/rng.ts";
import { shuffle } from "../rules/random.ts";

export interface Entrant {
  id: string;
  points: number;
}

/** Entrants by their index. */
type Table = number[];

/** Two who must not share a table. If one has to move to a table of their own, it is the first. */
export type KeptApart = readonly [string, string];

/** Each weight is larger than any sum of the smaller ones. Sitting at a small table has a weight of 1. */
const REPEAT = 2 ** 36;
/** Two who are kept apart count as having met this often, which is more than a tournament has rounds. */
const APART_MEETINGS = 255;
const SCORE_GAP = 2 ** 8;
/** Tables are in order of score, so one with no repeat has nothing to gain from those further off than this. */
const NEARBY = 2;
/** How many times the search restarts from a local optimum in which some people still meet again. */
const JOLTS = 150;

/**
 * Tables for two or more entrants, each in playing order with the one who leads first. `earlier` has every table of
 * the rounds before, in the same form, with null for a bot. Keeping two apart can leave someone alone at a table.
 */
export function seatRound(
  entrants: Entrant[],
  earlier: (string | null)[][],
  seed: string,
  apart: readonly KeptApart[] = [],
): string[][] {
  const rng = new Rng(seed);
  const draw = (bound: number): number => rng.below(bound);
  const byScore = shuffle([...entrants], draw).sort((one, other) => other.points - one.points);
  const costs = new Costs(byScore, earlier, apart);

  let seated = 0;
  let tables = shuffle(tableSizes(entrants.length), draw).map((size) => Array.from({ length: size }, () => seated++));
  settle(tables, [...tables.keys()], costs);
  for (let jolt = 0; jolt < JOLTS && tables.length > 1 && costs.ofAll(tables) >= REPEAT; jolt++) {
    const tried = jolted(tables, costs, draw);
    if (costs.ofAll(tried) <= costs.ofAll(tables)) tables = tried;
  }

  const ordered = tables.map((table) => {
    const leader = shuffle(table, draw).reduce((one, other) => (costs.leads[other] < costs.leads[one] ? other : one));
    return [leader, ...table.filter((each) => each !== leader)].map((each) => byScore[each].id);
  });
  return ordered.flatMap((table) => divided(table, apart));
}

/** Divides a table at which the search could not keep two apart, as when it is the only one. */
function divided(table: string[], apart: readonly KeptApart[]): string[][] {
  const pair = apart.find((ids) => ids.every((id) => table.includes(id)));
  if (!pair) return [table];
  const companion = table.length === 4 ? table.findLast((id) => !pair.includes(id)) : undefined;
  const moves = (id: string): boolean => id === pair[0] || id === companion;
  return [table.filter((id) => !moves(id)), table.filter(moves)].flatMap((part) => divided(part, apart));
}

/** As few tables as can be, as even as can be. Only two or five people make a table of two. */
function tableSizes(people: number): number[] {
  const count = Math.ceil(people / 4);
  return Array.from({ length: count }, (_, table) => Math.floor((people + table) / count));
}

/** The cost function of the search, given the earlier rounds. */
class Costs {
  /** How many games each has led. */
  readonly leads: Uint16Array;
  readonly #smallTables: Uint16Array;
  /** How often each pair has met, as a square matrix. */
  readonly #meetings: Uint8Array;
  readonly #points: number[];

  constructor(entrants: readonly Entrant[], earlier: readonly (string | null)[][], apart: readonly KeptApart[]) {
    const count = entrants.length;
    const indexes = new Map<string | null, number>(entrants.map(({ id }, index) => [id, index]));
    this.#points = entrants.map(({ points }) => points);
    this.leads = new Uint16Array(count);
    this.#smallTables = new Uint16Array(count);
    this.#meetings = new Uint8Array(count * count);
    for (const players of earlier) {
      const table = players.map((id) => indexes.get(id));
      for (const one of table) {
        if (one === undefined) continue;
        if (one === table[0]) this.leads[one]++;
        if (table.length < 4) this.#smallTables[one]++;
        for (const other of table) if (other !== undefined) this.#meetings[one * count + other]++;
      }
    }
    for (const [one, other] of apart.map((ids) => ids.map((id) => indexes.get(id)))) {
      if (one === undefined || other === undefined) continue;
      this.#meetings[one * count + other] = APART_MEETINGS;
      this.#meetings[other * count + one] = APART_MEETINGS;
    }
  }

  /** The cost of putting someone in an empty place at a table. */
  ofSeat(one: number, table: Table, place: number): number {
    let cost = table.length < 4 ? this.#smallTables[one] : 0;
    for (let each = 0; each < table.length; each++) if (each !== place) cost += this.#ofPair(one, table[each]);
    return cost;
  }

  ofTable(table: Table): number {
    let cost = 0;
    for (let place = 0; place < table.length; place++) {
      if (table.length < 4) cost += this.#smallTables[table[place]];
      for (let each = 0; each < place; each++) cost += this.#ofPair(table[place], table[each]);
    }
    return cost;
  }

  ofAll(tables: readonly Table[]): number {
    return tables.reduce((sum, table) => sum + this.ofTable(table), 0);
  }

  #ofPair(one: number, other: number): number {
    const gap = this.#points[one] - this.#points[other];
    return REPEAT * this.#meetings[one * this.#points.length + other] + SCORE_GAP * gap * gap;
  }
}

/** Swaps until none of the tables at these indexes, and none that a swap has changed, can be improved. */
function settle(tables: Table[], indexes: number[], costs: Costs): void {
  const unsettled = new Set(indexes);
  for (const index of unsettled) {
    unsettled.delete(index);
    const reach = costs.ofTable(tables[index]) >= REPEAT ? tables.length : NEARBY;
    for (let step = 1; step <= 2 * reach; step++) {
      // The nearest first, on either side.
      const other = index + (step % 2 === 1 ? (step + 1) / 2 : -step / 2);
      if (other < 0 || other >= tables.length || !improve(tables[index], tables[other], costs)) continue;
      unsettled.add(index).add(other);
      break;
    }
  }
}

/** Makes the best swap between two tables, if any lowers the cost. */
function improve(one: Table, other: Table, costs: Costs): boolean {
  let [bestGain, from, to] = [0, 0, 0];
  for (let here = 0; here < one.length; here++) {
    const held = costs.ofSeat(one[here], one, here);
    for (let there = 0; there < other.length; there++) {
      const before = held + costs.ofSeat(other[there], other, there);
      const gain = before - costs.ofSeat(other[there], one, here) - costs.ofSeat(one[here], other, there);
      if (gain > bestGain) [bestGain, from, to] = [gain, here, there];
    }
  }
  if (bestGain > 0) [one[from], other[to]] = [other[to], one[from]];
  return bestGain > 0;
}

/** Shuffles a table that has a repeat with two other tables, and searches again. It returns a copy. */
function jolted(tables: readonly Table[], costs: Costs, draw: (bound: number) => number): Table[] {
  const copy = tables.map((table) => [...table]);
  const repeating = [...copy.keys()].filter((index) => costs.ofTable(copy[index]) >= REPEAT);
  const chosen = [...new Set([repeating[draw(repeating.length)], draw(copy.length), draw(copy.length)])];
  const people = shuffle(
    chosen.flatMap((index) => copy[index]),
    draw,
  );
  for (const index of chosen) copy[index] = people.splice(0, copy[index].length);
  settle(copy, chosen, costs);
  return copy;
}
