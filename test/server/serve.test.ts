import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { servePage } from "../../src/server/http/page.ts";
import { everyNth, LONG } from "../sizes.ts";
import { host, playOut, server, serverProcess, tempDatabase, tempFolder } from "./harness.ts";
import { COMMAND, cleanEnv, serveArguments, spawnListening } from "./process.ts";

const run = (database, flags) =>
  spawnSync(process.execPath, serveArguments(database, flags), { encoding: "utf8", env: cleanEnv() });

test("by default it listens on loopback, says so, and keeps games in the user's data folder", async () => {
  const home = tempFolder();
  const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, PORT: "0" };
  const { url, output, stop } = await spawnListening([process.execPath, COMMAND, "serve"], env);
  onTestFinished(() => stop());
  const path = /Games are kept in (.+)/.exec(output.stdout)[1];
  expect(path.startsWith(home) && existsSync(path)).toBe(true);
  expect(output.stdout).toContain("--lan");
  const { code, state } = await host(url);
  expect(state.invitation).toEqual({ url, link: `${url}/#/t/${code}`, loopbackOnly: true });
});

test.each(everyNth(3, ["x86_64-conda-linux-gnu", "x86_64-conda_cos6-linux-gnu", "arm64-apple-darwin20.0.0"]))(
  "HOST=%s, as conda sets it, is no address",
  async (HOST) => {
    expect((await serverProcess(tempDatabase(), [], { HOST })).url).toMatch("http://127.0.0.1:");
  },
);

test(
  "with --lan, the terminal and the invitation carry the network's address, if the computer has one",
  LONG,
  async () => {
    const { url, output } = await serverProcess(tempDatabase(), ["--lan"]);
    const address = /Friends can open (\S+)/.exec(output.stdout)?.[1];
    expect(output.stdout.includes("█")).toBe(address !== undefined);
    expect((await host(url)).state.invitation).toMatchObject({ url: address ?? url, loopbackOnly: !address });
  },
);

test("with --public-url, both carry that", async () => {
  const { url, output } = await serverProcess(tempDatabase(), ["--public-url", "https://cards.example/play/"]);
  expect(output.stdout).toMatch(/Friends can open https:\/\/cards\.example\/play\n[█▀▄]/);
  const { code, state } = await host(url);
  expect(state.invitation).toMatchObject({ link: `https://cards.example/play/#/t/${code}`, loopbackOnly: false });
});

test("what stops it from starting is said in a line", async () => {
  const { port } = await server();
  const cases = [
    [run(tempDatabase(), ["--port", port]), 1, `Port ${port} is in use`],
    [run(tempFolder()), 1, "Cannot use the database"],
    [run(`postgres://user:hunter2@localhost/games?host=${tempFolder()}`), 1, "postgres://localhost/games:"],
    [run("mysql://user:hunter2@127.0.0.1/games"), 2, "not a mysql:// address"],
    [run(tempDatabase(), ["--public-url", "cards"]), 2, "--public-url"],
  ];
  for (const [{ status, stdout, stderr }, expectedStatus, text] of cases) {
    expect({ status, stdout, stderr }).toEqual({
      status: expectedStatus,
      stdout: "",
      stderr: expect.stringContaining(text),
    });
    expect(stderr).not.toMatch(/hunter2|\n\s+at /);
  }
});

test("the strong bots play whole games from their threads", async () => {
  const { url, output } = await serverProcess(tempDatabase(), ["--quick-bots"]);
  const north = await host(url);
  await north.seatBot(1, "hard");
  await north.start();
  await playOut([north]);
  expect(north.state.record.bots[1].level).toBe("hard");
  expect(output.stderr).not.toContain("bot failed");
});

test("the page is compressed, cached by tag, and under a strict policy", async () => {
  const { url } = await server();
  const page = await fetch(url, { headers: { "Accept-Encoding": "gzip, br" } });
  expect(await page.text()).toContain("<title>");
  expect(Object.fromEntries(page.headers)).toMatchObject({ "content-encoding": "br", "cache-control": "no-cache" });
  expect(page.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
  expect(page.headers.get("content-security-policy")).not.toMatch(/'unsafe|\*/);
  expect((await fetch(url, { headers: { "If-None-Match": page.headers.get("etag") } })).status).toBe(304);
  const plain = await fetch(url, { headers: { "Accept-Encoding": "identity, br;q=0" } });
  expect(plain.headers.has("content-encoding")).toBe(false);

  for (const path of ["assets/none.js", "..%2fcli/main.js", "%"])
    expect((await fetch(`${url}/${path}`)).status).toBe(404);
  expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: "ok" });
});

test("only the files whose names change with their content are cached for good", async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, "assets"));
  for (const name of ["assets/page-1a2b.js", "sw.js"]) writeFileSync(join(folder, name), "");
  const app = new Hono().get("*", servePage(folder));
  const { headers } = await app.request("/assets/page-1a2b.js");
  expect([headers.get("cache-control"), headers.get("content-type")].join()).toMatch(/immutable,text\/javascript/);
  expect((await app.request("/sw.js")).headers.get("cache-control")).toBe("no-cache");
});
