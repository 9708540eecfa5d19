// Arranging a table before its first deal.
import type { Level } from "../../bots/bot.ts";
import { HOUSE_RULES } from "../../rules/deal.ts";
import { secureSeed } from "../../rules/random.ts";
import { BOT_NAMES, distinctName } from "../names.ts";
import type { DealerChoice } from "../table.ts";
import { refusal } from "./errors.ts";
import { checkName } from "./identity.ts";
import { type Occupant, seatOf, type TableEvent, type TableLog } from "./log.ts";
import { DEFAULT_SETTINGS, type Settings, type SettingsChange } from "./settings.ts";

export function opening(key: string, name: string, change: SettingsChange): TableEvent {
  return {
    kind: "open",
    settings: changed(DEFAULT_SETTINGS, change),
    secret: secureSeed(),
    key,
    name: distinctName(checkName(name), []),
  };
}

/** Null if the person has a seat already, or there is none to be had. */
export function sitting(log: TableLog, key: string, name: string): TableEvent | null {
  const seat = log.seats.indexOf(null);
  if (seat === -1 || seatOf(log, key) !== null) return null;
  return { kind: "sit", seat, key, name: distinctName(checkName(name), namesOf(log.seats)) };
}

export function seatingBot(log: TableLog, seat: number, level: Level): TableEvent {
  if (occupantAt(log, seat)?.key) throw refusal("seat-taken");
  return { kind: "bot", seat, level, name: botName(namesOf(log.seats.with(seat, null))) };
}

export function configuring(log: TableLog, change: SettingsChange): TableEvent {
  const kept = [...log.seats.keys()];
  // A smaller table loses its empty seats first, then its bots, from the far end.
  while (kept.length > (change.seats ?? kept.length)) {
    const spare = kept.findLast((seat) => !log.seats[seat]) ?? kept.findLast((seat) => log.seats[seat]?.bot);
    if (spare === undefined) throw refusal("seat-taken", "Free a seat before making the table smaller.");
    kept.splice(kept.indexOf(spare), 1);
  }
  const moved = kept.indexOf(log.settings.dealer as number);
  return { kind: "configure", kept, settings: changed({ ...log.settings, dealer: moved < 0 ? "lot" : moved }, change) };
}

export function dealing(log: TableLog, dealer: DealerChoice): TableEvent {
  if (dealer !== "lot") occupantAt(log, dealer);
  const names: string[] = [];
  for (const seated of log.seats) names.push(seated?.name ?? botName([...namesOf(log.seats), ...names]));
  return { kind: "deal", dealer, names, botSeed: secureSeed(), nextSecret: secureSeed() };
}

export function occupantAt({ seats }: TableLog, seat: number): Occupant | null {
  if (seat >= seats.length) throw refusal("bad-settings", `The table has only ${seats.length} seats.`);
  return seats[seat];
}

function changed(old: Settings, change: SettingsChange): Settings {
  const { seats = old.seats, dealer = old.dealer, pace = old.pace, clockSeconds = old.clockSeconds } = change;
  if (dealer !== "lot" && dealer >= seats) throw refusal("bad-settings", "The dealer must be one of the seats.");
  const rules = { ...old.rules };
  for (const name of change.rules ? HOUSE_RULES : []) rules[name] = change.rules?.[name] ?? false;
  return { seats, rules, dealer, pace, clockSeconds };
}

const namesOf = (seats: TableLog["seats"]): string[] => seats.flatMap((seated) => seated?.name ?? []);

// There are more names than a table has other seats, so one is always free.
const botName = (taken: string[]): string => BOT_NAMES.find((name) => distinctName(name, taken) === name) as string;
