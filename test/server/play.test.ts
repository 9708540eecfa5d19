import Database from "libsql";
import { expect, test } from "vitest";
import { createGame, replayRecord, settledWinner, viewFor, winnerOf } from "../../src/index.ts";
import { timeline } from "../../src/rules/game.ts";
import { settledMoves } from "../../src/rules/settled.ts";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import {
  codeOf,
  dealtParty,
  guest,
  host,
  party,
  playOut,
  playSeat,
  rawSeat,
  relayTo,
  server,
  spectator,
  tempDatabase,
  until,
} from "./harness.ts";

test("every view that a player is shown is the one that the rules give", async () => {
  const { url } = await server();
  const people = await party([url, url, url], { seats: 4, rules: { jokers: true, matching: true } });
  const shown = [];
  for (const person of people) person.onChange(() => person.view && shown.push(person.view));
  await people[0].start();
  await playOut(people);

  const games = timeline(replayRecord(people[0].state.record));
  expect(shown.length).toBeGreaterThan(games.length);
  for (const view of shown) expect(view).toEqual(viewFor(games[view.history.length], view.seat));
});

test("no seat or spectator is sent a card that it may not know, or the seed, even on rejoining", async () => {
  const running = await server();
  const relays = await Promise.all([0, 1, 2, 3].map(() => relayTo(running)));
  const people = await dealtParty(relays.slice(0, 3).map(({ url }) => url));
  const viewers = [...people, await spectator(relays[3].url, people[0].code)];

  const heardBy = [];
  for (let moves = 0; !people[0].state.game.result; moves++) {
    await playOut(viewers, moves);
    if (moves % 10 === 5 && !people[0].state.game.result) {
      for (const [index, { code, token }] of viewers.entries())
        (await guest(relays[index].url, code, { token })).close();
    }
    heardBy.push(relays.map(({ heard }) => heard.length));
  }

  const { record, dealCheck } = people[0].state;
  const games = timeline(replayRecord(record));
  const cardsIn = (text) => text.match(/"(?:[2-9JQKA]|10)[CDHS]"/g) ?? [];
  for (const [index, { heard }] of relays.entries()) {
    const known = new Set();
    for (const [moves, lengths] of heardBy.slice(0, -1).entries()) {
      for (const card of cardsIn(JSON.stringify(viewFor(games[moves], viewers[index].view.seat)))) known.add(card);
      const soFar = heard.slice(0, lengths[index]);
      expect(cardsIn(soFar).filter((card) => !known.has(card))).toEqual([]);
      expect(soFar).not.toContain(dealCheck.secret);
    }
    for (const { token } of people) expect(heard).not.toContain(token);
    expect(cardsIn(heard).length).toBeGreaterThan(52);
  }
});

test("no two deals are alike, over tables, rematches and restarts", async () => {
  const decks = [];
  const database = tempDatabase();
  for (let restart = 0; restart < 2; restart++) {
    const running = await server({ database });
    for (let table = 0; table < 2; table++) {
      const north = await host(running.url);
      for (let round = 0; round < 2; round++) {
        await (round === 0 ? north.start() : north.rematch());
        await playOut([north]);
        decks.push(north.state.record.deck.join());
      }
    }
    await running.close();
  }
  expect(new Set(decks).size).toBe(8);
});

test("with two seconds of lag, a move shows at once and a double tap plays once", async () => {
  useSkippableTime();
  const running = await server();
  const relay = await relayTo(running);
  const [north, east] = await dealtParty([relay.url, running.url]);
  relay.delay = 1000;
  const [move] = north.view.legalMoves;
  const taps = [north.play(move), north.play({ ...move })];
  expect(north.state.game).toMatchObject({ pending: move, view: { history: [] } });
  const card = north.view.hand.find((each) => each !== move.card);
  expect(await codeOf(north.play({ seat: 0, card }))).toBe("move-pending");
  await skipUntil(Promise.all(taps));
  expect(north.state.game.pending).toBeNull();
  expect(north.view.history).toHaveLength(1);
  expect(east.view.history).toHaveLength(1);
});

test("a move that is refused is taken back", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const [north, east] = await dealtParty([relay.url, running.url]);
  const [move] = north.view.legalMoves;
  // A command waits for those before it, so after this one no reply is owed that could carry news.
  await codeOf(north.configure({}));
  // The game ends without this device hearing of it.
  relay.towardsClient = (text) => (text.includes('"update"') ? "" : text);
  await east.leave();
  const playing = north.play(move);
  expect(north.state.game.pending).toEqual(move);
  expect(await codeOf(playing)).toBe("game-over");
  expect(north.state.game.pending).toBeNull();
  expect((await until(north, ({ game }) => game.result)).game.view.hand).toContain(move.card);
});

