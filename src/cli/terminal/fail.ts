import { DetonatorError } from "../../rules/errors.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import { printable } from "./printable.ts";

/** Ends the program with one line for an error that a user can cause, and with its stack for any other. */
export function fail(error: unknown): never {
  if (!(error instanceof DetonatorError)) throw error;
  console.error(t.words.error(printable(describeError(error))));
  process.exit(error.code === "usage" ? 2 : 1);
}
