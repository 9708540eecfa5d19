// Russian, model-written. Sentences keep to the present tense and leave names undeclined, so any name fits.
import type { Translation } from "../language.ts";
import { core } from "./ru/core.ts";
import { more } from "./ru/more.ts";

export default { core, more } satisfies Translation;
