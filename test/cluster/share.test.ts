// `detonator serve --share`, with stand-ins for the two programs in front of a real nginx.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clubOf, expectCountedOnce, playNight } from "../server/clubs.ts";
import {
  dealtParty,
  host,
  playOut,
  rawSocket,
  serverProcess,
  tempDatabase,
  tempFolder,
  until,
} from "../server/harness.ts";
import { cleanEnv, serveArguments } from "../server/process.ts";
import { installStandIns, newEdge } from "../tunnel/stand-ins.ts";
import { PATIENT } from "./nodes.ts";

const BOTH = ["cloudflared", "tailscale"];

async function share(programs, settings = {}, flags = ["--share"]) {
  const standIns = await installStandIns(tempFolder(), programs, settings);
  const server = await serverProcess(tempDatabase(), [...flags, "--quick-bots"], standIns.env);
  const says = (stream, text) => expect.poll(() => server.output[stream], PATIENT).toContain(text);
  const { edge } = standIns.settings;
  return { ...server, standIns, edge, says, isShown: () => says("stdout", `Friends can open ${edge.url}\n`) };
}

/** Runs a command that is expected to end by itself. */
async function failure(programs, settings, flags = ["--share"], env = {}) {
  const standIns = await installStandIns(tempFolder(), programs, settings);
  const options = {
    env: cleanEnv({ ...standIns.env, LOG_LEVEL: "silent", ...env }),
    encoding: "utf8",
    timeout: 30_000,
  };
  return { ...spawnSync(process.execPath, serveArguments(tempDatabase(), flags), options), runs: standIns.runs() };
}

const isOpen = (url) =>
  fetch(`${url}/healthz`).then(
    () => true,
    () => false,
  );

test.each([
  ["cloudflared", /Cloudflare can read the traffic.\nThe address will not last/],
  ["tailscale", /cannot read it.\nThe address will last/],
])("through %s, friends play a whole night by WebSocket and by polling", async (program, promises) => {
  const { url, edge, output, isShown, stop } = await share(BOTH, {}, ["--share", ` ${program.toUpperCase()}`]);
  await isShown();
  expect(output.stdout).toMatch(promises);
  expect(output.stdout.match(/https:\S+/g)).toEqual([edge.url]);

  const members = await clubOf([url, edge.plain, edge.polling], 6);
  for (const { club } of members) expect(club.state.invitation.link).toBe(`${edge.url}/#/c/${club.code}`);
  await members[0].club.startNight({ rounds: 2, breakSeconds: 0 });
  const played = await Promise.all(members.map((each) => playNight(each)));
  expect(played.map(({ length }) => length)).toEqual(members.map(() => 2));
  await expectCountedOnce(members, played);

  expect(await stop()).toBe(0);
  await expect.poll(() => isOpen(edge.plain)).toBe(false);
});

test.each(BOTH)("through %s, limits count each visitor, whatever headers they send", async (program) => {
  const { edge, isShown } = await share([program]);
  await isShown();
  async function guesses(localAddress, forged, count) {
    const extraHeaders = { "X-Forwarded-For": forged, "CF-Connecting-IP": forged, "X-Real-IP": forged };
    const socket = await rawSocket(edge.plain, { localAddress, extraHeaders });
    const replies = [];
    while (replies.length < count) replies.push(await socket.ask({ type: "watch", code: "CDFHJK" }));
    return replies.at(-1).error.code;
  }
  expect(await guesses("127.0.0.2", "192.0.2.1", 330)).toBe("rate-limited");
  expect(await guesses("127.0.0.2", "192.0.2.2", 5)).toBe("rate-limited");
  expect(await guesses("127.0.0.3", "127.0.0.2", 5)).toBe("no-such-table");
});

test("a visitor who calls the server localhost gets nothing that is for the host", async () => {
  const { url, edge, isShown } = await share(["cloudflared"], {}, ["--share", "--metrics-port", "0"]);
  await isShown();
  const asLocal = { Host: "localhost", "X-Forwarded-Host": "localhost" };
  const tunnelNews = async (where) => {
    const socket = await rawSocket(where, { extraHeaders: asLocal });
    const { updates } = await socket.ask({
      type: "host",
      token: "0".repeat(32),
      name: "North",
      settings: { seats: 2 },
    });
    return updates.flatMap(({ tunnel }) => tunnel ?? []);
  };
  expect(await tunnelNews(edge.plain)).toEqual([]);
  expect(await tunnelNews(url)).toEqual([{ url: edge.url, status: "connected" }]);
  expect((await fetch(`${edge.plain}/metrics`)).status).toBe(404);
});

