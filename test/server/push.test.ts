import Database from "libsql";
import { describe, expect, test } from "vitest";
import { adoptSeats, createPlayer, deletePlayer, exportPlayer, joinClub } from "../../src/client/index.ts";
import { pushStatus, subscribeToPush, unsubscribeFromPush } from "../../src/client/push.ts";
import { skip, useSkippableTime } from "../fake-time.ts";
import { clubOf } from "./clubs.ts";
import { closing, codeOf, dealtParty, guest, server, until } from "./harness.ts";
import { claimsOf, DAY, SECOND, startPushService } from "./push-service.ts";
import { goAway, lead, slowGame, twoPlayers } from "./slow-game.ts";

const DELAY = 15 * SECOND;
const poll = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

async function setUp({ timeout = 10_000, ...options } = {}) {
  const service = closing(await startPushService());
  const running = await server({ pushTestOptions: { ...service.trial, timeout }, ...options });
  const file = closing(new Database(running.database));
  file.exec("pragma busy_timeout = 5000");
  const unsent = () => file.prepare("select * from notifications where due_at is not null").all();
  /** Within how many seconds the one notification is next due. */
  const wait = () => (unsent()[0].due_at - service.trial.now()) / SECOND;
  return { ...running, service, file, unsent, wait, done: () => poll(unsent).toEqual([]) };
}

/** Ben has gone away, and it has just become his turn. */
async function bensTurn(options = {}, language = "en") {
  const world = await setUp(options);
  const players = await twoPlayers(world.url);
  const phone = await world.service.subscribe(world.url, players[1], language);
  const [ada, ben] = await slowGame([world.url], players);
  await goAway(ben, ada);
  await lead(ada);
  return { ...world, players, phone, ada };
}

describe("a turn", () => {
  test("is told after a delay, encrypted and signed, with nothing but names and the table's address", async () => {
    const { url, service, players, phone, ada, wait, done } = await bensTurn({
      publicUrl: "https://cards.example.org/",
    });
    expect(wait()).toBeGreaterThan(0);
    service.pass(DELAY);
    expect(await phone.messages(1)).toEqual([
      {
        title: "Your turn",
        body: "Your game with Ada is waiting.",
        language: "en",
        address: `#/t/${ada.code}`,
        at: expect.any(Number),
        badge: 1,
        turns: [`#/t/${ada.code}`],
      },
    ]);
    const [{ headers, body }] = phone.posts;
    expect(headers).toMatchObject({ urgency: "normal", "content-encoding": "aes128gcm" });
    expect(headers.topic).toMatch(/^[\w-]{32}$/);
    expect(headers.ttl).toMatch(/^\d+$/);
    expect(Number(headers.ttl) * SECOND).toBeLessThanOrEqual(3 * DAY - DELAY);
    expect(body.length).toBeLessThanOrEqual(4096);
    const claims = claimsOf(phone.posts[0], (await pushStatus(url, players[1])).serverKey);
    expect(claims).toEqual({ aud: service.trial.origin, sub: "https://cards.example.org", exp: expect.any(Number) });
    expect(claims.exp * SECOND).toBeGreaterThan(Date.now());
    expect(claims.exp * SECOND).toBeLessThan(Date.now() + DAY);
    await done();
  });

  test("is told in the device's language, and counts the games that wait", async () => {
    const { url, service, players, phone } = await bensTurn({}, "ru");
    service.pass(DELAY);
    await phone.messages(1);
    const [ada, ben] = await slowGame([url], players);
    await goAway(ben, ada);
    await lead(ada);
    service.pass(DELAY);
    expect((await phone.messages(2))[1]).toMatchObject({ title: "Ваш ход", language: "ru", badge: 2 });
    const [first, second] = phone.posts.map(({ headers }) => headers);
    expect(second.topic).not.toBe(first.topic);
    expect(second.authorization).toBe(first.authorization);
  });

  test("that has been played is not told", async () => {
    const { url, service, unsent, done } = await setUp();
    const players = await twoPlayers(url);
    const phones = await Promise.all(players.map((player) => service.subscribe(url, player)));
    const [ada, ben] = await slowGame([url], players);
    expect(unsent()).toHaveLength(1);
    await lead(ada);
    await goAway(ada, ben);
    ben.close();
    await poll(() => service.pass(DELAY) && phones[1].posts).toHaveLength(1);
    await done();
    expect(phones[0].posts).toEqual([]);
  });

  test("is not told to someone at the table, until they go without playing it", async () => {
    const { url, service, players, phone, ada, wait } = await bensTurn();
    const ben = await guest(url, ada.code, { key: players[1].key });
    service.pass(DELAY);
    await poll(wait).toBeGreaterThan(0);
    expect(phone.posts).toEqual([]);
    await goAway(ben, ada);
    service.pass(DELAY);
    await phone.messages(1);
  });

  test("is not told at a table that is not slow", async () => {
    const { url, service, unsent } = await setUp();
    const players = await twoPlayers(url);
    await Promise.all(players.map((player) => service.subscribe(url, player)));
    await lead((await slowGame([url], players, { pace: "relaxed" }))[0]);
    expect(unsent()).toEqual([]);
  });

  test("is told for a seat that was taken with no key, and adopted", async () => {
    const { url, service } = await setUp();
    const [north, east] = await dealtParty([url, url], { pace: "slow" });
    const player = await createPlayer(url, { name: "Ben" });
    await adoptSeats(url, { key: player.key, seats: [{ code: east.code, token: east.token }] });
    const phone = await service.subscribe(url, player);
    await goAway(east, north);
    await lead(north);
    service.pass(DELAY);
    expect(await phone.messages(1)).toMatchObject([{ body: "Your game with North is waiting." }]);
  });

  test("is told to whoever leads in a league's game", async () => {
    useSkippableTime();
    const { url, service, unsent, done } = await setUp();
    const members = await clubOf([url], 2);
    const phones = await Promise.all(members.map((each) => service.subscribe(url, each)));
    await members[0].club.startLeague({ rounds: 1 });
    const [{ code, players }] = members[0].club.state.league.tables;
    // The deal waits five seconds for the players' shares of the shuffle.
    await skip(5000);
    await poll(unsent).toHaveLength(1);
    service.pass(DELAY);
    await done();
    const leader = phones[members.findIndex(({ id }) => id === players[0])];
    expect(await leader.messages(1)).toMatchObject([{ title: "Your turn", address: `#/t/${code}` }]);
  });

  test("outlives its server, and so do the server's keys", async () => {
    const { url, service, players, phone, database, close } = await bensTurn();
    const { serverKey } = await pushStatus(url, players[1]);
    await close();
    await server({ database, pushTestOptions: service.trial });
    service.pass(DELAY);
    await phone.messages(1);
    expect(claimsOf(phone.posts[0], serverKey).sub).toMatch(/^mailto:/);
  });

  test("that a server claimed as it died is claimed again", async () => {
    const { service, phone, file } = await bensTurn();
    file.exec(`update notifications set attempts = 1, due_at = ${service.trial.now() + 60 * SECOND}`);
    service.pass(60 * SECOND);
    await phone.messages(1);
  });
});

