import { DetonatorError } from "../../rules/errors.ts";
import { errorText } from "../../text/error-text.ts";
import { fullText } from "../platform/full-text.ts";

/** Why a game could not be read or stored: the kind of fault, then its detail. */
export function describeFailure(error: unknown): string {
  const { failures } = fullText().myGames;
  if (!(error instanceof DetonatorError)) return failures.storage;
  const kind = error.code in failures ? failures[error.code as keyof typeof failures] : failures["bad-record"];
  return `${kind} ${errorText(error, fullText().errors)}`;
}
