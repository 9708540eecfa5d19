import { endingOf } from "../../table/standing.ts";
import type { TableState } from "../../table/table.ts";
import type { Person } from "../types.ts";
import { narration } from "./shared/narration.ts";

export { noteworthyTakeUps } from "../../rules/facts.ts";
export { countCards, does } from "./grammar.ts";
export type { Person };
export const narrate = narration.move;
export const standInWentOut = (person: Person): string =>
  narration.ending({ winner: null, standInWentOut: 0, resigned: [] }, () => person).reason as string;

export function narrateResult(state: TableState, people: readonly Person[]): string | null {
  const ending = endingOf(state);
  return ending && narration.result(ending, (seat) => people[seat]);
}
