import { dealCheck } from "./deal-check.ts";
import { deals } from "./deals.ts";
import { firstLoad } from "./first-load.ts";
import { lesson } from "./lesson.ts";
import { myGames } from "./my-games.ts";
import { online } from "./online.ts";

/** Every message of the page, by namespace. Those named here come with the screens that use them. */
export const page = { ...firstLoad, deals, lesson, myGames, dealCheck, online };

/** English is the model, so a message that another language lacks is a type error. */
export type PageText = typeof page;
