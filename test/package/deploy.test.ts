// The deployment files, as far as they can be tried with no Docker engine and no running systemd.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { cleanEnv, freePort, spawnListening } from "../server/process.ts";
import { tempFolder } from "../temp-folder.ts";
import { ONLINE_GAME, ownEnv, ROOT } from "./outside.ts";

const run = promisify(execFile);
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

/** Follows the Dockerfile in two clean folders, and gives the one that stands for the image's /app. */
async function buildImage() {
  const [context, app] = [tempFolder(), tempFolder()];
  const wanted = found(read(".dockerignore"), /^!(.+)/gm).map((glob) => RegExp(`^${glob.replace("*", ".*")}$`));
  for (const name of readdirSync(ROOT).filter((name) => wanted.some((pattern) => pattern.test(name)))) {
    cpSync(join(ROOT, name), join(context, name), { recursive: true });
  }
  const [build, image] = read("Dockerfile").split(/\n(?=FROM)/);
  for (const step of found(build, /^RUN (.+)/gm)) await run("sh", ["-c", step], { cwd: context, env: ownEnv });
  for (const path of found(image, /(?<=^COPY .*)\/app\/(\S+)/gm)) {
    cpSync(join(context, path), join(app, path), { recursive: true });
  }
  return app;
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

test("the image holds no build tools, and plays a whole game over TLS through Caddy", {
  timeout: 600_000,
}, async () => {
  const app = await buildImage();
  for (const tool of ["vite", "typescript", "assemblyscript"]) {
    expect(existsSync(join(app, "node_modules", tool))).toBe(false);
  }
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const settings = { PORT: "0", DATABASE_URL: join(tempFolder(), "server.db"), PUBLIC_URL: url, TRUST_PROXY: "1" };
  const server = await spawnListening([join(app, "dist/cli/main.js"), "serve", "--quick-bots"], settings);
  onTestFinished(() => server.stop());
  const env = cleanEnv({ NODE_EXTRA_CA_CERTS: await startCaddy(port, server.port) });

  const page = `const { status, headers } = await fetch(process.argv[2]);
    console.log(status, headers.get("strict-transport-security"));`;
  writeFileSync(join(app, "game.js"), `${ONLINE_GAME}${page}`);
  const { stdout } = await run(process.execPath, ["game.js", url], { cwd: app, env });
  expect(stdout).toMatch(/^[01]\n200 max-age=\d+\n$/);
  const [check] = found(read("Dockerfile"), /^HEALTHCHECK CMD (.+)/gm).map(JSON.parse);
  await run(check[0], check.slice(1), { env: cleanEnv({ PORT: server.port }) });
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
