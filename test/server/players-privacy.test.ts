import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import Database from "libsql";
import { expect, test } from "vitest";
import {
  adoptSeats,
  createPlayer,
  deletePlayer,
  finishedGames,
  joinClub,
  newRecoveryCode,
  pairingCode,
  playerGames,
  playerOverview,
  signIn,
  watchTable,
} from "../../src/client/index.ts";
import { replayRecord } from "../../src/rules/record/record.ts";
import { skip, useSkippableTime } from "../fake-time.ts";
import { clubGame, clubOf, member } from "./clubs.ts";
import { closing, codeOf, guest, host, playOut, rawSocket, server, until } from "./harness.ts";
import { closedBecause, statusOf } from "./players.ts";

const NAME = "Zebedee";
const PATIENT = { timeout: 20_000 };

const opened = (database) => closing(new Database(database, { timeout: 5000 }));

/** The tables of the database in which a text occurs. */
function holding(db, text) {
  const tables = db.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  return tables.filter((table) => JSON.stringify(db.prepare(`select * from ${table}`).all()).includes(text));
}

test("to an outsider, a club's table is the same as none on every path", async () => {
  const { url } = await server();
  const members = await clubOf([url], 2);
  const { table } = await clubGame(members);
  const { key } = await createPlayer(url, { name: "Outsider" });
  const token = "a".repeat(32);
  const [{ id }] = await playerGames(url, members[0]);
  const socket = await rawSocket(url);
  async function answers(code) {
    const claims = [{ code, token }];
    const entrances = ["join", "watch", "resume"].flatMap((type) => [{ type }, { type, key }]);
    const others = [
      { type: "status", claims },
      { type: "game-ids", claims },
      { type: "games", ids: [id] },
      { type: "adopt-seats", key, claims },
      { type: "own-games", key, games: [[code, id]] },
    ];
    const replies = [];
    for (const request of [...entrances, ...others])
      replies.push(await socket.ask({ code, token, name: "Guest", ...request }));
    expect(replies.slice(0, entrances.length).map(({ error }) => error?.code)).toEqual(
      entrances.map(() => "no-such-table"),
    );
    return JSON.stringify(replies).replaceAll(code, "");
  }
  for (const length of [6, 20]) expect(await answers(table.slice(0, length))).toBe(await answers("A".repeat(length)));
  const club = members[0].club.state.id;
  for (const options of [{ key }, {}]) expect(await codeOf(host(url, { ...options, club }))).toBe("no-such-club");
});

test("a member gets to the club's table though a neighbour has used up the guesses", async () => {
  const { url } = await server();
  const [ada, bob] = await clubOf([url], 2);
  const { code } = closing(await ada.club.hostTable({ seats: 2 }));
  const socket = await rawSocket(url);
  while ((await socket.ask({ type: "watch", code: "AAAAAA" })).error.code === "no-such-table");
  for (let again = 0; again < 5; again++) expect(closing(await bob.club.joinTable(code)).state.seat).toBe(1);
});

test("leaving a club, or being removed, voids the tokens of its tables and no others", async () => {
  const { url } = await server();
  const [ada, bob, cy] = await clubOf([url], 3);
  const { table: code } = await clubGame([ada, bob]);
  const seat = closing(await bob.club.joinTable(code));
  const [byToken, watching] = [await guest(url, code, { token: seat.token }), closing(await watchTable(url, code, cy))];
  const elsewhere = await host(url, { key: bob.key });

  await ada.club.removeMember(bob.id);
  await cy.club.leave();
  expect(await Promise.all([seat, byToken, watching].map(closedBecause))).toEqual([
    "unseated",
    "unseated",
    "table-gone",
  ]);
  for (const options of [{ token: seat.token }, { key: bob.key }])
    expect(await codeOf(guest(url, code, options))).toBe("no-such-table");
  expect(await finishedGames(url, [seat])).toEqual([]);
  expect((await playerOverview(url, bob)).seats).toMatchObject([{ code: elsewhere.code }]);
  expect(await statusOf(url, elsewhere)).toBe("lobby");
  await elsewhere.start();
});

