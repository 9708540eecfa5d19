// The referee of a club's tables. It keeps its own account of downtime and of who has gone, and trusts no node's.
import { playerOf } from "../../src/server/log/seat.ts";
import { matchInPlay } from "../../src/server/log/state.ts";
import { resultOf } from "../../src/table/match.ts";
import { Referee } from "./referee.ts";

const STEP = 250;
/** A node tries its database once a second, so this much of an outage may pass before any node can know of it. */
const UNNOTICED = 1500;
/** How long, in running time, a departure may take to reach the tables. Commits fail and nodes die meanwhile. */
const DEPARTURE_TIME = 15_000;

export class ClubReferee extends Referee {
  /** The milliseconds for which players could have moved. */
  #uptime = 0;
  /** By table: its stored state, and the uptimes at which its game and its turn began. */
  #tables = new Map();
  /** By player: the uptime since which the database has said that they are no member. */
  #goneSince = new Map();

  /** Starts to keep time, and to look for tables that wait for someone who has gone. */
  watch({ db, cluster }) {
    let downFor = 0;
    setInterval(() => {
      downFor = cluster.databaseDown ? downFor + STEP : 0;
      if (cluster.nodes.length > 0 && downFor <= UNNOTICED) this.#uptime += STEP;
    }, STEP);
    setInterval(() => this.#checkDepartures(db), 1000);
  }

  /** Returns a function that takes the referee back to this moment, along with the database. */
  remember() {
    const [kept, tables] = [new Map(this.kept), new Map(this.#tables)];
    return () => {
      [this.kept, this.#tables] = [kept, tables];
      this.#goneSince.clear();
    };
  }

  stored(append) {
    super.stored(append);
    const { tableId, before, entry, after } = append;
    const now = this.#uptime;
    const { dealtAt = now, turnAt = now } = this.#tables.get(tableId) ?? {};
    const { kind, by } = entry.event;
    const { turnSeconds, gameSeconds } = after.timeLimits;
    if (by === "clock") this.#checkTimeGiven("turn", now - turnAt, turnSeconds);
    if (kind === "finish") this.#checkTimeGiven("game", now - dealtAt, gameSeconds);
    const winner = matchInPlay(before) && after.match ? (resultOf(after.match)?.winner ?? null) : null;
    if (winner !== null && this.#isLongGone(after.deal.holders[winner])) this.faults.push("Someone who had gone won.");
    this.#tables.set(tableId, {
      state: after,
      dealtAt: kind === "deal" ? now : dealtAt,
      turnAt: kind === "deal" || kind === "move" ? now : turnAt,
    });
  }

  #checkTimeGiven(what, given, seconds) {
    // Uptime is sampled, and a wait counts from just before its entry is stored.
    if (given < seconds * 1000 - 4 * STEP) this.faults.push(`A ${what} of ${seconds} s was ended after ${given} ms.`);
  }

  #isLongGone(holder) {
    return this.#uptime - (this.#goneSince.get(playerOf(holder)) ?? this.#uptime) > DEPARTURE_TIME;
  }

  async #checkDepartures(db) {
    const members = await db
      .selectFrom("club_members")
      .innerJoin("players", "players.id", "player_id")
      .select("player_id")
      .where("current", "=", 1)
      .where("banned_at", "is", null)
      .where("player_id", "not in", db.selectFrom("erasures").select("player_id"))
      .execute();
    for (const { player_id } of members) this.#goneSince.delete(player_id);
    // A voided round's unfinished tables are deleted.
    const stored = await db.selectFrom("game_tables").select("id").execute();
    for (const [tableId, { state }] of this.#tables) {
      if (!stored.some(({ id }) => id === tableId)) continue;
      for (const seat of matchInPlay(state) ? state.seats : []) {
        const id = playerOf(seat.holder);
        if (id === null || members.some(({ player_id }) => player_id === id)) continue;
        if (!this.#goneSince.has(id)) this.#goneSince.set(id, this.#uptime);
        if (this.#isLongGone(seat.holder)) this.faults.push("Someone who had gone still had a seat in a game.");
      }
    }
  }
}
