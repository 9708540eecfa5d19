// A club is stored as a log: a list of numbered entries, which every later release must still read.
import type { Profile } from "../table/profile.ts";
import type { ClubGame, Occasion } from "./game.ts";
import type { Member, MemberFlags, Merge, MergeRequest } from "./members.ts";
import type { Leaver, Pairing, TournamentSettings } from "./tournament.ts";

export type ClubEvent =
  /** `open`: it is the server's open club, which has no organiser. */
  | { kind: "found"; id: string; name: string; code: string; open: boolean }
  | { kind: "name"; name: string }
  | { kind: "link"; code: string }
  /** `displaces` is the member whom a full club drops to make room. `namesakes` are those whom the newcomer may be. */
  | { kind: "join"; profile: Profile; displaces?: string; namesakes?: string[] }
  | { kind: "rename"; profile: Profile; byOrganiser: boolean }
  | { kind: "flags"; id: string; flags: Partial<MemberFlags> }
  /** `successor` takes over from the last organiser. `banned`: the server's host banned them. */
  | { kind: "depart"; id: string; status: Exclude<Member["status"], "member">; successor?: string; banned?: true }
  | { kind: "merge-requests"; requests: MergeRequest[] }
  | ({ kind: "decline-merge" } & Merge)
  /** `profile` is the present player's, with the name that they have from now on. */
  | { kind: "merge"; formerId: string; profile: Profile }
  /** `restores`: the former player gets back their membership and role. `profile` keeps the names distinct. */
  | { kind: "undo-merge"; formerId: string; restores: boolean; profile?: Profile }
  /** An organiser has the club open. It is stored once a day at most. */
  | { kind: "organiser-seen" }
  | { kind: "start"; occasion: Occasion; settings: TournamentSettings; tables: Pairing[] }
  | { kind: "round"; occasion: Occasion; tables: Pairing[] }
  | { kind: "cut-short"; occasion: Occasion }
  | { kind: "quick-play"; tables: Pairing[] }
  | { kind: "left-game"; leavers: Leaver[] }
  /** Each game holds its points and rating changes, so that a new rating method never changes past results. */
  | { kind: "results"; games: ClubGame[] }
  | { kind: "void"; game: ClubGame }
  /** Of the night. `games` are those that still counted, and `unfinished` has the codes of the tables that it closes. */
  | { kind: "void-round"; round: number; games: ClubGame[]; unfinished: string[] }
  | { kind: "close-season" };

export interface ClubEntry {
  event: ClubEvent;
  /** Milliseconds since 1970. */
  at: number;
}
