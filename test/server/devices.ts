// Devices that keep their items in memory, and sync with the page's own code.
import { sendSync } from "../../src/client/sync.ts";
import { createBot, createGame, play, recordOf, turnOf, viewFor } from "../../src/index.ts";
import { asNew, removalOf } from "../../src/progress/progress.ts";
import { newSyncState, synchronise, unacknowledged } from "../../src/sync/device.ts";
import { itemsOfProgress, mergeItems, progressOfItems } from "../../src/sync/items.ts";

export function finishedText(seed, extra = {}) {
  const bot = createBot("medium");
  let game = createGame({ players: 2, seed: `synced ${seed}` });
  while (turnOf(game) !== null) game = play(game, bot.choose(viewFor(game, turnOf(game))));
  return JSON.stringify({ ...recordOf(game, ["Ann", "Bot"]), ...extra });
}

export class Device {
  items = new Map();
  state = newSyncState();
  choice = { on: true, at: 0 };
  requests = [];

  /** `send` takes a request with no key. */
  constructor(send) {
    this.send = send;
  }

  static at = (url, key) => new Device((request) => sendSync(`${url}/`, { key, ...request }));

  get progress() {
    return progressOfItems(this.items);
  }

  get gameIds() {
    return [...this.items].flatMap(([key, { text }]) => (text ? key.slice("game/".length) : [])).sort();
  }

  get unsaved() {
    return unacknowledged(this.items, this.state).map(([key]) => key);
  }

  add(entries) {
    this.items = mergeItems(this.items, new Map(entries));
  }

  note(progress, importedAt) {
    this.add(itemsOfProgress(asNew(progress, this.progress, importedAt)));
  }

  deleteGame(id, now) {
    this.add([[`game/${id}`, { at: now }], ...itemsOfProgress(removalOf(this.progress, now, id))]);
  }

  erase(now) {
    this.add(itemsOfProgress(removalOf(this.progress, now)));
  }

  async sync(send = this.send) {
    const outcome = await synchronise(structuredClone(this.state), this.choice, {
      local: { list: async () => this.items, read: async (listed) => listed, merge: async (items) => this.add(items) },
      send: (request) => this.requests.push(request) && send(request),
      save: async (state) => Object.assign(this, { state: structuredClone(state) }),
    });
    if (outcome.choice?.at > this.choice.at) this.choice = outcome.choice;
    return outcome;
  }
}
