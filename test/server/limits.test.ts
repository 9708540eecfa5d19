import { expect, test } from "vitest";
import { tableStatuses } from "../../src/client/index.ts";
import { MAX_SPECTATORS } from "../../src/protocol/settings.ts";
import { MAX_CONNECTIONS, RATES } from "../../src/server/http/limits.ts";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import { LONG, sized } from "../sizes.ts";
import { clubGame, clubOf } from "./clubs.ts";
import { codeOf, dealtParty, guest, host, playOut, rawSocket, server, spectator, useRate } from "./harness.ts";

const times = (count, job) => Promise.all(Array.from({ length: count }, (_, index) => job(index)));
const codesOf = (replies) => replies.map(({ error }) => error?.code);
const wrongCode = { type: "watch", code: "AAAAAA" };

/** Wrong codes, one after another, until they are no longer answered. Returns how many were. */
async function useUpGuesses(socket) {
  let answered = 0;
  while ((await socket.ask(wrongCode)).error.code === "no-such-table") answered++;
  return answered;
}

const PAIRS = sized(2, 15);

test(
  `${2 * PAIRS} people behind one address meet no limit, though they fumble and play at full speed`,
  LONG,
  async () => {
    const { url } = await server();
    await times(PAIRS, async () => {
      expect(await times(10, () => codeOf(guest(url, "AAAAAA")))).toEqual(Array(10).fill("no-such-table"));
      const unused = await times(4, () => host(url));
      const people = await dealtParty([url, url]);
      await times(2, () => tableStatuses(url, [...unused, ...people]));
      await times(6, (index) => people[index % 2].react("nice"));
      await playOut(people);
    });
  },
);

test("wrong codes run out, and then only a token gets in", async () => {
  const { url } = await server();
  const north = await host(url);
  const answered = await useUpGuesses(await rawSocket(url));
  expect(answered).toBeGreaterThanOrEqual(RATES.wrongCodes.burst);
  expect(answered).toBeLessThan(RATES.wrongCodes.burst + 30);
  expect((await guest(url, north.code, { token: north.token })).state.seat).toBe(0);
});

test("new tables run out", LONG, async () => {
  useRate("tables", sized({ burst: 10 }, {}));
  const { url } = await server();
  const codes = await times(RATES.tables.burst + 12, () => codeOf(host(url)));
  expect(codes.filter((code) => code === "no error").length).toBeGreaterThanOrEqual(RATES.tables.burst);
  expect(codes).toContain("rate-limited");
});

test("a flood of messages or reactions is refused, and other connections go on", async () => {
  const { url } = await server();
  const socket = await rawSocket(url);
  expect(codesOf(await times(RATES.connectionMessages.burst * 3, () => socket.ask({})))).toContain("rate-limited");
  const north = await host(url);
  expect(await times(RATES.connectionReactions.burst * 3, () => codeOf(north.react("boom")))).toContain("rate-limited");
  await north.start();
});

test("with limits off, a flood is answered", async () => {
  const socket = await rawSocket((await server({ rateLimit: false })).url);
  const replies = await times(RATES.connectionMessages.burst * 3, () => socket.ask({}));
  expect(new Set(codesOf(replies))).toEqual(new Set(["bad-message"]));
});

test("an address has only so many connections, and is told so", LONG, async () => {
  const { url } = await server(sized({ maxConnections: 50 }, {}));
  const sockets = [];
  while (sockets.length < sized(50, MAX_CONNECTIONS)) sockets.push(...(await times(50, () => rawSocket(url))));
  expect(await codeOf(host(url))).toBe("rate-limited");
  sockets[0].close();
  await expect.poll(() => codeOf(host(url)), { timeout: 20_000 }).toBe("no error");
});

test("a table has only so many spectators", async () => {
  const { url } = await server();
  const { code } = await host(url);
  await times(MAX_SPECTATORS, () => spectator(url, code));
  expect(await codeOf(spectator(url, code))).toBe("too-many-spectators");
  expect((await guest(url, code)).state.seat).toBe(1);
});

test.each([
  [0, true],
  [1, false],
])("with %i proxies trusted, two forwarded addresses share a limit: %s", async (trustProxy, shared) => {
  const { url } = await server({ trustProxy });
  const from = (address) => rawSocket(url, { extraHeaders: { "X-Forwarded-For": address } });
  const other = await from("192.0.2.2");
  await useUpGuesses(await from("192.0.2.1"));
  const codes = [];
  while (codes.length < 30) codes.push((await other.ask(wrongCode)).error.code);
  expect(codes.includes("rate-limited")).toBe(shared);
});

test("only the server's own page may open a socket", async () => {
  const { url, port } = await server({ publicUrl: "https://cards.example/play" });
  const admits = (extraHeaders) => rawSocket(url, { extraHeaders }).then(Boolean, () => false);
  expect(await admits({ Origin: url })).toBe(true);
  expect(await admits({ Origin: "https://cards.example" })).toBe(true);
  expect(await admits({ Origin: `http://table.test:${port}`, Host: `table.test:${port}` })).toBe(true);
  for (const Origin of ["https://other.example", "http://127.0.0.1:1", "null"])
    expect(await admits({ Origin })).toBe(false);
  expect(await admits({ Origin: "https://other.example", "X-Forwarded-Host": "other.example" })).toBe(false);
});

test("polling is counted by the session, and is not open to other pages", async () => {
  const { url } = await server({ maxConnections: 60 });
  const polling = { transports: ["polling"] };
  await expect(rawSocket(url, { ...polling, extraHeaders: { Origin: "https://other.example" } })).rejects.toThrow();
  expect((await fetch(`${url}/socket.io/?EIO=4&transport=polling&j=0`)).status).toBe(403);
  await times(60, (index) => rawSocket(url, index < 50 ? polling : {}));
  await expect(rawSocket(url, polling)).rejects.toMatchObject({ data: { code: "rate-limited" } });
});

test("reading a whole season waits out the limit, which a long one would otherwise always meet", async () => {
  useSkippableTime();
  const members = await clubOf([(await server()).url], 2);
  const [{ club }] = members;
  const game = await clubGame(members);
  const flood = times(RATES.connectionMessages.burst, () => codeOf(club.season(1)));
  const reading = club.gamesOfSeason(1);
  expect(await flood).toContain("rate-limited");
  expect(await skipUntil(reading)).toEqual([game]);
});
