// A fresh clone of the last commit, used as the README says.
import { execFile } from "node:child_process";
import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { spawnListening } from "../server/process.ts";
import { tempFolder } from "../temp-folder.ts";
import { ownEnv, ROOT } from "./outside.ts";

const run = promisify(execFile);

async function clone() {
  const cwd = tempFolder();
  await run("git", ["clone", "--quiet", ROOT, cwd]);
  return cwd;
}

test("npx builds once and spares a running server's files, and npm start and a global install work", {
  timeout: 600_000,
}, async () => {
  const cwd = await clone();
  writeFileSync(join(cwd, ".npmrc"), "allow-scripts=esbuild\n");
  const npx = (...args) => {
    const running = run("npx", ["detonator", ...args], { cwd, env: ownEnv });
    running.child.stdin.end();
    return running;
  };
  expect((await npx("--version")).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  const builtAt = () => ["web/index.html", "cli/main.js"].map((path) => statSync(join(cwd, "dist", path)).mtimeMs);
  const before = builtAt();

  const command = [process.execPath, join(cwd, "dist/cli/main.js")];
  const server = await spawnListening([...command, "serve", "--port", "0", "--database", join(cwd, "server.db")]);
  onTestFinished(() => server.stop());
  expect((await npx("play", "--seed", "a", "--save", "game.json")).stdout).toContain("Your turn");
  expect(builtAt()).toEqual(before);
  expect((await fetch(server.url)).status).toBe(200);
  await server.stop();

  // npm 11 sets this variable from the .npmrc. It is set here too, so that the case is tried with any npm.
  rmSync(join(cwd, "node_modules"), { recursive: true });
  const env = { ...ownEnv, npm_config_allow_scripts: "esbuild" };
  expect((await run("npm", ["start", "--", "--help"], { cwd, env })).stdout).toContain("Usage: detonator serve");

  const prefix = tempFolder();
  const tarball = (await run("npm", ["pack"], { cwd, env: ownEnv })).stdout.trim().split("\n").at(-1);
  await run("npm", ["install", "--global", "--prefix", prefix, `./${tarball}`], { cwd, env: ownEnv });
  expect((await run(join(prefix, "bin/detonator"), ["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each(["18.20.4", "20.18.1", "21.7.3", "22.5.1", "22.11.0"])("Node %s is told what it needs", async (version) => {
  const cwd = await clone();
  writeFileSync(join(cwd, "as.cjs"), `Object.defineProperty(process.versions, "node", { value: "${version}" })`);
  await expect(run(process.execPath, ["-r", "./as.cjs", "scripts/ready.js"], { cwd })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`^Detonator cannot be built with Node ${version}: .*22\\.12.*\nInstall .*\n$`),
  });
  expect(existsSync(join(cwd, "node_modules"))).toBe(false);
});
