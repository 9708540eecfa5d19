// Servers, players and sockets that clear themselves away when their test ends.

import { join } from "node:path";
import { pino } from "pino";
import { io } from "socket.io-client";
import { onTestFinished } from "vitest";
import { hostTable, joinTable, watchTable } from "../../src/client/index.ts";
import { createBot } from "../../src/index.ts";
import { PROTOCOL_VERSION } from "../../src/protocol/version.ts";
import { RATES } from "../../src/server/http/limits.ts";
import { startServer } from "../../src/server/server.ts";
import { tempFolder } from "../temp-folder.ts";
import { spawnServer } from "./process.ts";
import { startRelay } from "./relay.ts";

export const NAMES = ["North", "East", "South", "West"];

export { tempFolder };

export const tempDatabase = () => join(tempFolder(), "server.db");

export function closing(thing) {
  onTestFinished(() => thing.close());
  return thing;
}

/** A server in the test's own process, whose bots do not pause. */
export async function server(options = {}) {
  const logs = [];
  const logger = pino({ level: "debug" }, { write: (line) => logs.push(JSON.parse(line)) });
  const database = options.database ?? tempDatabase();
  const tempo = { move: 0, afterBlast: 0, jumpWindow: 0 };
  const running = await startServer({ port: 0, host: "127.0.0.1", logger, tempo, ...options, database });
  let closed = null;
  const close = () => (closed ??= running.close());
  return closing({ ...running, port: Number(new URL(running.url).port), database, logs, close });
}

/** Changes one of the rate limits of servers in this process, until the test ends. */
export function useRate(name, changes) {
  const usual = RATES[name];
  RATES[name] = { ...usual, ...changes };
  onTestFinished(() => void Object.assign(RATES, { [name]: usual }));
}

export async function serverProcess(database, flags = [], env = {}) {
  const running = await spawnServer(database, flags, env);
  onTestFinished(() => running.stop("SIGKILL"));
  return running;
}

export const relayTo = async ({ port }) => closing(await startRelay(port));
export const host = async (url, options = {}) => closing(await hostTable(url, { name: "North", seats: 2, ...options }));
export const guest = async (url, code, options = {}) =>
  closing(await joinTable(url, code, { name: "East", ...options }));
export const spectator = async (url, code) => closing(await watchTable(url, code));

/** One person at each of `urls`, seated in that order. */
export async function party(urls, options = {}) {
  const people = [await host(urls[0], { seats: urls.length, ...options })];
  for (const url of urls.slice(1)) people.push(await guest(url, people[0].code, { name: NAMES[people.length] }));
  return people;
}

/** The same, dealt by the last seat, so that the first is on turn. */
export async function dealtParty(urls, options = {}) {
  const people = await party(urls, { dealer: (options.seats ?? urls.length) - 1, ...options });
  await people[0].start();
  await Promise.all(people.map((person) => until(person, ({ game }) => game)));
  return people;
}

export function until(table, holds) {
  return new Promise((resolve) => {
    const check = () => {
      if (!holds(table.state)) return;
      stop();
      resolve(table.state);
    };
    const stop = table.onChange(check);
    check();
  });
}

const medium = createBot("medium");

/** Plays a seat until the game is over, or has `moves` moves. Losing a race is no failure. */
export async function playSeat(table, moves = Number.POSITIVE_INFINITY, bot = medium) {
  const done = (game) => game.result || game.view.history.length >= moves;
  for (;;) {
    const { game } = await until(table, ({ game }) => game && (done(game) || game.view.turn === game.view.seat));
    if (done(game)) return;
    await table.play(bot.choose(table.view) ?? game.view.legalMoves[0]).catch((error) => {
      if (!game.view.rules.jumpIn || !["lost-race", "stale-move", "not-your-turn", "game-over"].includes(error.code))
        throw error;
    });
  }
}

export const playOut = (people, moves) => Promise.all(people.map((person) => playSeat(person, moves)));

/** A socket that sends whatever it is given, as a faulty program might. */
export async function rawSocket(url, options = {}) {
  const auth = { version: PROTOCOL_VERSION };
  const socket = closing(io(url, { transports: ["websocket"], forceNew: true, reconnection: false, auth, ...options }));
  await new Promise((resolve, reject) => socket.once("connect", resolve).once("connect_error", reject));
  return Object.assign(socket, { ask: (request) => socket.emitWithAck("request", request) });
}

export async function rawSeat(url, { code, token }) {
  const socket = await rawSocket(url);
  await socket.ask({ type: "resume", code, token });
  return socket;
}

export const codeOf = (promise) =>
  promise.then(
    () => "no error",
    (error) => error.code,
  );

/** The body of a trigger that fails as an outage does. `raise` would count as a constraint that refuses the data. */
export const FAILS = "begin select abs(-9223372036854775808); end";
