import { DetonatorError } from "../../rules/errors.ts";
import { hidePasswords } from "../flags.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import { printable } from "./printable.ts";

/** Ends the program with one line for an error that a user can cause, and with its stack for any other. */
export async function fail(error: unknown): Promise<never> {
  if (!(error instanceof DetonatorError)) throw error;
  console.error(t.words.error(printable(hidePasswords(describeError(error)))));
  // An exit would lose what is still queued for a pipe, such as a bot's output and the position that it failed at.
  const queued = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0);
  await Promise.all(queued.map((stream) => new Promise((done) => stream.write("", done))));
  process.exit(error.code === "usage" ? 2 : 1);
}
