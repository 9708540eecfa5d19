// The server that a bare code belongs to.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serverAddress } from "../../client/links.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { dataFolder, replaceFile } from "../files/disk.ts";
import { describeError } from "../language/describe-error.ts";

const OWN_COMPUTER = "http://127.0.0.1:7777";

const path = (): string => join(dataFolder("seats"), "last-server");

function lastServer(): string {
  try {
    return serverAddress(readFileSync(path(), "utf8"));
  } catch {
    return OWN_COMPUTER;
  }
}

/** The one that was typed, or else the one last played on, or else this computer's. */
export function chooseServer(typed: string | undefined): string {
  try {
    return typed === undefined ? lastServer() : serverAddress(typed);
  } catch (error) {
    throw new DetonatorError("usage", describeError(error as DetonatorError));
  }
}

export function rememberServer(url: string): void {
  try {
    replaceFile(path(), url, 0o600);
  } catch {
    // The next code then needs --server.
  }
}
