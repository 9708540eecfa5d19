import { namesToShow } from "../../table/names.ts";
import { words } from "../words/language.ts";

/** The names in a record or a link, which anyone may have written, fit to show. */
export const shownNames = (names: readonly string[]): string[] =>
  namesToShow(names, (seat) => `${words().player} ${seat + 1}`);
