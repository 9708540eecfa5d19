import { once } from "node:events";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ERROR_CODES } from "../../src/protocol/errors.ts";
import { LONG, sized } from "../sizes.ts";
import { dealtParty, host, playOut, rawSeat, rawSocket, serverProcess, tempDatabase } from "./harness.ts";

const KNOWN_CODES = ERROR_CODES.filter((code) => code !== "server-error");

const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }),
  fc.constantFrom(true, -1, 1.5, 4, 2 ** 53, "", "__proto__", "\0", "\ud800", [], { length: 1 }, { toString: 1 }),
);

function soundRequests({ code, token }) {
  const settings = { seats: 3, rules: { jokers: true }, dealer: 1, pace: "clock", clockSeconds: 60 };
  return [
    { type: "move", round: 1, after: 0, move: { seat: 0, card: "7H", target: 1 } },
    { type: "share", round: 2, share: token },
    { type: "deal", round: 2, dealer: 0 },
    { type: "configure", settings },
    { type: "bot", seat: 1, level: "easy" },
    { type: "free", seat: 1, name: "Sparky" },
    { type: "stand-in", seat: 1 },
    { type: "react", reaction: "nice" },
    { type: "sync", version: 0 },
    { type: "host", token, name: "North", settings },
    { type: "join", code, token: "0".repeat(32), name: "East" },
    { type: "resume", code, token },
    { type: "watch", code },
    { type: "status", claims: [{ code, token }] },
  ];
}

/** A sound value with one part, at any depth, replaced or added. */
function spoilt(value) {
  if (typeof value !== "object") return anything;
  const parts = Object.keys(value).map((key) =>
    spoilt(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part })),
  );
  return fc.oneof(
    anything,
    ...parts,
    fc.tuple(fc.string(), anything).map(([key, part]) => ({ ...value, [key]: part })),
  );
}

/** Runs `misbehave` beside a game, which must come to no harm. */
async function besideAGame(misbehave) {
  const { url, output } = await serverProcess(tempDatabase(), ["--no-rate-limit", "--quick-bots"]);
  const people = await dealtParty([url, url]);
  await playOut(people, 4);
  await misbehave(url);
  expect(people[0].state.connection).toBe("connected");
  await playOut(people);
  expect(people[0].state.dealCheck.holds).toBe(true);
  expect(output.stderr).not.toMatch(/"level":[56]0/);
}

test("a request of the wrong shape gets a known code: at the door, in a lobby and in a game", LONG, () =>
  besideAGame(async (url) => {
    const [playing] = await dealtParty([url, url]);
    const lobby = await host(url, { seats: 4 });
    const seated = [await rawSeat(url, playing), await rawSeat(url, lobby)];
    let stranger = await rawSocket(url);
    const seen = new Set();
    const requests = fc.oneof(...soundRequests(lobby).map(spoilt)).filter((each) => JSON.stringify(each).length < 1000);
    const property = fc.asyncProperty(requests, async (request) => {
      const replies = await Promise.all([stranger, ...seated].map((socket) => socket.ask(request)));
      for (const { error } of replies.filter((reply) => reply.error)) {
        expect(KNOWN_CODES).toContain(error.code);
        seen.add(error.code);
      }
      if (replies[0].welcome) {
        stranger.close();
        stranger = await rawSocket(url);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: sized(200, 800) });
    expect([...seen]).toEqual(expect.arrayContaining(["bad-message", "bad-settings", "not-seated", "already-started"]));
  }),
);

test("truncated, garbled and binary packets cost at most the connection that sent them", () =>
  besideAGame(async (url) => {
    const lobby = await host(url);
    const packets = soundRequests(lobby).map((request) => `21${JSON.stringify(["request", request])}`);
    const garbled = fc.oneof(
      fc.tuple(fc.constantFrom(...packets), fc.nat(120)).map(([packet, length]) => packet.slice(0, length)),
      fc
        .tuple(fc.constantFrom(..."01234569", "0/other,", "51-", "599999999-", "21"), anything)
        .map(([kind, body]) => kind + JSON.stringify(body)),
      fc
        .tuple(fc.constantFrom("error", "disconnect", "notices", "update", "request", 7, {}), anything)
        .map((event) => `2${JSON.stringify(event)}`),
      fc.constant(`21["request",${"[".repeat(1900)}${"]".repeat(1900)}]`),
      fc.uint8Array(),
    );
    const property = fc.asyncProperty(fc.array(garbled, { minLength: 1, maxLength: 3 }), async (sent) => {
      const socket = await rawSocket(url);
      const closed = once(socket.io.engine, "close");
      for (const packet of sent) socket.io.engine.send(packet);
      socket.io.engine.close();
      await closed;
    });
    await fc.assert(property, { seed: 3, numRuns: 150 });
  }));

test("a huge message ends its own connection at once", () =>
  besideAGame(async (url) => {
    for (const size of [5000, 5_000_000]) {
      const socket = await rawSocket(url);
      await expect(socket.ask({ type: "watch", code: "x".repeat(size) })).rejects.toThrow("disconnected");
    }
  }));
