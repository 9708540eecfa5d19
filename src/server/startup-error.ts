import { DetonatorError } from "../rules/errors.ts";
import { type StartupText, startup } from "../text/en/startup.ts";

/** Why the server cannot start. Its message is English, and `inWords` gives it in the language of whoever started it. */
export class StartupError extends DetonatorError {
  readonly inWords: (text: StartupText) => string;

  constructor(code: string, inWords: (text: StartupText) => string) {
    super(code, inWords(startup));
    this.inWords = inWords;
  }
}
