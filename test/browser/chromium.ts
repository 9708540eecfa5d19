import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Reaches this machine under a name that browsers do not trust as they do localhost. */
export const PLAIN_HOST = "detonator.test";

export function launchOptions() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error(
      "Chromium was not found. Install it (on Debian: apt-get install chromium), or set CHROMIUM to its path.",
    );
  }
  const names = [PLAIN_HOST, "*.tunnel.test"].map((name) => `MAP ${name} 127.0.0.1`);
  return { executablePath, args: [`--host-resolver-rules=${names}`, "--no-proxy-server"] };
}
