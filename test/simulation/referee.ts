// Sees everything, and notes each broken promise.
import * as v from "valibot";
import { commitmentTo } from "../../src/protocol/fair-deal.ts";
import { answerSchema } from "../../src/protocol/replies.ts";
import { viewFor } from "../../src/rules/view.ts";
import { resultOf } from "../../src/table/match.ts";

const cardsIn = (value) => JSON.stringify(value).match(/"(?:(?:[2-9JQKA]|10)[CDHS]|X[12])"/g) ?? [];
const moveName = (tableId, round, after, { seat, card, target }) => [tableId, round, after, seat, card, target].join();

export class Referee {
  faults = [];
  /** The entries after the first that the store holds now, by table. */
  kept = new Map();
  #movesStored = new Set();
  /** By commitment: the deal's secret, whether its game has ever ended, and the cards that each key has had in view. */
  #deals = new Map();

  stored({ tableId, before, entry, after }) {
    const kept = this.kept.get(tableId) ?? [];
    if (kept.length + 1 !== before.length) this.faults.push(`LogEntry ${before.length} follows entry ${kept.length}.`);
    this.kept.set(tableId, [...kept, entry]);
    const { match, deal, seats } = after;
    if (!match) return;
    if (entry.event.kind === "move") {
      this.#movesStored.add(moveName(tableId, match.round, before.match.game.moveCount, entry.event));
    }
    const { secret } = deal.source;
    const known = this.#deals.get(commitmentTo(secret)) ?? { secret, cards: new Map() };
    this.#deals.set(commitmentTo(secret), known);
    known.ended ||= resultOf(match) !== null;
    for (const [seat, holder] of [
      [null, null],
      ...seats.map(({ holder, newcomer }, seat) => [newcomer ? null : seat, holder]).filter(([, holder]) => holder),
    ]) {
      known.cards.set(holder, new Set([...(known.cards.get(holder) ?? []), ...cardsIn(viewFor(match.game, seat))]));
    }
  }

  acknowledged(tableId, round, after, move) {
    const name = moveName(tableId, round, after, move);
    if (!this.#movesStored.has(name)) this.faults.push(`The move ${name} was acknowledged, and never stored.`);
  }

  /** Reads all that the server sends on one connection. */
  eavesdropper() {
    let deal = null;
    return (reply, holder, type = "sync") => {
      const { updates = [], error } = reply;
      const { issues } = v.safeParse(answerSchema(type), reply);
      if (issues) this.faults.push(`A message does not fit the protocol: ${v.summarize(issues)}`);
      if (["server-error", "bad-message"].includes(error?.code)) this.faults.push(error.message);
      for (const update of updates) {
        if (update.table) deal = this.#deals.get(update.table.commitment);
        if (deal?.ended) continue;
        // Someone who has left their seat goes on as a spectator.
        const unseen = cardsIn(update).filter(
          (card) => ![holder, null].some((each) => deal?.cards.get(each)?.has(card)),
        );
        if (unseen.length > 0) this.faults.push(`Unseen cards were sent: ${unseen}.`);
        if (deal && JSON.stringify(update).includes(deal.secret)) this.faults.push("A secret was sent early.");
      }
    };
  }

  shown({ dealCheck }) {
    if (dealCheck && !dealCheck.holds) this.faults.push(`An honest deal was called false: ${dealCheck.fault}.`);
  }

  logged({ msg, err, cause }) {
    if (!msg.startsWith("database")) this.faults.push(`${msg}: ${err?.stack ?? cause}`);
  }
}
