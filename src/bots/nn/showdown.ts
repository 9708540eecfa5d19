// A rough forecast from the counts alone: every turn sheds a card, and each seven stops the leader at the last moment.
// It takes the deck to be gone. Networks are slow to learn such a chain of events, and quick to learn
// when it misleads.
import { SEVEN } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { ALL_CARDS, countInPile, countRank, type Visibility } from "../../rules/counts.ts";
import { handAt, NONE, type Position, previousSeat, stockAt } from "../../rules/position.ts";
import { finishTime } from "../../rules/settled.ts";

export class Showdown {
  /** The move on which each seat goes out, counting the next as 0. */
  readonly times: Int32Array = new Int32Array(4);
  readonly sevens: Int32Array = new Int32Array(4);
  private pileSevens = 0;
  /** The move that found, or will find, the pile empty. */
  private pileBegun = 0;

  /** With the viewer's hand, and other cards as far as `others` shows them. */
  load(position: Position, viewer: number, others: Visibility): this {
    for (let seat = 0; seat < position.players; seat++) {
      const inHand = countRank(position, handAt(seat), seat === viewer ? ALL_CARDS : others, SEVEN);
      this.sevens[seat] = inHand + countRank(position, stockAt(seat), others, SEVEN);
      this.times[seat] = finishTime(position, seat) - position.players;
    }
    this.pileSevens = countInPile(position, SEVEN);
    this.pileBegun = -position.pileCount;
    return this;
  }

  fire({ players }: Position, seat: number, victim: number, time: number): this {
    this.times[victim] += (time - this.pileBegun) * players;
    this.sevens[seat]--;
    this.sevens[victim] += this.pileSevens;
    this.pileSevens = 0;
    this.pileBegun = time + 1;
    return this;
  }

  /** Plays it out, and gives the winner. */
  finish(position: Position): number {
    const { times } = this;
    for (;;) {
      let leader = 0;
      for (let seat = 1; seat < position.players; seat++) if (times[seat] < times[leader]) leader = seat;
      if (this.stop(position, leader) === NONE) return leader;
    }
  }

  /** The last rival who can fire at the leader does so. */
  private stop(position: Position, leader: number): number {
    const earliest = Math.max(this.pileBegun + FUSE_LENGTH, 0);
    let time = this.times[leader] - 1;
    for (let seat = previousSeat(position, leader); seat !== leader && time >= earliest; time--) {
      if (this.sevens[seat] > 0) {
        this.fire(position, seat, leader, time);
        return seat;
      }
      seat = previousSeat(position, seat);
    }
    return NONE;
  }
}
