import { shortDuration } from "../duration.ts";
import type { Person } from "../types.ts";

export const countCards = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;

/** "You lay" or "Ada lays". */
export const does = ({ name, you }: Person, verb: string, thirdPerson = `${verb}s`): string =>
  you ? `You ${verb}` : `${name} ${thirdPerson}`;

export const duration = (seconds: number): string =>
  shortDuration(seconds, { second: "s", minute: "min", hour: "h", day: "days" });
