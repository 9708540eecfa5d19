import { createHash } from "node:crypto";
import Database from "libsql";
import { expect, test } from "vitest";
import { createGame } from "../../src/index.ts";
import { dealtParty, guest, host, party, playOut, relayTo, server, spectator, until } from "./harness.ts";

function memory() {
  const texts = new Map();
  return {
    load: (code) => JSON.parse(texts.get(code) ?? "null"),
    save: (code, notes) => texts.set(code, JSON.stringify(notes)),
  };
}

test("after a game the deal holds, against the promise made before it", async () => {
  const { url } = await server();
  const [north, east] = await party([url, url], { seats: 3 });
  const { commitment } = north.state;
  await north.start();
  expect(north.state).toMatchObject({ commitment, dealCheck: null, record: null });
  const late = await spectator(url, north.code);
  await playOut([north, east, late]);

  const { dealCheck, record } = east.state;
  expect(dealCheck).toMatchObject({ holds: true, fault: null, promised: true, contributed: true, commitment });
  expect(late.state.dealCheck).toMatchObject({ holds: true, promised: false, contributed: false });
  // The same check by hand, as docs/fair-deals.md gives it.
  const { secret, shares } = dealCheck;
  expect(createHash("sha256").update(secret).digest("hex")).toBe(commitment);
  expect(shares.map((share) => share.length)).toEqual([32, 32, 0]);
  const { deal } = createGame({ players: 3, seed: [secret, ...shares].join(":") });
  expect([deal.deck, deal.dealer]).toEqual([record.deck, record.dealer]);
});

test("what a device saw before the deal outlasts a reload, if it has a memory", async () => {
  const { url } = await server();
  const dealMemory = memory();
  const before = await host(url, { dealMemory });
  await before.start();
  before.close();
  const reloaded = await guest(url, before.code, { token: before.token, dealMemory });
  const otherDevice = await guest(url, before.code, { token: before.token });
  await playOut([reloaded]);
  await until(otherDevice, ({ dealCheck }) => dealCheck);
  expect(reloaded.state.dealCheck).toMatchObject({ holds: true, promised: true, contributed: true });
  expect(otherDevice.state.dealCheck).toMatchObject({ holds: true, promised: false, contributed: false });
});

test.each([
  ["secret", "update game_entries set event = json_set(event, '$.secret', 'another') where number = 0"],
  ["shares", `update game_entries set event = json_set(event, '$.share', 'another') where event like '%"share"%'`],
])("an operator who changes the %s before the deal is caught", async (fault, tampering) => {
  const first = await server();
  const relay = await relayTo(first);
  const north = await host(relay.url);
  await first.close();
  new Database(first.database).exec(tampering);
  relay.ports = [(await server({ database: first.database })).port];
  await north.start();
  await playOut([north]);
  expect(north.state.dealCheck).toMatchObject({ holds: false, fault });
});

test("a record whose deck is not the one that the seed deals is caught", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const [north, east] = await dealtParty([relay.url, running.url]);
  // The last two cards of the deck were never seen, so only the seed can tell that they were swapped.
  relay.towardsClient = (text) => text.replace(/("\w+"),("\w+")\],"moves"/, '$2,$1],"moves"');
  await east.leave();
  expect((await until(north, ({ dealCheck }) => dealCheck)).dealCheck).toMatchObject({ holds: false, fault: "cards" });
});

test.each(["leaves", "is put out"])(
  "the deal holds for someone who %s of the lobby and sits down again",
  async (way) => {
    const { url } = await server();
    const dealMemory = memory();
    const north = await host(url);
    const first = await guest(url, north.code, { dealMemory });
    await until(north, ({ seats }) => seats[1]);
    await (way === "leaves" ? first.leave() : north.freeSeat(1));
    const again = await guest(url, north.code, { dealMemory });
    await north.start();
    await playOut([north, again]);
    expect(again.state.dealCheck).toMatchObject({
      holds: true,
      promised: true,
      contributed: true,
      promiseChanged: false,
    });
  },
);

test("a server that drops a share, and says that it never had it, is caught by a device that stayed", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const [north, east] = await party([running.url, relay.url]);
  const disown = (text) => text.replace(/"receipt":"\d+@\d+"/, (found) => '"receipt":null'.padEnd(found.length));
  relay.towardsClient = (text) => disown(text).replace(/("shares":\["\w+",")\w/, "$1_");
  await north.start();
  await north.leave();
  expect((await until(east, ({ dealCheck }) => dealCheck)).dealCheck).toMatchObject({ holds: false, fault: "shares" });
});
