import { effect } from "@preact/signals";
import { AFTER_GAME_PAUSE_MS, archiveChanges } from "../archive/archive.ts";

/** Every game that ends reaches My games, wherever it was played. The coach follows, and is loaded only then. */
export function judgeAsGamesEnd(): void {
  effect(() => {
    if (archiveChanges.value === 0) return;
    const judge = (): unknown => import("./backlog.ts").then((module) => module.judgeBacklog(), console.warn);
    const timer = setTimeout(judge, AFTER_GAME_PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
