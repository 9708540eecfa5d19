// Names in a club. No two people may read alike, whether they are members, have left or have been erased.
import { lookOf } from "../table/look-alikes.ts";
import { cleanName, TakenNames } from "../table/names.ts";
import { ERASED_NAME } from "../table/profile.ts";
import { presentIds } from "./merged.ts";
import type { ClubView } from "./view.ts";

/** What a club's screens call a bot and an erased player, in every language. No member may be called these. */
export const CLUB_WORDS: readonly string[] = ["Bot", ERASED_NAME, "Бот", "Бывший игрок"];

/** Enough of an id that two in one club are all but never alike. */
const ID_DIGITS = 6;

/**
 * Gives the name to show for each id. `erased` is "Former player" in the reader's language. The server keeps new names
 * distinct, but erased players all have the same one, and an older server let a member take the name of one who had left.
 */
export function namesInClub(
  { members, former: everyFormer, merges }: Pick<ClubView, "members" | "former" | "merges">,
  erased: string,
): (id: string) => string {
  // A closed season can still list a player who has been merged, and it shows the name that they have now.
  const presentId = presentIds(merges);
  const former = everyFormer.filter(({ id }) => presentId(id) === id);
  const taken = new TakenNames([], CLUB_WORDS);
  const names = new Map<string, string>();
  const named = [...members, ...former.filter(({ status }) => status !== "erased")].map(({ id, name }) => ({
    id,
    name: cleanName(name) || "?",
  }));
  // Free names are given out first, so that a number never takes somebody's own name from them.
  for (const { id, name } of named) if (!taken.has(name)) names.set(id, taken.take(name));
  for (const { id, name } of named) if (!names.has(id)) names.set(id, taken.take(name));

  const erasedIds = former.filter(({ status }) => status === "erased").map(({ id }) => id);
  // The first of them has the reserved word itself.
  for (const [index, id] of erasedIds.entries()) names.set(id, index === 0 ? erased : taken.take(erased));
  // A full club forgets people whom old games and standings still name.
  return (id) => names.get(presentId(id)) ?? `${erased} ${id.slice(0, ID_DIGITS)}`;
}

/** It is the same for names that differ only in letter case, spacing or look-alike letters. */
export const nameKey = (name: string): string => lookOf(name).replace(/\s/gu, "");

/** The key of a name without the number that a club puts after one that is taken. */
export const unnumberedKey = (name: string): string => nameKey(name.replace(/ \d+$/, ""));
