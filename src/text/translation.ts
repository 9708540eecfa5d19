import type { core } from "./en/core.ts";
import type { more } from "./en/more.ts";

/** What a language file exports. English is the model, so a missing message is a type error. */
export interface Translation {
  core: typeof core;
  more: typeof more;
}
