// `sslmode` as libpq reads it, so that an address that works in psql works here. Left to itself, pg verifies the
// certificate in every mode but `disable`. Even in its libpq mode it never tries a second way to connect.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { StartupError } from "../startup-error.ts";

const TRIES: Record<string, string[]> = {
  disable: ["disable"],
  allow: ["disable", "require"],
  prefer: ["require", "disable"],
  require: ["require"],
  "verify-ca": ["verify-ca"],
  "verify-full": ["verify-full"],
  // Only pg knows this one.
  "no-verify": ["require"],
};

/** With one of these and no mode, pg insists on TLS, which `prefer` would quietly undo. */
const ASKS_FOR_TLS = ["ssl", "sslcert", "sslkey", "sslrootcert", "sslnegotiation"];

/** Of two settings with one name, the later counts. */
const withSettings = (address: string, settings: Record<string, string>): string =>
  `${address}${address.includes("?") ? "&" : "?"}${new URLSearchParams(settings)}`;

/** The addresses to give to pg, in the order in which to try them. */
export function addressesToTry(address: string): string[] {
  const given = Object.fromEntries(new URLSearchParams(address.split("?").slice(1).join("?")));
  const setting = (name: string): string => given[name] || process.env[`PG${name.toUpperCase()}`] || "";
  if (!given.sslmode && given.sslrootcert !== "system" && ASKS_FOR_TLS.some((name) => name in given)) return [address];

  const root = setting("sslrootcert") || usualRoot();
  const mode = setting("sslmode").trim().toLowerCase() || (root === "system" ? "verify-full" : "prefer");
  if (!Object.hasOwn(TRIES, mode)) {
    throw new StartupError("bad-sslmode", (text) => text.badSslMode(mode));
  }
  const plain = withSettings(address, { sslmode: "disable", sslrootcert: "", sslnegotiation: "postgres" });
  // A Unix socket has no TLS, whatever the mode.
  if (new pg.Client(plain).host.startsWith("/")) return [plain];

  const files = { sslrootcert: root === "system" ? "" : root, sslcert: setting("sslcert"), sslkey: setting("sslkey") };
  return TRIES[mode].map((each) => {
    if (each === "disable") return plain;
    // Public authorities vouch for anyone, so against them the name must be checked too.
    const publicRoots = root === "system" || (each === "verify-ca" && !root);
    return withSettings(address, { ...files, uselibpqcompat: "true", sslmode: publicRoots ? "verify-full" : each });
  });
}

function usualRoot(): string {
  const folder = process.env.APPDATA ? join(process.env.APPDATA, "postgresql") : join(homedir(), ".postgresql");
  const path = join(folder, "root.crt");
  return existsSync(path) ? path : "";
}
