import { DetonatorError } from "../../rules/errors.ts";
import { moreWords } from "../ui/more.ts";

/** Why a game could not be read or stored: the kind of fault in the page's language, then the library's detail. */
export function describeFailure(error: unknown): string {
  const { failures } = moreWords().games;
  if (!(error instanceof DetonatorError)) return failures.storage;
  const kind = error.code in failures ? failures[error.code as keyof typeof failures] : failures["bad-record"];
  return `${kind} ${error.message}`;
}