describe("a night", () => {
  async function night() {
    const world = await setUp();
    const members = await clubOf([world.url], 5);
    const phones = await Promise.all(members.map((each) => world.service.subscribe(world.url, each)));
    const [{ club }, , absent, late, leaver] = members;
    await leaver.club.leave();
    for (const each of [absent, late]) each.club.close();
    await until(club, (state) => state.members.filter(({ here }) => here).length === 2);
    return { ...world, club, absent, late, phones };
  }

  test("is told to the members who are not in the club", async () => {
    const { url, service, club, late, phones, done } = await night();
    await club.startNight({ rounds: 2 });
    closing(await joinClub(url, club.code, { key: late.key }));
    service.pass(DELAY);
    await done();
    expect(phones.map(({ posts }) => posts.length)).toEqual([0, 0, 1, 0, 0]);
    expect(await phones[2].messages(1)).toMatchObject([
      { body: "Come to Thursdays, and join the next round.", address: `#/c/${club.code}`, badge: 1 },
    ]);
    const { urgency, ttl } = phones[2].posts[0].headers;
    expect([urgency, ttl < 1800]).toEqual(["high", true]);
  });

  test("is not told to someone who has been removed since", async () => {
    const { service, club, absent, phones, done } = await night();
    await club.startNight({ rounds: 2 });
    await club.removeMember(absent.id);
    service.pass(DELAY);
    await done();
    expect(phones.map(({ posts }) => posts.length)).toEqual([0, 0, 0, 1, 0]);
  });
});

