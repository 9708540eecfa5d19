// Puts stand-ins for the tunnel programs on a PATH that holds nothing else, so that no real one can be started.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "../server/process.ts";

const SCRIPT = fileURLToPath(new URL("stand-in.js", import.meta.url));

function findNginx() {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const found = folders.map((folder) => join(folder, "nginx")).find(existsSync);
  if (!found) throw new Error("These tests need nginx. Install it (on Debian or Ubuntu: apt-get install nginx).");
  return found;
}

/** A public address, and the ports on loopback that stand for it. `polling` passes no WebSocket. */
export async function newEdge(name) {
  const ports = { plain: await freePort(), polling: await freePort(), tls: await freePort() };
  const [plain, polling] = [ports.plain, ports.polling].map((port) => `http://127.0.0.1:${port}`);
  return { url: `https://${name}.tunnel.test:${ports.tls}`, ports, plain, polling };
}

export async function installStandIns(folder, programs, firstSettings = {}) {
  const bin = join(folder, "bin");
  mkdirSync(bin);
  for (const program of programs) {
    writeFileSync(join(bin, program), `#!/bin/sh\nexec '${process.execPath}' '${SCRIPT}' ${program} "$@"\n`, {
      mode: 0o755,
    });
  }
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "-"];
  const pem = execFileSync("openssl", ["req", "-x509", ...key, "-subj", "/CN=tunnel.test"], { stdio: "pipe" });
  writeFileSync(join(folder, "edge.pem"), pem);

  const standIns = {
    env: { PATH: bin, HOME: folder, STAND_IN: folder },
    settings: { nginx: findNginx(), edge: await newEdge("calm-river") },
    set(changes) {
      Object.assign(standIns.settings, changes);
      writeFileSync(join(folder, "draft.json"), JSON.stringify(standIns.settings));
      renameSync(join(folder, "draft.json"), join(folder, "settings.json"));
    },
    /** Each start of a tunnel so far. */
    runs: () =>
      existsSync(join(folder, "runs"))
        ? readFileSync(join(folder, "runs"), "utf8").trim().split("\n").map(JSON.parse)
        : [],
  };
  standIns.set(firstSettings);
  return standIns;
}
