import { expect, test } from "vitest";
import { hostTable, joinTable, seatLink, tableStatuses } from "../../src/client/index.ts";
import { codeOf, dealtParty, guest, host, party, playOut, server, spectator, until } from "./harness.ts";

const names = (table) => table.state.seats.map((seat) => seat?.name ?? null);

test("a code works in any case, with spaces, or as a link", async () => {
  const { url } = await server();
  const north = await host(url, { seats: 4 });
  const { code } = north;
  const typed = [` ${code.slice(0, 3)} ${code.slice(3)}\n`.toLowerCase(), north.state.invitation.link, code];
  for (const [index, text] of typed.entries()) expect((await guest(url, text)).state.seat).toBe(index + 1);
});

test("typing someone's name gives another seat, and a name that can be told apart", async () => {
  const { url } = await server();
  const north = await host(url, { name: "Ann", seats: 3 });
  const other = await guest(url, north.code, { name: " ann " });
  expect(other.state.seat).toBe(1);
  expect(other.token).not.toBe(north.token);
  expect(names(other)).toEqual(["Ann", "ann 2", null]);
});

test("bad input is refused with a code", async () => {
  const { url } = await server();
  const { code } = await host(url);
  const tries = {
    "no-such-table": joinTable(url, "AAAAAA", { name: "East" }),
    "bad-code": joinTable(url, "a code?", { name: "East" }),
    "bad-token": joinTable(url, code, { name: "East", token: "0".repeat(32) }),
    "bad-name": joinTable(url, code, { name: "x".repeat(21) }),
    "bad-address": joinTable("ftp://127.0.0.1", code, { name: "East" }),
    "bad-settings": hostTable(url, { name: "North", seats: 5 }),
  };
  expect(await Promise.all(Object.values(tries).map(codeOf))).toEqual(Object.keys(tries));
  expect(await codeOf(hostTable(url, { name: " \u200b\u200d", seats: 2 }))).toBe("bad-name");
  await expect(hostTable(url, { name: "North", seats: 2, rules: { wild: true } })).rejects.toThrow(
    /rules\.wild.*jokers/,
  );
});

test("with no server, hosting fails at once", async () => {
  const { url, close } = await server();
  await close();
  expect(await codeOf(hostTable(url, { name: "North", seats: 2 }))).toBe("unreachable");
});

test("the host arranges the table, and nobody else", async () => {
  const { url } = await server();
  const [north, east] = await party([url, url], { seats: 4 });
  const others = [east.configure({ seats: 3 }), east.seatBot(2, "easy"), east.freeSeat(0), east.start()];
  expect(await Promise.all(others.map(codeOf))).toEqual(Array(4).fill("not-host"));
  expect(await codeOf(north.seatBot(1, "easy"))).toBe("seat-taken");

  await north.seatBot(3, "easy");
  await north.configure({ dealer: 3, rules: { jokers: true }, pace: "slow" });
  await north.configure({ seats: 3 });
  expect(names(north)).toEqual(["North", "East", "Sparky"]);
  expect(north.state.settings).toMatchObject({ dealer: 2, pace: "slow", rules: { jokers: true, jumpIn: false } });

  await north.configure({ seats: 4 });
  await north.start();
  expect(north.state.seats.map((seat) => seat.bot)).toEqual([null, null, "easy", "medium"]);
  expect(north.view).toMatchObject({ dealer: 2, rules: { jokers: true } });
  expect(await codeOf(north.start())).toBe("already-started");
  expect(await codeOf(north.freeSeat(1))).toBe("already-started");
});

test("a table cannot be made smaller than its people", async () => {
  const { url } = await server();
  const [north] = await party([url, url, url]);
  expect(await codeOf(north.configure({ seats: 2 }))).toBe("seat-taken");
});

test("freeing a seat puts its player out and revokes the token", async () => {
  const { url } = await server();
  const [north, east] = await party([url, url]);
  await until(north, ({ seats }) => seats[1]);
  await north.freeSeat(1);
  await until(east, ({ closedBecause }) => closedBecause === "unseated");
  expect(await codeOf(guest(url, north.code, { token: east.token }))).toBe("bad-token");
  expect((await guest(url, north.code, { name: "West" })).state.seat).toBe(1);
});

test("a private link moves a seat to another device", async () => {
  const { url } = await server();
  const [north, east] = await dealtParty([url, url]);
  const moved = await guest(url, seatLink(url, north.code, east.token), { name: "" });
  expect(moved.token).toBe(east.token);
  expect(moved.view).toEqual(east.view);
});

test("latecomers watch, and can do nothing else", async () => {
  const { url } = await server();
  const [north] = await dealtParty([url, url]);
  const late = await guest(url, north.code, { name: "Late" });
  expect(late.token).toBe("");
  expect(late.view).toMatchObject({ seat: null, hand: [], legalMoves: [] });
  const tries = [late.play(north.view.legalMoves[0]), late.react("nice"), late.handToBot(0), late.rematch()];
  expect(await Promise.all(tries.map(codeOf))).toEqual(Array(4).fill("not-seated"));
  await until(north, ({ spectators }) => spectators === 1);
  await late.leave();
  await until(north, ({ spectators }) => spectators === 0);
});

test("reactions reach everyone", async () => {
  const { url } = await server();
  const [north, east] = await party([url, url]);
  const watching = await spectator(url, north.code);
  await east.react("hello");
  for (const each of [north, east, watching]) {
    const { reactions } = await until(each, ({ reactions }) => reactions.length > 0);
    expect(reactions).toMatchObject([{ id: 1, seat: 1, reaction: "hello" }]);
  }
  expect(await codeOf(east.react("<b>"))).toBe("bad-message");
});

test("the status of my tables is told without my being at them", async () => {
  const { url } = await server();
  const lobby = await host(url);
  const [north, east] = await dealtParty([url, url]);
  const over = await dealtParty([url, url]);
  await playOut(over);
  await over[1].leave();
  north.close();
  await until(east, ({ seats }) => seats[0].away);
  const changes = [];
  east.onChange(() => changes.push(east.state.seats[0].away));

  const unknown = Array.from({ length: 30 }, () => ({ code: "AAAAAA", token: north.token }));
  const statuses = await tableStatuses(url, [...unknown, { code: "?", token: "" }, lobby, north, east, ...over]);
  const expected = [...Array(31).fill("gone"), "lobby", "my-turn", "waiting", "over", "gone"];
  expect(statuses.map(({ status }) => status)).toEqual(expected);
  expect(statuses[31]).toEqual({ code: lobby.code, status: "lobby", seat: 0, names: ["North", null] });
  await east.react("hello");
  expect(changes).not.toContain(false);
});
