import { t } from "../language/languages.ts";
import { progressLine } from "../terminal/progress-line.ts";
import type { Standings } from "./standings.ts";

export interface Progress {
  show(): void;
  end(): void;
}

export function progressOf(games: number, { tally, test }: Standings): Progress {
  const { show, end } = progressLine();
  const text = (seconds: number): string =>
    test
      ? t.arena.testProgress(tally.games, test.result.llr, test.result.bounds[1])
      : t.arena.progress(tally.games, games, Math.ceil(seconds * (games / tally.games - 1)));
  return { show: () => show(text), end };
}
