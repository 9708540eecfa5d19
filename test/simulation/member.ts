// A club's member with the real client, who sits down in each round of a night or a league, and plays whatever is legal.
import { enterClub } from "../../src/client/remote-club.ts";
import { enterTable } from "../../src/client/remote-table.ts";
import { OnlineError } from "../../src/protocol/errors.ts";
import { secureSeed } from "../../src/rules/random.ts";
import { sleep } from "./lot.ts";

const ADDRESS = "http://127.0.0.1";

export class Member {
  club = null;
  /** Their table in the night, and that in the league. */
  tables = new Map();
  away = false;
  /** They have lost this device. */
  lost = false;
  /** Connected, but not moving. */
  dozing = false;
  /** By a table's code: the result and the record that its screen showed them. */
  ended = new Map();
  #notes = new Map();

  constructor(player, world) {
    Object.assign(this, player, { world });
    void this.#live();
  }

  hangUp() {
    this.club?.close();
    for (const table of this.tables.values()) table.close();
  }

  async #live() {
    const { world } = this;
    while (!world.over) {
      await sleep(world.lot.between(50, 1000));
      if (this.away || this.lost || world.over) continue;
      await this.#act().catch((error) => error instanceof OnlineError || world.referee.faults.push(error.stack));
      if (this.away || this.lost) this.hangUp();
    }
    this.hangUp();
  }

  async #enterTable(code) {
    const memory = {
      load: () => JSON.parse(this.#notes.get(code) ?? null),
      save: (_, notes) => this.#notes.set(code, JSON.stringify(notes)),
    };
    const joining = { type: "join", code, token: secureSeed(), key: this.key };
    const table = await enterTable(this.world.cluster.dial, ADDRESS, joining, memory);
    table.onChange(() => {
      this.world.referee.shown(table.state);
      const { game, record } = table.state;
      if (game?.result) this.ended.set(code, { result: game.result, record });
    });
    return table;
  }

  async #act() {
    const { world, club, key } = this;
    if (!club || club.state.connection === "closed") {
      const entrance = { type: "enter-club", key, code: world.code, screen: false, returning: false };
      this.club = await enterClub(world.cluster.dial, ADDRESS, entrance, { join: (code) => this.#enterTable(code) });
      return;
    }
    const { night, league, members, mergeRequests } = club.state;
    const me = members.find(({ id }) => id === this.id);
    // A member who has been put out is told a moment after the others.
    if (!me) return;
    if (!world.cluster.calm && world.lot.chance(0.2)) {
      const suggested = mergeRequests.find(({ presentId, status }) => presentId === me.id && status === "suggested");
      if (suggested) return club.requestMerge(suggested.formerId);
      const requested = mergeRequests.find(({ status }) => status === "requested");
      if (me.organiser && requested && world.lot.chance(0.5)) return club.confirmMerges([requested]);
      if (me.organiser && night?.nextRoundAt && world.lot.chance(0.1)) return club.startRound();
      if (me.sittingOut) return club.takePart("night", true);
      if (!me.inLeague) return club.takePart("league", true);
      if (me.organiser && (night?.finished ?? true)) return club.startNight(world.nightOptions());
    }
    if (!world.cluster.calm && me.organiser && (league?.finished ?? true) && world.lot.chance(0.02)) {
      return club.startLeague(world.leagueOptions());
    }
    await this.#playIn("night");
    await this.#playIn("league");
  }

  async #playIn(occasion) {
    const { world, club } = this;
    const table = this.tables.get(occasion);
    const tournament = club.state[occasion];
    const mine = tournament?.tables.find(({ players, finished }) => !finished && players.includes(this.id));
    if (mine && (table?.code !== mine.code || table.state.connection === "closed")) {
      table?.close();
      this.tables.set(occasion, await club.joinTable(mine.code));
      return;
    }
    const { game, seat, seats, connection } = table?.state ?? {};
    if (!game || game.result || seat === null || connection === "closed" || this.dozing) return;
    if (seats[seat].standIn) return table.reclaimSeat();
    if (game.view.legalMoves.length > 0) await table.play(world.lot.pick(game.view.legalMoves));
  }
}
