import { refusal } from "../protocol/errors.ts";
import { refusalDetails } from "../text/en/refusals.ts";

/** A set of callbacks, such as those for the changes of a table or a club. */
export class Listeners {
  readonly #all = new Set<() => void>();

  /** Returns the way to stop listening. */
  add(listener: () => void): () => void {
    if (typeof listener !== "function") throw refusal("bad-message", refusalDetails.notFunction("listener"));
    this.#all.add(listener);
    return () => this.#all.delete(listener);
  }

  call(): void {
    for (const listener of [...this.#all]) listener();
  }

  clear(): void {
    this.#all.clear();
  }
}
