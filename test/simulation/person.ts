// Someone with the real client, who plays whatever is legal and keeps what a browser would.
import { enterTable } from "../../src/client/remote-table.ts";
import { OnlineError } from "../../src/protocol/errors.ts";
import { secureSeed } from "../../src/rules/random.ts";
import { sleep } from "./lot.ts";

export class Person {
  table = null;
  token = null;
  /** Every token that they ever sat down with. */
  tokens = [];
  secretsSeen = new Set();
  away = false;
  /** Connected, but not moving. */
  dozing = false;
  #notes = null;
  #leftSeats = [];

  constructor(name, world, place) {
    Object.assign(this, { name, world, place });
    void this.#live();
  }

  hangUp() {
    this.table?.close();
  }

  async #live() {
    const { world } = this;
    while (!world.over) {
      await sleep(world.lot.between(50, 1500));
      if (this.away || world.over) continue;
      await (this.table && this.table.state.connection !== "closed" ? this.#act() : this.#arrive()).catch((error) => {
        if (error.code === "bad-token") this.token = null;
        if (!(error instanceof OnlineError)) world.referee.faults.push(error.stack);
      });
    }
    this.hangUp();
  }

  async #arrive() {
    const { name, place, world } = this;
    const { code } = place;
    const token = this.token ?? secureSeed();
    if (!this.token) this.tokens.push(token);
    // Joining with a token that has a seat takes it back, so an answer that was lost loses no seat.
    const joining = this.table?.token === token ? { type: "resume", code, token } : { type: "join", code, token, name };
    this.token = token;
    const memory = {
      load: () => JSON.parse(this.#notes),
      save: (_, notes) => (this.#notes = JSON.stringify(notes)),
      leftSeats: { load: () => this.#leftSeats, save: (seats) => (this.#leftSeats = seats) },
    };
    const table = await enterTable(world.cluster.dial, "http://127.0.0.1", joining, memory);
    const look = () => {
      world.referee.shown(table.state);
      if (table.state.dealCheck) this.secretsSeen.add(table.state.dealCheck.secret);
    };
    table.onChange(look);
    look();
    this.table = table;
    if (this.away) table.close();
  }

  async #act() {
    const { table, world } = this;
    const { seat, seats, host, game } = table.state;
    if (seat === null && seats.includes(null)) return table.close();
    if (seat === null) return;
    if (this.dozing || world.resting) return;
    if (seats[seat].standIn) return table.reclaimSeat();
    const awaited = seats.findIndex((each, index) => index !== seat && each?.standInAt && each.standInAt < Date.now());
    if (awaited !== -1) return table.handToBot(awaited);
    const gone = seats.findIndex((each) => each?.releasable);
    if (gone !== -1 && world.lot.chance(0.05)) return table.releaseSeat(gone);
    if (game && !game.result) {
      const { legalMoves, history } = game.view;
      if (legalMoves.length === 0) return;
      const move = world.lot.pick(legalMoves);
      await table.play(move);
      return world.referee.acknowledged(this.place.id, game.round, history.length, move);
    }
    if (seat === host && !world.cluster.calm && world.lot.chance(0.15))
      return game ? table.rematch(world.lot.pick(["lot", 0, 1])) : table.start();
  }
}
