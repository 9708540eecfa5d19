import { quoted } from "../../quoted.ts";

export const admin = {
  totals: (totals: Record<"players" | "banned" | "clubs" | "tables" | "games", number>): string[] => [
    `Players: ${totals.players}, of whom banned: ${totals.banned}`,
    `Clubs: ${totals.clubs}`,
    `Tables: ${totals.tables}`,
    `Finished games: ${totals.games}`,
  ],
  notice: (text: string): string => `Notice: ${text}`,
  noNotice: "There is no notice.",
  badNotice: (most: number): string => `A notice needs 1 to ${most} characters. To remove it, give --clear.`,

  player: (id: string, name: string, since: string, banned: boolean): string =>
    `${id}  ${name}  (since ${since}${banned ? ", banned" : ""})`,
  inClub: (id: string, name: string): string => `  in club ${id}  ${name}`,
  more: (count: number): string => `Older players not shown: ${count}. Give more of the name.`,
  nobodyFound: (text: string): string => `No player's name has ${quoted(text)} in it.`,
  noSuchPlayer: (id: string): string =>
    `No player has the id ${quoted(id)}. Look it up with: detonator admin find NAME`,
  noSuchTable: (typed: string): string => `${quoted(typed)} is the link or code of no table here.`,
  noSuchClub: (typed: string): string => `${quoted(typed)} is the link, code or id of no club here.`,
  arrangedTable: "A club arranged this table, and it ends by itself. Ban a player, or close the club.",
  openClubHasNoOrganiser: "The open club has no organisers.",
  notMember: (name: string, club: string): string =>
    `${name} is not a member of ${club}. They must first join it by its link.`,

  needsYes: (what: string): string => `This deletes ${what} for good. To go ahead, add --yes.`,
  aPlayer: (name: string): string => `the player ${name}`,
  aTable: (code: string, names: string): string => `table ${code} (${names}) and its games`,
  aClub: (name: string, members: number): string => `the club ${name} (members: ${members}), its tables and its games`,

  renamed: (old: string, name: string): string => `${old} is now ${name}.`,
  banned: (name: string): string => `${name} is banned.`,
  unbanned: (name: string): string => `${name} may play again.`,
  erased: (name: string): string =>
    `${name} is erased. The server takes the name out of its games, now or when it starts.`,
  madeOrganiser: (name: string, club: string): string => `${name} is now an organiser of ${club}.`,
  tableClosed: (code: string): string => `Table ${code} is closed.`,
  clubClosed: (name: string): string => `The club ${name} is closed.`,
};
