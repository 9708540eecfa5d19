// This device's side of a fair deal: noting the server's promise, and adding randomness only after it.

import { shortOf } from "../protocol/codes.ts";
import type { DealNote } from "../protocol/fair-deal.ts";
import type { Command, SeatClaim } from "../protocol/requests.ts";
import type { TableInfo } from "../protocol/updates.ts";
import { secureSeed } from "../rules/random.ts";

/** Keeps a device's notes on a table over a reload. They are plain JSON, and at most 40 a table. Neither may throw. */
export interface DealMemory {
  load(code: string): DealNote[] | null | undefined;
  save(code: string, notes: DealNote[]): void;
  /** Keeps the seats that this device has left, so that it leaves again if a restored backup brings one back. */
  leftSeats?: { load(): SeatClaim[]; save(seats: SeatClaim[]): void };
}

/** A table that goes back by more games than this is not shown that their secrets were seen. */
const NOTES_KEPT = 40;

type Share = Command & { type: "share" };

export class DealNotes {
  /** The notes on the game on the table, and on the next. */
  current: DealNote | undefined;
  #next!: DealNote;
  #notes: DealNote[];
  #saved = "";
  readonly #code: string;
  readonly #memory: DealMemory | undefined;

  constructor(code: string, memory: DealMemory | undefined) {
    this.#code = code;
    this.#memory = memory;
    const kept = [code, shortOf(code)].map((each) => memory?.load(each)).find((notes) => notes?.length);
    this.#notes = kept?.map((note) => ({ ...note })) ?? [];
  }

  /** The server made this device another promise for the game on the table. */
  get promiseChanged(): boolean {
    return this.#notes.some((note) => note !== this.current && note.round === this.current?.round);
  }

  /** This device was dealt other cards for the game on the table, which a restored backup has since undone. */
  get wasDealtBefore(): boolean {
    return this.#notes.some(
      (note) => note !== this.current && note.round === this.current?.round && (note.spent || note.secret),
    );
  }

  /**
   * Takes note of what the server states. Only in a whole update can it say that its log went back: a deal that
   * comes in the ordinary way is held to the promise and the receipt that came before it.
   */
  observe(table: TableInfo, whole: boolean, revealed: string | undefined): void {
    const { round, commitment, promise, receipt } = table;
    if (whole) this.current = commitment && promise ? this.#noteOn(round, commitment, promise, receipt) : undefined;
    else if (round === this.#next.round) this.current = this.#next;
    if (this.current) {
      if (receipt) this.current.spent = receipt;
      if (revealed) this.current.secret = revealed;
    }
    this.#next = this.#noteOn(round + 1, table.nextCommitment, table.nextPromise, table.nextReceipt);
    this.#next.share ||= secureSeed();
    this.#save();
  }

  /** The secrets of deals that the table has yet to finish or to make, as far as this device has seen them. */
  secretsSeen({ result }: TableInfo): string[] {
    return [result ? undefined : this.current?.secret, this.#next.secret].filter((secret) => secret !== undefined);
  }

  /** A new share, if the next deal has none from this seat, or only one that would deal the same cards again. */
  shareOwed({ seat, nextSeat, nextReceipt, arranged, round }: TableInfo): Share | null {
    const note = this.#next;
    if ((seat ?? nextSeat) === null || (arranged && round > 0)) return null;
    if (nextReceipt !== null && nextReceipt !== note.spent) return null;
    Object.assign(note, { share: secureSeed(), accepted: false });
    this.#save();
    return { type: "share", round: note.round, share: note.share, commitment: note.commitment, replaces: note.spent };
  }

  accepted({ share }: Share, receipt: string): void {
    if (this.#next.share !== share) return;
    Object.assign(this.#next, { accepted: true, receipt });
    this.#save();
  }

  /** Only the first commitment under a promise counts: a server that changes it is caught after the game. */
  #noteOn(round: number, commitment: string, promise: string, receipt: string | null): DealNote {
    let note = this.#notes.find((each) => each.round === round && (each.promise ?? promise) === promise);
    if (!note) {
      note = { round, commitment, share: "", accepted: false };
      this.#notes = [...this.#notes, note].slice(-NOTES_KEPT);
    }
    note.promise = promise;
    // The share went with a seat that was given up, or with a commit that was lost.
    if (receipt === null || (note.receipt ?? receipt) !== receipt) note.accepted = false;
    return note;
  }

  #save(): void {
    if (!this.#memory) return;
    const text = JSON.stringify(this.#notes);
    if (text !== this.#saved) this.#memory.save(this.#code, JSON.parse(text));
    this.#saved = text;
  }
}
