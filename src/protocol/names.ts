import { cleanName, nameFits } from "../table/names.ts";
import { refusal } from "./errors.ts";

/** A typed name as the table will show it. One that is blank or too long is refused. */
export function checkName(typed: string): string {
  if (typeof typed !== "string" || !nameFits(typed)) throw refusal("bad-name");
  return cleanName(typed);
}