test("an erased player's name is nowhere, and the others' games are whole", async () => {
  useSkippableTime();
  const { url, database, close } = await server();
  const [ada] = await clubOf([url], 1);
  const gone = await member(url, ada.club.code, NAME);
  const { table: code } = await clubGame([ada, gone]);
  const tables = [closing(await ada.club.joinTable(code)), closing(await gone.club.joinTable(code))];
  await tables[0].rematch();
  await until(tables[1], ({ game }) => game.round === 2);
  await playOut(tables, 3);
  const [before] = await playerGames(url, ada);
  const namesake = await host(url, { name: "Former player", seats: 3 });
  const adopted = await guest(url, namesake.code, { name: NAME });
  await adoptSeats(url, { key: gone.key, seats: [adopted] });
  await namesake.start();
  const db = opened(database);
  db.exec(`insert into stray_entries select * from game_entries where event like '%${NAME}%'`);
  expect(holding(db, NAME)).toEqual(expect.arrayContaining(["game_entries", "games", "game_players", "club_entries"]));

  await deletePlayer(url, gone);
  expect(await Promise.all([tables[1], gone.club, adopted].map(closedBecause))).toEqual([
    "signed-out",
    "signed-out",
    "signed-out",
  ]);
  expect(await codeOf(playerOverview(url, gone))).toBe("bad-key");
  await until(namesake, ({ seats }) => seats[1].name === "Former player 2" && seats[1].left);
  await playOut([tables[0]]);
  expect(tables[0].state.dealCheck.holds).toBe(true);
  const [first, second] = await playerGames(url, ada);
  expect(first).toEqual({ ...before, record: { ...before.record, players: [ada.name, "Former player"] } });
  expect(replayRecord(second.record).moveCount).toBeGreaterThanOrEqual(3);
  expect(holding(db, NAME)).toEqual([]);

  db.exec("update erasures set due_at = 0");
  await skip(3000);
  await expect.poll(() => holding(db, gone.id), PATIENT).not.toContain("erasures");
  expect(holding(db, gone.id)).not.toContain("player_seats");
  await close();
  expect(readFileSync(database, "latin1")).not.toContain(NAME);
});

test("an erasure that a crash cut short is finished by the next server", async () => {
  useSkippableTime();
  const first = await server();
  const [ada] = await clubOf([first.url], 1);
  const gone = await member(first.url, ada.club.code, NAME);
  await clubGame([ada, gone]);
  await first.close();
  const db = opened(first.database);
  db.exec(`pragma foreign_keys = on; delete from players where id = '${gone.id}';
    insert into erasures (player_id, due_at) values ('${gone.id}', 0)`);
  await server({ database: first.database });
  await skip(3000);
  await expect.poll(() => holding(db, NAME), PATIENT).toEqual([]);
});

/** A way to the server that keeps what passes: the first line of each request, and all that the server sends. */
async function listeningIn({ port }) {
  const heard = { urls: "", told: "" };
  const door = createServer((client) => {
    const upstream = connect(port, "127.0.0.1");
    client.on("data", (bytes) => (heard.urls += /^(GET|POST) .*/.exec(bytes.toString("latin1"))?.[0] ?? ""));
    upstream.on("data", (bytes) => (heard.told += bytes.toString("latin1")));
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from.on("error", () => to.destroy()).pipe(to);
  });
  await once(closing(door).listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${door.address().port}`, heard };
}

test("no key, token or code is in a log, a URL, the database or another player's messages", async () => {
  const running = await server();
  const [own, other] = [await listeningIn(running), await listeningIn(running)];
  const [ada, bob] = await clubOf([own.url, other.url], 2);
  const { table } = await clubGame([ada, bob]);
  const [pairing, recovery] = [await pairingCode(own.url, ada), await newRecoveryCode(own.url, ada)];
  const tablet = await signIn(own.url, { code: recovery });
  closing(await joinClub(own.url, ada.club.code, tablet));
  const { token } = closing(await ada.club.joinTable(table));
  await playerGames(other.url, bob);
  await codeOf(guest(own.url, "AAAAAA", { key: ada.key, token }));
  await running.close();

  expect([own.heard.urls.includes("socket.io"), other.heard.told.includes(ada.id)]).toEqual([true, true]);
  const exposed =
    JSON.stringify(running.logs) + own.heard.urls + other.heard.told + readFileSync(running.database, "latin1");
  const secrets = [ada.key, tablet.key, token, pairing.code, recovery];
  expect(secrets.filter((secret) => exposed.includes(secret))).toEqual([]);
});
