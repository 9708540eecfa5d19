import { type RungId, rungOf } from "../../bots/levels.ts";
import { BOT_NAMES } from "../../table/names.ts";
import { PORTRAITS } from "../../table/profile.ts";
import type { Player } from "../../table/table.ts";

/** In the order of the bots' names. */
export const BOT_PORTRAITS = ["fox", "bear", "owl", "cat"] as const;

export type Animal = (typeof BOT_PORTRAITS | typeof PORTRAITS)[number] | RungId;

const hashOf = (name: string): number =>
  [...name.trim().toLowerCase()].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) as number)) % 65_521, 0);

/** A portrait for each seat, and none twice. A bot has its own, and a person who chose none gets one by their name. */
export function portraitsOf(players: readonly Player[]): Animal[] {
  const own = players.map<Animal | undefined>(({ name, bot, portrait }) =>
    bot ? (rungOf(bot) ?? BOT_PORTRAITS[BOT_NAMES.indexOf(name)]) : (portrait ?? undefined),
  );
  const chosen: Animal[] = [];
  for (const [seat, { name, bot }] of players.entries()) {
    const animals: readonly Animal[] = bot ? BOT_PORTRAITS : PORTRAITS;
    const first = hashOf(name) % animals.length;
    const free = [...animals.slice(first), ...animals].find((each) => !chosen.includes(each) && !own.includes(each));
    const mine = own[seat];
    chosen.push(mine && !chosen.includes(mine) ? mine : (free as Animal));
  }
  return chosen;
}
