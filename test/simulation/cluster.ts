// Real rooms, sessions and stores on one SQLite file, with a network and a disk that the simulation can spoil.
import { EventEmitter } from "node:events";
import { pino } from "pino";
import { simpleMove } from "../../src/bots/simple.ts";
import { refusal } from "../../src/protocol/errors.ts";
import { hashText } from "../../src/rules/random.ts";
import { Session } from "../../src/server/http/session.ts";
import { createNode } from "../../src/server/node.ts";
import { Upkeep } from "../../src/server/upkeep.ts";
import { USUAL_TEMPO } from "../../src/table/bot-turn.ts";
import { sleep } from "./lot.ts";

const QUERIES = ["create", "find", "read", "lastEntryIds", "append", "dueOutside", "clearDue", "gameIds", "games"];
const CLUB_QUERIES = [
  "find",
  "load",
  "read",
  "append",
  "clubsOf",
  "due",
  "results",
  "tables",
  "games",
  "haveMet",
  "runningGames",
  "isBannedOrErased",
];
const never = new Promise(() => {});

export class Cluster {
  /** While it is false, messages are lost or late and commits fail. */
  calm = false;
  databaseDown = false;
  nodes = [];
  links = new Set();
  /** By a player's key, and by each token given under it. */
  holders = new Map();

  constructor(db, lot, referee) {
    Object.assign(this, { db, lot, referee });
  }

  mishap(odds) {
    return !this.calm && this.lot.chance(odds);
  }

  delay() {
    return this.mishap(0.01) ? this.lot.between(1000, 15_000) : this.lot.between(1, 60);
  }

  startNode() {
    const logger = pino({ level: "warn" }, { write: (connection) => this.referee.logged(JSON.parse(connection)) });
    const node = { name: String(this.lot.between(0, 1e9)), alive: true };
    const parts = createNode({
      db: this.db,
      logger,
      tempo: USUAL_TEMPO,
      isPublic: true,
      think: async ({ seed }, view) => simpleMove("easy", seed, view),
      tell: (...addressed) => {
        for (const other of this.nodes) {
          if (other === node || !node.alive || this.mishap(0.05)) continue;
          setTimeout(() => other.alive && other.hear(node.name, ...addressed), this.delay());
        }
      },
    });
    Object.assign(node, parts);
    this.#spoil(node.store, QUERIES, node);
    this.#spoil(node.store.outages, ["sync"], node);
    this.#spoil(node.clubs.store, CLUB_QUERIES, node);
    node.upkeep = new Upkeep(node, "cluster");
    this.nodes.push(node);
  }

  /** As by `kill -9`: a commit under way may still land, and nobody is told anything. */
  kill(node) {
    node.alive = false;
    this.nodes = this.nodes.filter((other) => other !== node);
    for (const link of this.links) if (link.node === node) link.cut();
    node.upkeep.stop();
    node.close();
  }

  dial = async () => {
    await sleep(this.delay());
    if (this.nodes.length === 0) throw refusal("unreachable");
    if (this.mishap(0.1)) throw refusal("rate-limited");
    return this.#connect(this.lot.pick(this.nodes));
  };

  #spoil(store, queries, node) {
    const fail = () => node.store.health.guard(Promise.reject(new Error("The disk is full.")));
    for (const name of queries) {
      const query = store[name].bind(store);
      store[name] = async (...given) => {
        const writes = name === "append";
        if (writes || this.mishap(0.1)) await sleep(this.lot.between(1, 20));
        if (!node.alive) return never;
        if (this.databaseDown || (writes && this.mishap(0.01))) return fail();
        const result = await query(...given);
        if (writes && result && store === node.store) this.referee.stored(given[0]);
        // The commit landed, but its answer did not.
        if (writes && this.mishap(0.01)) return fail();
        return node.alive ? result : never;
      };
    }
  }

  #connect(node) {
    const overhear = this.referee.eavesdropper();
    /** Whom the connection has shown itself to be. */
    let holder = null;
    const client = new EventEmitter();
    const server = new EventEmitter();
    const link = { node, silent: false };
    /** One direction of the link, which keeps its messages in order. */
    const lane = () => {
      let free = 0;
      return (message, deliver) => {
        if (link.silent || this.mishap(0.004)) return;
        const text = JSON.stringify(message);
        free = Math.max(free, performance.now() + this.delay());
        setTimeout(() => this.links.has(link) && deliver(JSON.parse(text)), free - performance.now());
      };
    };
    const [up, down] = [lane(), lane()];
    const socket = {
      connected: true,
      on: (event, listener) => server.on(event, listener),
      disconnect: () => setTimeout(link.cut, this.delay()),
      emit(_, update) {
        overhear({ updates: [update] }, holder);
        down(update, (copy) => client.emit("update", copy));
      },
    };
    new Session(socket, { ...node, limits: null, address: () => null });
    link.cut = () => {
      if (!this.links.delete(link)) return;
      setTimeout(() => client.emit("lost"), this.delay());
      setTimeout(() => {
        socket.connected = false;
        server.emit("disconnect");
      }, this.delay());
    };
    this.links.add(link);
    return {
      listen: (onUpdate, onLost) => client.on("update", onUpdate).on("lost", onLost),
      send: (request, answer) => {
        if (request.type === "join" || request.type === "resume") {
          holder = this.holders.get(request.key ?? request.token) ?? hashText(request.token);
        }
        up(request, (copy) =>
          server.emit("request", copy, (reply) => {
            if (reply.welcome?.token) this.holders.set(reply.welcome.token, holder);
            overhear(reply, holder, request.type);
            down(reply, answer);
          }),
        );
      },
      close() {
        client.removeAllListeners();
        link.cut();
      },
    };
  }
}