test("the server applies a resent move once, and refuses one that is stale, illegal or another seat's", async () => {
  const { url } = await server();
  const [north, east] = await dealtParty([url, url]);
  const socket = await rawSeat(url, north);
  const send = async (after, move) => (await socket.ask({ type: "move", round: 1, after, move })).error?.code;
  const [move] = north.view.legalMoves;
  const other = { seat: 0, card: north.view.hand.find((card) => card !== move.card) };

  expect(await send(0, { seat: 0, card: east.view.hand[0] })).toBe("not-in-hand");
  expect(await send(0, { seat: 1, card: east.view.hand[0] })).toBe("not-your-turn");
  expect(await send(5, move)).toBe("stale-move");
  expect(await Promise.all([send(0, move), send(0, move)])).toEqual([undefined, undefined]);
  expect(await send(0, other)).toBe("stale-move");
  await playOut([north, east], 2);
  expect(await send(0, move)).toBeUndefined();
  expect((await spectator(url, north.code)).view.history).toHaveLength(2);
});

test("of two cards that race under jumpIn, one is laid and the other's player is told whose it was", async () => {
  const { url } = await server();
  for (;;) {
    const people = await dealtParty([url, url, url], { rules: { jumpIn: true } });
    const racers = () => people.filter(({ view }) => view.legalMoves.length > 0).slice(0, 2);
    for (let moves = 1; racers().length === 1; moves++) await playOut(people, moves);
    if (racers().length === 0) continue;

    const before = people[0].view.history.length;
    const racing = racers();
    const results = await Promise.allSettled(racing.map((person) => person.play(person.view.legalMoves[0])));
    const winner = racing[results.findIndex(({ status }) => status === "fulfilled")];
    const lost = results.filter(({ status }) => status === "rejected").map(({ reason }) => reason);
    expect(lost).toMatchObject([{ code: "lost-race" }]);
    expect(lost[0].message).toContain(winner.state.seats[winner.state.seat].name);
    for (const { state } of racing)
      expect([state.game.view.history.length, state.game.pending]).toEqual([before + 1, null]);
    return;
  }
});

test("a rematch keeps seats, rules and score, with a clean game, also after a reload at the result", async () => {
  const { url } = await server();
  const rules = { jokers: true, matching: true, jumpIn: true };
  const before = await party([url, url, url], { seats: 4, rules });
  await before[0].seatBot(3, "easy");
  await before[0].start();
  expect(await codeOf(before[0].rematch())).toBe("game-not-over");
  await playOut(before);
  for (const person of before) person.close();

  const people = [];
  for (const { code, token } of before) people.push(await guest(url, code, { token }));
  const { seats, result } = people[2].state.game;
  expect(result).toEqual(before[0].state.game.result);
  expect(seats[result.winner].score).toBe(1);

  await Promise.all([people[0].rematch(3), people[0].rematch(3)]);
  for (const [seat, person] of people.entries()) {
    const state = await until(person, ({ game }) => game.round === 2);
    expect(state).toMatchObject({ seat, record: null, dealCheck: null });
    expect(state.game).toMatchObject({ result: null, view: { rules, dealer: 3, history: [], removed: [] } });
    expect(state.game.seats.map(({ name, bot, score }) => ({ name, bot, score }))).toEqual(
      seats.map(({ name, bot, score }) => ({ name, bot, score })),
    );
  }
  await playOut(people);
  const { game, dealCheck, record } = people[1].state;
  expect(game.seats.reduce((sum, { score }) => sum + score, 0)).toBe(2);
  expect(dealCheck).toMatchObject({ holds: true, promised: true });
  expect(createGame({ players: 4, rules, seed: dealCheck.seed }).deal.deck).toEqual(record.deck);
});

test.each([
  ["throws", () => Promise.reject(new Error("broken"))],
  ["plays illegally", async (_, view) => ({ seat: view.seat, card: view.pile[0] })],
])("a bot that %s is played for, and the fault is logged", async (_, think) => {
  const { url, logs } = await server({ think });
  const north = await host(url);
  await north.start();
  await playOut([north]);
  expect(logs).toContainEqual(expect.objectContaining({ msg: "bot failed", seat: 1 }));
});

test("the move that settles a game and the rest of it are one entry, and one change for each player", async () => {
  // Half of such games are settled early, and hardly any between medium bots.
  const highestCard = { choose: ({ legalMoves }) => legalMoves.at(-1) };
  const { url, database } = await server();
  for (;;) {
    const people = await dealtParty([url, url]);
    const shown = [];
    people[1].onChange(() => shown.push(people[1].view));
    await Promise.all(people.map((person) => playSeat(person, Infinity, highestCard)));
    const { record, dealCheck } = people[1].state;
    const rest = settledMoves(people[1].view);
    if (rest === 0) continue;
    expect(shown.filter((view) => view.winner === null && settledWinner(view) !== null)).toEqual([]);
    expect([winnerOf(replayRecord(record)), dealCheck.holds]).toEqual([people[1].view.winner, true]);
    const [{ event }] = new Database(database)
      .prepare("select event from game_entries order by table_id desc, number desc")
      .all();
    expect(JSON.parse(event).rest.split(" ")).toHaveLength(rest);
    return;
  }
});
