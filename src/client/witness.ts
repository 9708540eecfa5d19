// This device's side of a fair deal: noting the server's promise, and adding randomness only after it.
import { secureSeed } from "../rules/random.ts";
import type { DealNote } from "../table/online/fair-deal.ts";

/** Keeps a device's notes on a table over a reload. They are plain JSON, and at most two a table. Neither may throw. */
export interface DealMemory {
  load(code: string): DealNote[] | null | undefined;
  save(code: string, notes: DealNote[]): void;
}

export class Witness {
  #notes: DealNote[] = [];
  readonly #code: string;
  readonly #memory: DealMemory | undefined;

  constructor(code: string, memory: DealMemory | undefined) {
    this.#code = code;
    this.#memory = memory;
  }

  noteOn(round: number): DealNote | undefined {
    const ofRound = (note: DealNote): boolean => note.round === round;
    return this.#notes.find(ofRound) ?? this.#memory?.load(this.#code)?.find(ofRound);
  }

  /** Only the first commitment for a round counts: a server that changes it is caught after the game. */
  see(round: number, commitment: string): DealNote {
    const note = this.noteOn(round) ?? { round, commitment, share: secureSeed(), accepted: false };
    this.keep(note);
    return note;
  }

  keep(note: DealNote): void {
    if (this.#notes.includes(note) || note.round < (this.#notes.at(-1)?.round ?? 0)) return;
    const before = this.noteOn(note.round - 1);
    this.#notes = before ? [before, note] : [note];
    this.#memory?.save(this.#code, this.#notes);
  }
}
