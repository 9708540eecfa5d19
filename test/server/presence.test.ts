import { expect, test } from "vitest";
import { codeOf, dealtParty, guest, host, party, playOut, server, until } from "./harness.ts";

/** Everything that the server had sent this table by now has arrived. */
const settled = async (table) => {
  await table.react("hello");
  return table.state;
};

test.each([0, 1])(
  "two tabs on one seat both work, and it is away only when both are gone (tab %i first)",
  async (first) => {
    const { url } = await server();
    const [north, east] = await dealtParty([url, url]);
    const tabs = [north, await guest(url, north.code, { token: north.token })];
    await playOut([tabs[0], east], 2);
    await playOut([tabs[1], east], 4);
    await until(tabs[0], ({ game }) => game.view.history.length === 4);
    expect(tabs[0].view).toEqual(tabs[1].view);

    tabs[first].close();
    await playOut([tabs[1 - first], east], 6);
    expect((await settled(east)).seats[0].away).toBe(false);
    tabs[1 - first].close();
    const { seats } = await until(east, ({ seats }) => seats[0].away);
    expect(seats[0].standInAt - Date.now()).toBeGreaterThan(100_000);
    expect(await codeOf(east.handToBot(0))).toBe("too-soon");
  },
);

test("when the host leaves the lobby, the next person is host and can start", async () => {
  const { url } = await server();
  const [north, east] = await party([url, url, url]);
  await north.leave();
  expect(north.state).toMatchObject({ connection: "closed", closedBecause: "left" });
  expect((await until(east, ({ host }) => host === 1)).seats[0]).toBeNull();
  await east.start();
  expect(east.state.seats[0].bot).toBe("medium");
});

test("when the host leaves a game, a bot plays on, they have lost, and the next person is host", async () => {
  const { url } = await server();
  const [north, ...others] = await dealtParty([url, url, url]);
  await north.leave();
  expect(await codeOf(guest(url, north.code, { token: north.token }))).toBe("bad-token");
  await playOut(others);
  expect(others[0].state.host).toBe(1);
  expect(others[0].state.seats[0]).toMatchObject({ left: true, resigned: true, excused: false, score: 0 });
  await others[0].rematch();
  expect(others[0].state.seats[0]).toMatchObject({ bot: "medium", resigned: false });
  await playOut(others);
  expect(others[1].state.dealCheck.holds).toBe(true);
});

test("when the host leaves at the result, the next person can ask for a rematch", async () => {
  const { url } = await server();
  const [north, east] = await dealtParty([url, url]);
  await playOut([north, east]);
  expect(await codeOf(east.rematch())).toBe("not-host");
  const { result } = east.state.game;
  await north.leave();
  expect((await until(east, ({ host }) => host === 1)).game.result).toEqual(result);
  await east.rematch();
  expect(east.state.game.round).toBe(2);
});

test("a host who switches to another app is still host", async () => {
  const { url } = await server();
  const north = await host(url);
  north.close();
  const east = await guest(url, north.code);
  expect((await until(east, ({ seats }) => seats[0].away)).host).toBe(0);
  expect(await codeOf(east.start())).toBe("not-host");
});
