// The deployment files, as far as they can be tried with no Docker engine, running systemd or hosting service.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { callerAddress } from "../../src/server/http/caller.ts";
import { dealtParty, guest, playOut } from "../server/harness.ts";
import { cleanEnv, freePort } from "../server/process.ts";
import { tempFolder } from "../temp-folder.ts";
import { buildImage } from "./image.ts";
import { ONLINE_GAME, ROOT } from "./outside.ts";

const run = promisify(execFile);
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

async function readFlyConfig() {
  const program = "import json, sys, tomllib; print(json.dumps(tomllib.loads(sys.argv[1])))";
  return JSON.parse((await run("python3", ["-c", program, read("fly.toml")])).stdout);
}

/** With an authority of its own, on loopback, and asking nothing of any other host. */
async function startCaddy(port, upstream) {
  const home = tempFolder();
  const options = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1";
  writeFileSync(join(home, "Caddyfile"), `{\n${options}\n}\n${read("deploy/Caddyfile")}`);
  const env = cleanEnv({ HOME: home, DOMAIN: `127.0.0.1:${port}`, UPSTREAM: `127.0.0.1:${upstream}` });
  const caddy = spawn("caddy", ["run"], { cwd: home, env });
  onTestFinished(() => caddy.kill("SIGKILL"));
  let log = "";
  caddy.stderr.on("data", (text) => (log += text));
  await once(caddy, "spawn");
  await expect.poll(() => log, { timeout: 30_000 }).toContain("certificate obtained successfully");
  return join(home, ".local/share/caddy/pki/authorities/local/root.crt");
}

describe("the image", () => {
  let image = null;
  beforeAll(async () => {
    image = await buildImage();
  }, 600_000);
  afterAll(() => image?.close());

  test("runs as an ordinary user with no build tools, and plays a whole game over TLS through Caddy", async () => {
    const [port, upstream] = [await freePort(), await freePort()];
    const url = `https://127.0.0.1:${port}`;
    const settings = { PORT: upstream, PUBLIC_URL: url, TRUST_PROXY: "1" };
    const container = await image.newContainer(await image.newVolume(), settings);
    expect(await container.exec("id", "-un")).toBe("node");
    expect(await container.exec("ls", "/app/node_modules")).not.toMatch(/^(vite|@?typescript|assemblyscript)$/m);

    const [, ...healthCheck] = image.config.Healthcheck.Test;
    await expect(container.exec(...healthCheck)).rejects.toThrow("ECONNREFUSED");
    const server = await container.start("--quick-bots");
    await container.exec(...healthCheck);

    const env = cleanEnv({ NODE_EXTRA_CA_CERTS: await startCaddy(port, upstream) });
    const page = `const { status, headers } = await fetch(process.argv[2]);
      console.log(status, headers.get("strict-transport-security"));`;
    const program = ["--input-type=module", "--eval", `${ONLINE_GAME}${page}`, "game", url];
    expect((await run(process.execPath, program, { cwd: ROOT, env })).stdout).toMatch(/^[01]\n200 max-age=\d+\n$/);
    // A bot that failed to load would be stood in for, and logged as a warning or worse.
    expect(server.output.stderr).not.toMatch(/"level":[456]0/);
  });

  test("keeps a game on its volume for the next container, and restores a backup as the docs say for Fly.io", async () => {
    const [volume, fly] = [await image.newVolume(), await readFlyConfig()];
    const settings = { ...fly.env, PORT: 0 };
    const first = await image.newContainer(volume, settings);
    const server = await first.start();
    expect((await fetch(new URL(fly.http_service.checks[0].path, server.url))).status).toBe(200);
    const people = await dealtParty([server.url, server.url]);
    await playOut(people, 4);
    const [{ code, token, view }] = people;
    await first.exec("detonator", "backup", "games.backup");
    await first.exec("detonator", "restore", "games.backup", "--database", "/data/restored.db");
    expect(await server.stop()).toBe(0);

    for (const changes of [{}, { DATABASE_URL: "/data/restored.db" }]) {
      const { url } = await (await image.newContainer(volume, { ...settings, ...changes })).start();
      expect((await guest(url, code, { token })).view).toEqual(view);
    }
    const dailyBackups = () => first.exec("ls", "/data/server.db-backups");
    await expect.poll(dailyBackups, { timeout: 20_000, interval: 500 }).toMatch(/\.backup$/);
  });

  test("has the port and the volume that fly.toml names", async () => {
    const { mounts, http_service } = await readFlyConfig();
    expect(Object.keys(image.config.Volumes)).toEqual([mounts.destination]);
    expect(image.config.Env).toEqual(expect.arrayContaining(["HOST=0.0.0.0", `PORT=${http_service.internal_port}`]));
  });
});

test("with fly.toml, limits count the address that Fly's proxy saw, whatever the caller claims", async () => {
  const proxies = Number((await readFlyConfig()).env.TRUST_PROXY);
  const [claimed, caller, app] = ["192.0.2.1", "198.51.100.2", "203.0.113.3"];
  for (const header of [`${caller}, ${app}`, `${claimed}, ${caller}, ${app}`]) {
    expect(callerAddress({ headers: { "x-forwarded-for": header }, socket: {} }, proxies)).toBe(caller);
  }
});

test("the compose file is valid, opens only Caddy's ports, and asks for a domain", async () => {
  const config = (env) =>
    run("docker-compose", ["--file", join(ROOT, "compose.yaml"), "--project-directory", tempFolder(), "config"], {
      cwd: ROOT,
      env: cleanEnv(env),
    });
  const { stdout } = await config({ DOMAIN: "cards.example.org" });
  expect(stdout).toContain("PUBLIC_URL: https://cards.example.org");
  expect(new Set(found(stdout, /published: "?(\d+)/g))).toEqual(new Set(["80", "443"]));
  await expect(config({})).rejects.toThrow("write DOMAIN=");
});

test("systemd finds no fault in the unit, and rates its exposure under 2 of 10", async () => {
  const unit = join(ROOT, "deploy/detonator.service");
  expect((await run("systemd-analyze", ["verify", unit])).stderr).not.toContain("detonator");
  const { stdout } = await run("systemd-analyze", ["security", "--offline=true", unit]);
  expect(Number(/exposure level for .*: ([\d.]+)/.exec(stdout)[1])).toBeLessThan(2);
});
