// The server's side of a tunnel. test/cluster/share.test.ts runs the command, with the programs' stand-ins.
import { expect, test } from "vitest";
import { installLine } from "../../src/cli/hosting/tunnel-programs.ts";
import { pairingCode } from "../../src/client/index.ts";
import { skip, skipUntil, useSkippableTime } from "../fake-time.ts";
import { clubOf } from "./clubs.ts";
import { closing, dealtParty, host, party, rawSocket, server, until } from "./harness.ts";

const FIRST = "https://first.tunnel.test";
const SECOND = "https://second.tunnel.test";

async function shared(options = {}) {
  const running = await server({ tunnel: "temporary", ...options });
  running.tunnel.connected(FIRST);
  return { ...running, outside: `http://127.0.0.1:${running.tunnel.port}` };
}

test("every link carries the public address, and follows it when it changes", async () => {
  const { url, outside, tunnel } = await shared();
  const [north, east] = await party([url, outside]);
  const [organiser] = await clubOf([url], 1);
  for (const { state } of [north, east, organiser.club]) {
    expect(state.invitation).toMatchObject({ url: FIRST, loopbackOnly: false });
  }
  expect((await pairingCode(url, organiser)).url).toBe(FIRST);

  tunnel.lost();
  tunnel.connected(SECOND);
  for (const place of [north, organiser.club]) {
    const { invitation } = await until(place, (state) => state.tunnel === "moved");
    expect(invitation.link).toMatch(`${SECOND}/#/`);
  }
  expect(east.state.tunnel).toBeNull();
});

test("a page that stays open follows the server from a tunnel back to loopback", async () => {
  const { url, port, database, close } = await shared();
  const north = await host(url);
  await close();
  await server({ port, database });
  expect(await until(north, ({ invitation }) => invitation.loopbackOnly)).toMatchObject({ tunnel: null });
});

test("only the tunnel's listener believes a forwarded address", async () => {
  const { url, outside } = await shared({ maxConnections: 1 });
  const from = (where, forwarded) =>
    rawSocket(where, { extraHeaders: { "X-Forwarded-For": forwarded } }).then(
      () => "admitted",
      (error) => error.data.code,
    );
  expect([await from(url, "192.0.2.1"), await from(url, "192.0.2.2")]).toEqual(["admitted", "rate-limited"]);
  expect([await from(outside, "192.0.2.1"), await from(outside, "192.0.2.2")]).toEqual(["admitted", "admitted"]);
  expect(await from(outside, "192.0.2.3, 192.0.2.1")).toBe("rate-limited");
});

test("no clock runs while the tunnel is lost, and everyone then has time to come back", async () => {
  useSkippableTime();
  const { url, outside, tunnel } = await shared();
  const [east, north] = await dealtParty([outside, url], { pace: "clock", clockSeconds: 5 });
  tunnel.lost();
  east.close();
  await skip(40_000);
  expect(north.state).toMatchObject({ tunnel: "lost", deadline: null });
  expect(north.view.history).toEqual([]);

  tunnel.connected(FIRST);
  const backAt = Date.now();
  await skipUntil(until(north, ({ game }) => game.view.history.length > 0));
  expect(Date.now() - backAt).toBeGreaterThanOrEqual(7900);
});

test("a night's next round waits for the tunnel, so nobody misses it", async () => {
  useSkippableTime();
  const { url, outside, tunnel } = await shared();
  const members = await clubOf([url, outside], 2);
  const [{ club }] = members;
  await club.startNight({ rounds: 2, roundMinutes: 0.05, breakSeconds: 5 });
  for (const each of members) closing(await each.club.sit());
  await skipUntil(until(club, ({ night }) => night.tables[0].finished));
  tunnel.lost();
  await skip(30_000);
  expect(club.state.night.round).toBe(1);
  tunnel.connected(FIRST);
  const { night } = await skipUntil(until(club, (state) => state.night.round === 2));
  expect(night.tables[0].players).toHaveLength(2);
});

test.each([
  ["darwin", "arm64", "brew install cloudflared"],
  ["win32", "x64", "winget install --id Cloudflare.cloudflared"],
  ["linux", "x64", "/cloudflared-linux-amd64 "],
  ["linux", "arm64", "/cloudflared-linux-arm64 "],
])("the line that installs cloudflared suits %s on %s", (platform, arch, part) => {
  expect(installLine({ platform, arch })).toContain(part);
});
