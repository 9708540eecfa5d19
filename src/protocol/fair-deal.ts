// A deal that players can check: see docs/fair-deals.md.
import * as v from "valibot";
import { DetonatorError } from "../rules/errors.ts";
import { createGame } from "../rules/game.ts";
import { hashText } from "../rules/random.ts";
import { checkRecord, type GameRecord } from "../rules/record/record.ts";
import { type View, viewFor } from "../rules/view.ts";
import type { DealerChoice, Player } from "../table/table.ts";

export const dealSourceSchema = v.strictObject({
  /** The server's randomness. */
  secret: v.string(),
  /** Each seat's randomness; empty for a bot, and for a person whose device sent none. */
  shares: v.array(v.string()),
});

/** All that a deal is made from. */
export type DealSource = v.InferOutput<typeof dealSourceSchema>;

export const dealNoteSchema = v.object({
  round: v.number(),
  commitment: v.string(),
  /** The server's name for that promise. A table that has gone back in time makes another for the same round. */
  promise: v.optional(v.string()),
  /** Empty if the device came after the deal. */
  share: v.string(),
  /** The server said that the share would be used, and gave this receipt. */
  accepted: v.boolean(),
  receipt: v.optional(v.string()),
  /** The receipt of a share that this device has seen dealt. */
  spent: v.optional(v.string()),
  /** Once the server has revealed it. */
  secret: v.optional(v.string()),
});

/** What a device saw of a deal and sent for it, and so can hold the server to. */
export type DealNote = v.InferOutput<typeof dealNoteSchema>;

export interface DealCheck extends DealSource {
  holds: boolean;
  /** What does not hold: the secret is not the one promised, a share was dropped or added, or the cards differ. */
  fault: "secret" | "shares" | "cards" | null;
  /** This device saw the commitment before the deal. Otherwise it has only the server's later word for it. */
  promised: boolean;
  /** The server had made another promise for this game, and went back on it openly, as after a restored backup. */
  promiseChanged: boolean;
  /** This device's own randomness went into the shuffle. */
  contributed: boolean;
  commitment: string;
  /** `createGame` deals the same game from it. */
  seed: string;
}

export const commitmentTo = (secret: string): string => hashText(secret);

export const seedOf = ({ secret, shares }: DealSource): string => [secret, ...shares].join(":");

interface Seen {
  view: View;
  players: readonly Player[];
  dealer: DealerChoice;
  /** As the server states it now. */
  commitment: string;
  note: DealNote | undefined;
  promiseChanged: boolean;
}

/** Compares what the server revealed after a game with what one device saw before and during it. */
export function checkDeal(source: DealSource, record: GameRecord, seen: Seen): DealCheck {
  const { secret, shares } = source;
  const { view, players, note, promiseChanged } = seen;
  const promised = Boolean(note?.share);
  const commitment = note?.commitment ?? seen.commitment;
  const seed = seedOf(source);
  const contributed = view.seat !== null && promised && shares[view.seat] === note?.share;
  // A share of the server's own making would let it try deals until it liked one.
  const added = shares.length !== players.length || players.some(({ bot }, seat) => bot && shares[seat] !== "");
  const dropped = view.seat !== null && note?.accepted && !contributed;

  let fault: DealCheck["fault"] = null;
  if (commitmentTo(secret) !== commitment) fault = "secret";
  else if (added || dropped) fault = "shares";
  else if (!dealsTheGameSeen(seed, record, seen)) fault = "cards";
  return { holds: fault === null, fault, promised, promiseChanged, contributed, commitment, secret, shares, seed };
}

function dealsTheGameSeen(seed: string, record: GameRecord, { view, dealer }: Seen): boolean {
  const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
  try {
    const setup = { players: view.seats.length, rules: view.rules, dealer: dealer === "lot" ? undefined : dealer };
    const { game } = checkRecord(record);
    return same(createGame({ ...setup, seed }).deal, game.deal) && same(viewFor(game, view.seat), view);
  } catch (error) {
    if (error instanceof DetonatorError) return false;
    throw error;
  }
}
