// Rooms on one stored list that any number of nodes share, for tests that wind the clock.
import { vi } from "vitest";
import { DealNotes } from "../../src/client/deal-notes.ts";
import { describe as stateOf, updated } from "../../src/client/replica.ts";
import { createBot } from "../../src/index.ts";
import { refusal } from "../../src/protocol/errors.ts";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings.ts";
import { secureSeed } from "../../src/rules/random.ts";
import { ServiceClock } from "../../src/server/clock.ts";
import { formatEvent, parseEntry } from "../../src/server/log/entries.ts";
import { gameEnded } from "../../src/server/log/game-end.ts";
import { applyEntry, EMPTY_ROOM } from "../../src/server/log/state.ts";
import { openEvent } from "../../src/server/room/lobby.ts";
import { Room } from "../../src/server/room/room.ts";
import { USUAL_TEMPO } from "../../src/table/bot-turn.ts";

export const wait = vi.advanceTimersByTimeAsync;
export const medium = createBot("medium");
export const DAY = 86_400_000;

export function worldOf(event, think = async (_, view) => medium.choose(view)) {
  const entries = [{ event, at: Date.now() }];
  let down = false;
  // Nothing reads this clock every second, so a long gap is not a frozen process.
  const clock = new ServiceClock({ isDown: () => down, maxGap: Number.POSITIVE_INFINITY });
  const world = { entries, ends: [], faults: [], nodes: [], attempts: 0, clock, node, setDown };

  /** The database fails or comes back, and the nodes notice, as their polls do. */
  function setDown(isDown) {
    down = isDown;
    clock.now();
    for (const room of world.nodes) room.tick();
  }

  function node() {
    const room = new Room({ id: 1, code: "AAAAAA" }, entries.reduce(applyEntry, EMPTY_ROOM), {
      clock,
      date: () => Date.now(),
      tempo: USUAL_TEMPO,
      think,
      after(ms, callback) {
        const timer = setTimeout(callback, ms);
        return () => clearTimeout(timer);
      },
      async append(before, { event, at }, after) {
        world.attempts++;
        if (down) throw refusal("unavailable");
        if (before.length !== entries.length) return false;
        entries.push(parseEntry({ event: formatEvent(event), at }));
        world.ends.push(...[gameEnded(before, after)].filter(Boolean));
        return true;
      },
      read: async (first) => entries.slice(first),
      load: async () => (entries.length > 0 ? entries.reduce(applyEntry, EMPTY_ROOM) : null),
      tell(notice) {
        for (const other of world.nodes) if (other !== room) setTimeout(() => other.hear(name, notice));
      },
      onBotFault: (fault) => world.faults.push(fault),
      onError: (error) => world.faults.push(error),
    });
    const name = String(world.nodes.push(room));
    return room;
  }

  return Object.assign(world, { room: node() });
}

/** A table of North and East, North on turn. */
export async function table(settings, think = undefined, dealt = true) {
  const world = worldOf(
    openEvent("north", "North", { seats: 2, dealer: (settings.seats ?? 2) - 1, ...settings }),
    think,
  );
  await world.room.sit("east", "East");
  const [north, east] = [enter(world.room, "north"), enter(world.room, "east")];
  if (dealt) await north.ask({ type: "deal", round: 1 });
  return Object.assign(world, { north, east });
}

/** The first entry of a club's table. The first holder leads, and null is a bot. */
export const arranging = (holders, limits, pace = "clock") => ({
  kind: "arrange",
  settings: { ...DEFAULT_SETTINGS, pace, seats: holders.length, dealer: holders.length - 1 },
  secret: secureSeed(),
  people: holders.map((key) => key && { key, name: key, portrait: "frog" }),
  club: "club",
  limits,
});

export function enter(room, holder) {
  let replica = null;
  const notes = new DealNotes("AAAAAA");
  const updates = [];
  const viewer = {
    holder,
    send(update) {
      updates.push(update);
      replica = updated(replica, update, notes);
    },
  };
  room.enter(viewer);
  const ask = (command) => room.command(viewer, command);
  return {
    ask,
    updates,
    exit: () => room.exit(viewer),
    state: () => stateOf(replica, null),
    moves: () => replica.view.history.length,
    share: () => ask(notes.shareOwed(replica.table)),
    play: () =>
      ask({
        type: "move",
        round: replica.table.round,
        after: replica.view.history.length,
        move: medium.choose(replica.view),
      }),
  };
}

export async function playToEnd(person) {
  for (let { game } = person.state(); !game.result; { game } = person.state()) {
    await (game.view.turn === game.view.seat ? person.play() : wait(1000));
  }
}
