import { loadModels, type Weights } from "../nn/load.ts";
import type { ModelSource, Models } from "../search/models.ts";
import two from "./2.ts";
import three from "./3.ts";
import four from "./4.ts";

const WEIGHTS: Record<number, Weights> = { 2: two, 3: three, 4: four };
const loaded: Models[] = [];

/** The models that come with the game, each loaded when first needed. */
export const bundledModels: ModelSource = (players) => {
  loaded[players] ??= loadModels(WEIGHTS[players]);
  return loaded[players];
};
