import type { DetonatorError } from "../../rules/errors.ts";
import { errorText } from "../../text/error-text.ts";
import { t } from "./languages.ts";

/** An error in the reader's language. A refusal from a server has only its code to go by. */
export const describeError = (error: DetonatorError): string =>
  error.name === "OnlineError" ? t.words.refusal(error.code, error.message) : errorText(error, t.errors);
