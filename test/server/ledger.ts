// Players who keep count of all that the server acknowledged, while it is killed under them.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { createBot } from "../../src/index.ts";
import { guest, host, NAMES, until } from "./harness.ts";

/** What a server that is dying, starting or without its database may answer. */
const PASSING = ["unreachable", "offline", "unavailable"];
const medium = createBot("medium");

async function insist(job) {
  for (;;) {
    try {
      return await job();
    } catch (error) {
      if (!PASSING.includes(error.code)) throw error;
      await sleep(50);
    }
  }
}

/**
 * Plays game after game, each at a new table, until `stop`. The nth person enters by `urls[n]`, and seats left over
 * go to bots. `pause` is each person's thinking time.
 */
export function keepPlaying(urls, { tables, pause, ...settings }) {
  const games = [];
  let stopping = false;

  async function playSeat(person, game) {
    for (;;) {
      const state = await until(person, ({ game }) => game && (game.result || game.view.turn === game.view.seat));
      if (state.game.result) return;
      if (!stopping) await sleep(pause);
      const { view } = person;
      if (view.turn !== view.seat) continue;
      const move = medium.choose(view);
      try {
        await person.play(move);
        game.acknowledged.push({ number: view.history.length, move, at: performance.now() });
      } catch (error) {
        if (!PASSING.includes(error.code)) throw error;
        await sleep(50);
      }
    }
  }

  async function playTable() {
    while (!stopping) {
      const people = [await insist(() => host(urls[0], { seats: 4, ...settings }))];
      const { code } = people[0];
      for (const url of urls.slice(1))
        people.push(await insist(() => guest(url, code, { name: NAMES[people.length] })));
      const game = { code, people, acknowledged: [], over: false };
      games.push(game);
      // A join that was refused as the database went down may have been stored all the same.
      await insist(() => people[0].configure({}));
      for (const [seat, seated] of people[0].state.seats.entries()) {
        if (seated && !people.some(({ state }) => state.seat === seat)) await insist(() => people[0].freeSeat(seat));
      }
      await insist(() => people[0].view ?? people[0].start());
      await Promise.all(people.map((person) => playSeat(person, game)));
      game.over = true;
      for (const person of people) person.close();
    }
  }

  const playing = Promise.all(Array.from({ length: tables }, playTable));
  return {
    games,
    moves: () => games.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0),
    /** Resolves when every game under way has finished. */
    stop() {
      stopping = true;
      return playing;
    },
  };
}

/** Every seat is still its player's, and every acknowledged move is in its place in the stored record. */
export async function expectNothingLost(url, games) {
  for (const { code, people, acknowledged } of games) {
    for (const { token, state } of people.filter((person) => person.token)) {
      const back = await guest(url, code, { token });
      back.close();
      expect(back.view).toEqual(state.game.view);
      expect(state.dealCheck.holds).toBe(true);
      expect(acknowledged.map(({ number }) => back.state.record.moves[number])).toEqual(
        acknowledged.map(({ move }) => move),
      );
    }
  }
}
