// Arranging a table before its first deal.

import { isLevel, type Level } from "../../bots/bot.ts";
import { needsNetworks } from "../../bots/levels.ts";
import { networksCanRun } from "../../bots/webassembly.ts";
import { refusal } from "../../protocol/errors.ts";
import { checkName } from "../../protocol/names.ts";
import { DEFAULT_SETTINGS, type Settings, type SettingsChange } from "../../protocol/settings.ts";
import { everyRule } from "../../rules/house-rules.ts";
import { secureSeed } from "../../rules/random.ts";
import { botsVersionFor, STAND_IN } from "../../table/match.ts";
import { BOT_NAMES, distinctName } from "../../table/names.ts";
import type { Portrait } from "../../table/profile.ts";
import type { DealerChoice } from "../../table/table.ts";
import { refusalDetails } from "../../text/en/refusals.ts";
import type { RoomEvent } from "../log/entries.ts";
import { isAbandoned, type Seat } from "../log/seat.ts";
import { getsNewBot, type RoomState, seatOf } from "../log/state.ts";

/** What a player's key adds to a name. `club` counts only for the person who opens the table. */
export interface SitterDetails {
  portrait?: Portrait;
  club?: string;
  /** A program plays the seat. */
  external?: true;
}

export function openEvent(
  holder: string,
  name: string,
  change: SettingsChange,
  { portrait, club }: SitterDetails = {},
): RoomEvent {
  return {
    kind: "open",
    settings: changed(DEFAULT_SETTINGS, change),
    secret: secureSeed(),
    key: holder,
    name: distinctName(checkName(name), []),
    ...(portrait && { portrait }),
    ...(club && { club }),
  };
}

/**
 * The seat that a newcomer would get: an empty one or, from the next deal, one that was left or else a bot's. After the
 * deal, someone must still be there to play with.
 */
export function openSeat({ seats, kind, match, owner }: RoomState): number | null {
  if (!kind.hosted || (match && !owner)) return null;
  const isSpare = (seat: Seat | null): boolean => match !== null && !seat?.holder;
  const preferences: ((seat: Seat | null) => boolean)[] = [
    (seat) => !seat || isAbandoned(seat),
    (seat) => isSpare(seat) && seat?.bot === STAND_IN,
    isSpare,
  ];
  return preferences.map((fits) => seats.findIndex(fits)).find((seat) => seat !== -1) ?? null;
}

/** Null if the person has a seat already, or there is none to be had. */
export function sitEvent(
  state: RoomState,
  holder: string,
  name: string,
  { portrait, external }: SitterDetails = {},
): RoomEvent | null {
  const seat = openSeat(state);
  if (seat === null || seatOf(state, holder) !== null) return null;
  const taken = namesOf(state.seats.with(seat, null));
  return {
    kind: "sit",
    seat,
    key: holder,
    name: distinctName(checkName(name), taken),
    ...(portrait && { portrait }),
    ...(external && { external }),
  };
}

export function botEvent(state: RoomState, seat: number, level: Level): RoomEvent {
  if (occupantAt(state, seat)?.holder) throw refusal("seat-taken");
  if (needsNetworks(level) && !networksCanRun()) throw refusal("no-strong-bots");
  return { kind: "bot", seat, level, name: botName(namesOf(state.seats.with(seat, null))) };
}

export function configureEvent(state: RoomState, change: SettingsChange): RoomEvent {
  const kept = [...state.seats.keys()];
  // A smaller table loses its empty seats first, then its bots, from the far end.
  while (kept.length > (change.seats ?? kept.length)) {
    const spare =
      kept.findLast((seat) => !state.seats[seat]) ?? kept.findLast((seat) => isLevel(state.seats[seat]?.bot));
    if (spare === undefined) throw refusal("seat-taken", refusalDetails.freeSeatFirst);
    kept.splice(kept.indexOf(spare), 1);
  }
  const moved = kept.indexOf(state.settings.dealer as number);
  return {
    kind: "configure",
    kept,
    settings: changed({ ...state.settings, dealer: moved < 0 ? "lot" : moved }, change),
  };
}

export function dealEvent(state: RoomState, dealer: DealerChoice): RoomEvent {
  if (dealer !== "lot") occupantAt(state, dealer);
  const names: string[] = [];
  for (const seat of state.seats) {
    names.push(seat && !getsNewBot(state, seat) ? seat.name : botName([...namesOf(state.seats), ...names]));
  }
  const botsVersion = botsVersionFor(state.seats);
  return {
    kind: "deal",
    dealer,
    names,
    botSeed: secureSeed(),
    ...(botsVersion && { botsVersion }),
    nextSecret: secureSeed(),
  };
}

export function occupantAt({ seats }: RoomState, seat: number): Seat | null {
  if (seat >= seats.length) throw refusal("bad-settings", refusalDetails.onlySeats(seats.length));
  return seats[seat];
}

function changed(old: Settings, change: SettingsChange): Settings {
  const { seats = old.seats, dealer = old.dealer, pace = old.pace, clockSeconds = old.clockSeconds } = change;
  if (dealer !== "lot" && dealer >= seats) throw refusal("bad-settings", refusalDetails.dealerNotSeated);
  return { seats, rules: everyRule((name) => (change.rules ?? old.rules)[name] ?? false), dealer, pace, clockSeconds };
}

const namesOf = (seats: RoomState["seats"]): string[] =>
  seats.flatMap((seated) => seated?.newcomer?.name ?? seated?.name ?? []);

const botName = (taken: string[]): string =>
  BOT_NAMES.find((name) => distinctName(name, taken) === name) ?? distinctName(BOT_NAMES[0], taken);