describe("a push service", () => {
  test.each([404, 410])("that answers %i ends the subscription", async (status) => {
    const { url, service, players, phone, done } = await bensTurn();
    phone.answers.push([status]);
    service.pass(DELAY);
    await done();
    expect((await pushStatus(url, players[1])).subscribed).toBe(false);
  });

  test.each([307, 400, 403, 413])("that answers %i is not asked again, nor followed elsewhere", async (status) => {
    const { url, service, players, phone, logs, done } = await bensTurn();
    const elsewhere = service.newDevice();
    phone.answers.push([status, { Location: elsewhere.subscription.endpoint }]);
    service.pass(DELAY);
    await done();
    expect([phone.posts.length, elsewhere.posts.length]).toEqual([1, 0]);
    expect((await pushStatus(url, players[1])).subscribed).toBe(true);
    expect(logs).toContainEqual(expect.objectContaining({ msg: "push not taken", status }));
    expect(JSON.stringify(logs)).not.toContain(new URL(phone.subscription.endpoint).pathname);
  });

  test.each([
    ["seconds", () => "3600"],
    ["a date", () => new Date(Date.now() + 3600 * SECOND).toUTCString()],
  ])("that asks for a pause, in %s, is sent nothing for the device until then", async (_, retryAfter) => {
    const { service, phone, file } = await bensTurn();
    phone.answers.push([429, { "Retry-After": retryAfter() }]);
    service.pass(DELAY);
    const pause = () => file.prepare("select paused_until from push_subscriptions").get().paused_until;
    await poll(pause).toBeGreaterThan(0);
    service.pass(3000 * SECOND);
    await service.looks(3);
    expect(phone.posts).toHaveLength(1);
    service.pass(600 * SECOND);
    await phone.messages(2);
  });

  test("that fails is asked at growing intervals, with the time that is left, until there is none", async () => {
    const { service, phone, unsent, wait, done } = await bensTurn();
    phone.answers.push([500], [503], [502]);
    service.pass(DELAY);
    for (const [index, pause] of [10, 20, 40].entries()) {
      await poll(() => unsent()[0].attempts === index + 1 && wait() <= pause).toBe(true);
      service.pass(index < 2 ? pause * SECOND : 3 * DAY);
    }
    await done();
    const [first, second, third, ...others] = phone.posts.map(({ headers }) => headers);
    expect(others).toEqual([]);
    expect(first.ttl - second.ttl).toBeGreaterThanOrEqual(10);
    expect(second.ttl - third.ttl).toBeGreaterThanOrEqual(20);
    expect(third.topic).toBe(first.topic);
  });

  test("that does not answer is given up on, and asked again", async () => {
    const { service, phone, logs } = await bensTurn({ timeout: 500 });
    phone.answers.push("silence");
    service.pass(DELAY);
    await poll(() => logs).toContainEqual(expect.objectContaining({ msg: "push not taken", status: null }));
    service.pass(60 * SECOND);
    await phone.messages(2);
  });

  test("that is not allowed any more is sent nothing", async () => {
    const { service, phone, database, close, done } = await bensTurn();
    await close();
    const other = closing(await startPushService());
    await server({ database, pushTestOptions: { ...service.trial, origin: other.trial.origin } });
    service.pass(DELAY);
    await done();
    expect(phone.posts).toEqual([]);
  });
});

describe("a subscription", () => {
  test("is refused at an unknown service, with a bad key, or for nobody", async () => {
    const { url, service } = await setUp();
    const usual = await server();
    const [ada, ben] = await Promise.all([url, usual.url].map((each) => createPlayer(each, { name: "Ada" })));
    const { subscription } = service.newDevice();
    const refusal = (at, { key }, change = {}) =>
      codeOf(subscribeToPush(at, { key, language: "en", subscription: { ...subscription, ...change } }));
    expect(await refusal(usual.url, ben)).toBe("unknown-push-service");
    expect(await refusal(url, ben)).toBe("bad-key");
    for (const keys of [{ p256dh: `B${"A".repeat(86)}` }, { p256dh: "" }, { auth: "short" }]) {
      expect(await refusal(url, ada, { keys: { ...subscription.keys, ...keys } })).toBe("bad-message");
    }
    expect((await pushStatus(url, ada)).subscribed).toBe(false);
  });

  test("follows its browser to another player, and ends when asked", async () => {
    const { url, service } = await setUp();
    const players = await twoPlayers(url);
    const subscribed = () => Promise.all(players.map(async (each) => (await pushStatus(url, each)).subscribed));
    const { subscription } = await service.subscribe(url, players[0]);
    await subscribeToPush(url, { key: players[1].key, subscription, language: "xx" });
    expect(await subscribed()).toEqual([false, true]);
    await unsubscribeFromPush(url, players[1]);
    expect(await subscribed()).toEqual([false, false]);
  });

  test("is in its player's export, and is erased with them", async () => {
    const { url, players, phone, file } = await bensTurn();
    const exported = JSON.stringify(await exportPlayer(url, players[1]));
    expect(exported).toContain(phone.subscription.endpoint);
    expect(exported).not.toContain(phone.subscription.keys.auth);
    await deletePlayer(url, players[1]);
    for (const table of ["push_subscriptions", "notifications"]) {
      expect(file.prepare(`select * from ${table}`).all()).toEqual([]);
    }
  });
});
