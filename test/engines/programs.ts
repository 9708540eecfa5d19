import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is on PATH. A missing browser fails the run: nothing is skipped. */
export function findProgram(names, debianPackage) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((each) => existsSync(each));
  if (!path) throw new Error(`${names[0]} was not found. Install it (on Debian: apt-get install ${debianPackage}).`);
  return path;
}

/** A browser gets a home of its own, and none of the proxies or the desktop of whoever runs the tests. */
export const envAt = (folder) => ({
  PATH: process.env.PATH,
  HOME: folder,
  TMPDIR: folder,
  LANG: "C.UTF-8",
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
});