test.each(BOTH)("when %s loses its connection, the game waits and the program is left running", async (program) => {
  const { url, edge, standIns, says, isShown } = await share([program]);
  await isShown();
  const people = await dealtParty([edge.plain, url], { pace: "clock", clockSeconds: 30 });
  standIns.set({ offline: true });
  await until(people[1], ({ tunnel, deadline }) => tunnel === "lost" && deadline === null);
  await says("stderr", "Games wait until it is back.");

  standIns.set({ offline: false });
  await says("stderr", "The tunnel is back, at the same address.");
  await playOut(people);
  expect(people[1].state.tunnel).toBe("connected");
  expect(standIns.runs()).toHaveLength(1);
});

test("a program that exits is started again until it connects, and the host is shown the new links", async () => {
  const { url, standIns, output, says, isShown } = await share(["cloudflared"]);
  await isShown();
  const table = await host(url);
  const edge = await newEdge("bright-meadow");
  standIns.set({ edge, offline: true });
  process.kill(standIns.runs()[0].pid, "SIGKILL");
  await says("stderr", "is being restarted: failed to request quick Tunnel");
  standIns.set({ offline: false });

  const { invitation } = await until(table, ({ tunnel }) => tunnel === "moved");
  expect(invitation.link).toBe(`${edge.url}/#/t/${table.code}`);
  await says("stdout", `Friends can open ${edge.url}\n`);
  expect(output.stdout).toContain("an organiser can void that round");
  expect(await isOpen(edge.plain)).toBe(true);
});

test("a tunnel that Cloudflare has deleted is explained, and ends even with a server that is killed", async () => {
  const { url, standIns, says, isShown, stop } = await share(["cloudflared"]);
  await isShown();
  standIns.set({ offline: true, isDeleted: true });
  await says("stderr", "Cloudflare has deleted this tunnel");
  expect((await host(url)).state.tunnel).toBe("expired");
  standIns.set({ offline: false });
  await says("stderr", "The tunnel is back");
  await stop("SIGKILL");
  await expect.poll(() => isOpen(standIns.settings.edge.plain)).toBe(false);
});

test("the address is shown only once connected, despite blocked QUIC and the user's own configuration", async () => {
  const standIns = await installStandIns(tempFolder(), BOTH, { signedOut: true, blocksQuic: true, isConnecting: true });
  mkdirSync(join(standIns.env.HOME, ".cloudflared"));
  writeFileSync(join(standIns.env.HOME, ".cloudflared/config.yml"), "ingress:\n  - service: http_status:404\n");
  const { url, output } = await serverProcess(tempDatabase(), ["--share"], standIns.env);
  await expect.poll(() => standIns.runs().at(-1)?.args, PATIENT).toContain("http2");
  const table = await host(url);
  expect(table.state.tunnel).toBe("connecting");
  expect(output.stdout).not.toContain("https:");

  standIns.set({ isConnecting: false });
  const { invitation } = await until(table, ({ tunnel }) => tunnel === "connected");
  expect(invitation.url).toBe(standIns.settings.edge.url);
  expect((await fetch(standIns.settings.edge.plain)).status).toBe(200);
});

test("Tailscale is chosen when it is signed in, and its link for approval is never taken for the address", async () => {
  const { standIns, output, says, isShown } = await share(BOTH, { needsApproval: true });
  await says("stderr", "turn Funnel on, once. Open https://login.tailscale.test/f/funnel?node=n1\n");
  expect(output.stdout).not.toContain("https:");
  standIns.set({ needsApproval: false });
  await isShown();
  expect(standIns.runs()).toMatchObject([{ program: "tailscale" }]);
});

test.each([
  [[], {}, [], /needs no account.*\n.*cloudflared.*\n$/],
  [["tailscale"], { signedOut: true }, [], /Sharing needs cloudflared/],
  [["cloudflared"], {}, ["tailscale"], /tailscale command is not on PATH/],
  [BOTH, { signedOut: true }, ["tailscale"], /Run tailscale up/],
  [BOTH, { isDenied: true }, [], /Access denied.*--operator=.*--share cloudflared/s],
  [["cloudflared"], { offline: true }, [], /tunnel: failed to request quick Tunnel: .*no such host\n$/],
])("with %j and %j, --share %j fails and says why", async (programs, settings, name, cause) => {
  const { status, stdout, stderr } = await failure(programs, settings, ["--share", ...name]);
  expect(stderr).toMatch(cause);
  expect(stdout).not.toContain("https:");
  expect(status).toBe(1);
});

test.each([
  [["--lan"], {}, "--lan"],
  [["--trust-proxy"], {}, "--trust-proxy"],
  [[], { HOST: "0.0.0.0" }, "--host"],
  [[], { PUBLIC_URL: "https://cards.example.org" }, "--public-url"],
  [["ngrok"], {}, "cloudflared, tailscale"],
])("--share with %j and %j is wrong usage", async (flags, env, named) => {
  const { status, stderr, runs } = await failure(BOTH, {}, ["--share", ...flags], env);
  expect(stderr).toContain(named);
  expect([status, runs]).toEqual([2, []]);
});
