import type { OnlineError } from "../protocol/errors.ts";
import { RETRY_AFTER } from "./subscription.ts";

const TRIES = 30;

/** For a step of a long read, such as a whole history, which takes more requests than the server allows at once. */
export async function patiently<Result>(ask: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if ((error as OnlineError).code !== "rate-limited" || tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}
