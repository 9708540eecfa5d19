// Russian, model-written. Sentences keep to the present tense and leave names undeclined, so any name fits.
import type { Translation } from "../translation.ts";
import { core } from "./core.ts";
import { more } from "./more.ts";

export default { core, more } satisfies Translation;
