import { useEffect, useState } from "preact/hooks";
import type { MoveReview } from "../../coach/review.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import { reloadIfStale } from "../platform/new-build.ts";
import { BotWorker } from "../worker/bot-worker.ts";

const MAX_WORKERS = 4;
const REDRAW_MS = 150;

export interface Analysis {
  /** Item n judges move n + 1, and is undefined until it has been worked out. */
  reviews: (MoveReview | undefined)[];
  atDeal?: number[];
  failed: boolean;
}

/** Reviews every move on a few workers, which end when the screen is left. */
export function useAnalysis(record: GameRecord): Analysis {
  const [analysis, setAnalysis] = useState<Analysis>({ reviews: record.moves.map(() => undefined), failed: false });
  useEffect(() => {
    const reviews = [...analysis.reviews];
    let atDeal: number[] | undefined;
    const workers = Array.from({ length: Math.min(navigator.hardwareConcurrency, MAX_WORKERS) }, () => new BotWorker());
    const redraw = setInterval(() => setAnalysis({ reviews: [...reviews], atDeal, failed: false }), REDRAW_MS);
    const stop = (): void => {
      clearInterval(redraw);
      for (const worker of workers) worker.stop();
    };
    let next = 0;
    async function work(worker: BotWorker): Promise<void> {
      atDeal = await worker.ask("open", record);
      while (next < reviews.length) {
        const index = next++;
        reviews[index] = await worker.ask("review", index + 1);
      }
    }
    const finish = (failed: boolean): void => {
      stop();
      setAnalysis({ reviews, atDeal, failed });
    };
    // Leaving the screen fails the workers' jobs too, which is no reason to look for a new build.
    let left = false;
    const working = Promise.all(workers.map(work)).catch((error: unknown) => left || Promise.reject(error));
    reloadIfStale(working).then(
      () => finish(false),
      () => finish(true),
    );
    return () => {
      left = true;
      stop();
    };
  }, []);
  return analysis;
}
