// The version in the handshake, and the clients of version 1, which state none.
import { createServer } from "node:http";
import { Server } from "socket.io";
import { expect, test } from "vitest";
import { createClub, createPlayer, hostTable } from "../../src/client/index.ts";
import { PROTOCOL_VERSION } from "../../src/protocol/version.ts";
import { secureSeed } from "../../src/rules/random.ts";
import { closing, codeOf, guest, host, rawSocket, server, until } from "./harness.ts";

/** A server of another release. It refuses every client with `refusal` or, with none, accepts it as version 1 did. */
async function otherRelease(port, refusal) {
  const http = createServer();
  const io = closing(new Server(http));
  if (refusal) io.use((_, next) => next(Object.assign(new Error(), { data: { code: refusal, message: "Update." } })));
  await new Promise((resolve) => http.listen(port, "127.0.0.1", resolve));
  return `http://127.0.0.1:${http.address().port}`;
}

const unversioned = (url, extraHeaders) => rawSocket(url, { auth: {}, extraHeaders });

async function serverWithClub() {
  const { url } = await server();
  const { key } = await createPlayer(url, { name: "Ann" });
  const club = closing(await createClub(url, { key, name: "Tuesdays" }));
  return { url, club, entrance: { type: "enter-club", key, code: club.code, screen: false, returning: true } };
}

test.each([
  [PROTOCOL_VERSION - 1, "client-too-old"],
  [PROTOCOL_VERSION + 1, "server-too-old"],
  ["two", "bad-message"],
])("a handshake with version %j is refused as %s", async (version, code) => {
  const { url } = await server();
  await expect(rawSocket(url, { auth: { version } })).rejects.toMatchObject({ data: { code } });
});

test("a server that states no version is too old", async () => {
  const hosting = hostTable(await otherRelease(0), { name: "Ann", seats: 2 });
  await expect(hosting).rejects.toMatchObject({ code: "server-too-old", message: expect.stringMatching(/update/) });
});

test("a table and a club close with the reason when their server comes back with a newer protocol", async () => {
  const running = await server();
  const table = await host(running.url);
  const { key } = await createPlayer(running.url, { name: "Ann" });
  const club = closing(await createClub(running.url, { key, name: "Tuesdays" }));
  await running.close();
  await otherRelease(running.port, "client-too-old");
  for (const place of [table, club]) {
    expect((await until(place, ({ closedBecause }) => closedBecause)).closedBecause).toBe("client-too-old");
    expect(await codeOf(place.leave())).toBe("client-too-old");
  }
});

test("a client of version 1 plays at a table, and gets the fields that it reads", async () => {
  const { url } = await server();
  const old = await unversioned(url);
  const updates = [];
  old.on("update", (update) => updates.push(update));
  const ask = async (request) => {
    const { updates: more = [], ...reply } = await old.ask(request);
    updates.push(...more);
    expect(reply.error).toBeUndefined();
    return reply;
  };
  const { welcome } = await ask({ type: "host", token: secureSeed(), name: "Old", settings: { seats: 2, dealer: 1 } });
  const rival = await guest(url, welcome.longCode);
  await ask({ type: "deal", round: 1 });
  const move = updates.findLast(({ view }) => view).view.legalMoves[0];
  await ask({ type: "move", round: 1, after: 0, move });
  await until(rival, ({ game }) => game?.view.history.length === 1);

  expect(updates[0].whole).toBe(true);
  expect(updates.findLast((update) => update.move)).toMatchObject({ version: updates.at(-1).version, move });
  const { table } = updates.findLast((update) => update.table);
  const fields = (names) => expect.arrayContaining(names.split(" "));
  expect(Object.keys(table)).toEqual(
    fields(
      "seat nextSeat host club arranged canSit settings seats spectators round result commitment promise receipt nextCommitment nextPromise nextReceipt dealReplaced",
    ),
  );
  expect(Object.keys(table.seats[0])).toEqual(
    fields("name id portrait bot score resigned away standIn left excused releasable newcomer"),
  );
});

test("a program of version 1 is told to update at a club, also while it reconnects", async () => {
  const { url, entrance } = await serverWithClub();
  const old = await unversioned(url);
  const error = { code: "client-too-old", message: expect.stringMatching(/Update/) };
  expect(await old.ask(entrance)).toMatchObject({ error, updates: [{ whole: true }, { notice: error.message }] });
  expect(await old.ask({ type: "name-club", name: "Mondays" })).toEqual({ error });
  expect(await old.ask({ type: "give-seat" })).toEqual({ error });
});

test.each([
  ["en-GB,en", /must update/],
  ["ru-RU,ru", /Обновите страницу/],
])("a page of version 1 in %s is shown a notice in place of its club", async (language, words) => {
  const { url, club, entrance } = await serverWithClub();
  const old = await unversioned(url, { "user-agent": "Mozilla/5.0", "accept-language": language });
  const { error, clubWelcome, updates } = await old.ask(entrance);
  expect(error).toBeUndefined();
  expect(clubWelcome).toBeDefined();
  expect(updates).toMatchObject([
    { whole: true, club: { state: { code: club.code, members: [] } } },
    { notice: expect.stringMatching(words) },
  ]);
});
