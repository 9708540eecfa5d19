import { type BotKind, labelRungs, type RungId } from "../../../bots/levels.ts";
import type { HouseRule } from "../../../rules/house-rules.ts";

export const levels: Record<BotKind, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  external: "External",
  ...labelRungs("Rung"),
};

export const houseRules: Record<HouseRule, { name: string; note: string }> = {
  jokers: { name: "Jokers", note: "Two jokers join the pack and rank above aces." },
  matching: {
    name: "Matching",
    note: "A card of the same rank as the top one sends the pile, of any size, to the previous player.",
  },
  jumpIn: { name: "Jump in", note: "A live seven may be fired out of turn. Play goes on from whoever fired it." },
};

export const players = {
  you: "You",
  player: "Player",
  /** Someone who has been erased. Logs and records store the English. */
  former: "Former player",
  /** What bots are called where their level is shown beside the name. Records store the English ones. */
  botNames: ["Sparky", "Flint", "Ember", "Cinder"] as readonly string[],
  rungNames: {
    chick: "Pip",
    goat: "Hiccup",
    rooster: "Rocket",
    giraffe: "Lofty",
    raccoon: "Jitters",
    squirrel: "Stash",
    rhino: "Rumble",
    elephant: "Memo",
    octopus: "Inky",
    dragon: "Inferno",
  } satisfies Record<RungId, string>,
};
