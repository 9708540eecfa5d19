import { errors } from "../src/text/en/shared/errors.ts";
import { errorText } from "../src/text/error-text.ts";

/** What a call throws, in words. Inside the library's gate an error carries only facts. */
export function thrownText(call, language = errors) {
  try {
    call();
  } catch (error) {
    return errorText(error, language);
  }
  throw new Error("Nothing was thrown.");
}
