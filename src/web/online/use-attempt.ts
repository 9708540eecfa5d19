import { useState } from "preact/hooks";
import { tellRefusal } from "./server.ts";

export type Attempt = (action: () => Promise<unknown>) => void;

/** Runs something that the server may refuse, and keeps the reason for the screen. */
export function useAttempt(): { attempt: Attempt; busy: boolean; problem: string; dismiss(): void } {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const attempt: Attempt = (action) => {
    setBusy(true);
    setProblem("");
    action()
      .catch((error: unknown) => setProblem(tellRefusal(error)))
      .finally(() => setBusy(false));
  };
  return { attempt, busy, problem, dismiss: () => setProblem("") };
}
