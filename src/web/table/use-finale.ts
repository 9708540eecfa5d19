import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../rules/record/record.ts";
import { runOut } from "../../table/run-out.ts";
import type { TableState } from "../../table/table.ts";
import { motionAllowed } from "./motion.tsx";

/** How long each part stays: the move that settled the game, all the rest together, and the hands that are left. */
const SETTLING_MS = 800;
const RUN_OUT_MS = 1400;
const HANDS_MS = 1500;
/** A long run-out skips moves rather than flicker, and a short one does not dawdle. */
const MAX_STEPS = 12;
const SLOWEST_STEP_MS = 300;

export interface Finale {
  /** The state to draw, which lags behind the table's while a settled game runs out. */
  shown: TableState;
  stage: "play" | "run-out" | "hands" | "result";
}

/** At most `count` of the items, evenly spread, with the first and the last. */
const spread = <Item>(items: Item[], count: number): Item[] =>
  items.length <= count
    ? items
    : Array.from({ length: count }, (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))]);

/** Shows the end of a game step by step, if it was played out before the viewer's eyes. */
export function useFinale(state: TableState, record: GameRecord | null | undefined): Finale {
  const { round, result, view } = state;
  const previous = useRef(state);
  const steps = useMemo(() => {
    const before = previous.current;
    const watched = before.round === round && !before.result && before.view.history.length < view.history.length;
    if (!result || view.winner === null || !watched) return null;
    return record && motionAllowed() ? spread(runOut(state, record), MAX_STEPS) : [];
  }, [round, result === null]);
  previous.current = state;

  const [reached, setReached] = useState({ steps, at: 0 });
  const at = reached.steps === steps ? reached.at : 0;
  useLayoutEffect(() => {
    if (!steps || at > steps.length) return;
    const pause =
      at === steps.length ? HANDS_MS : at === 0 ? SETTLING_MS : Math.min(RUN_OUT_MS / steps.length, SLOWEST_STEP_MS);
    const timer = setTimeout(() => setReached({ steps, at: at + 1 }), pause);
    return () => clearTimeout(timer);
  }, [steps, at]);

  if (!result) return { shown: state, stage: "play" };
  if (steps?.[at]) return { shown: steps[at], stage: "run-out" };
  return { shown: state, stage: at === steps?.length ? "hands" : "result" };
}
