// What the server tells a player about themselves.
import type { ClubGame } from "../club/game.ts";
import type { Member, MergeRequest, StoredMerge } from "../club/members.ts";
import type { Profile } from "../table/profile.ts";
import type { FinishedGame, HeadToHead, TableStatus } from "./replies.ts";

/** An "unknown" key may work again, because the server may be on the wrong database. A "revoked" one is finished. */
export const KEY_STATUSES = ["valid", "revoked", "unknown"] as const;
export type KeyStatus = (typeof KEY_STATUSES)[number];

/** Times are in milliseconds since 1970. */
export interface Device {
  id: string;
  /** As the device named itself, or empty. */
  label: string;
  createdAt: number;
  /** It is the one that asked. */
  current: boolean;
  /** It made the recovery code, which stops working if another device revokes this one. */
  madeRecoveryCode: boolean;
}

export interface PlayerOverview {
  profile: Profile;
  /** The player has no profile yet, and `profile.name` is empty. */
  isGuest: boolean;
  devices: Device[];
  hasRecoveryCode: boolean;
  clubs: { id: string; code: string; name: string; open: boolean; nightRunning: boolean }[];
  /** The open ones. `club` is the id of the club whose table it is. */
  seats: (TableStatus & { club: string | null })[];
}

/** A code for a person to carry from one device to another. `life` is in milliseconds, as devices' clocks differ. */
export interface ShownCode {
  code: string;
  life: number;
  /** Where other devices can reach the server, if the client cannot tell. */
  address?: string | null;
}

/** A table at which a player has had a seat. */
export interface PlayedTable {
  code: string;
  club: string | null;
  gameIds: string[];
  /** Those games as the club counted them. */
  results: ClubGame[];
}

/** Where a device is sent notifications. */
export interface Subscribed {
  endpoint: string;
  language: string;
}

export interface Account {
  profile: Profile;
  createdAt: number;
  /** When the server's host banned them, if they are banned. */
  bannedAt: number | null;
  hasRecoveryCode: boolean;
  /** The server has a copy of their progress and past games. */
  hasCopy: boolean;
  devices: (Device & { notifications: Subscribed | null })[];
  /** Also those that they have left, which no longer give their name. */
  clubs: {
    id: string;
    name: string | null;
    member: Member;
    headToHead: HeadToHead[];
    merges: StoredMerge[];
    mergeRequests: MergeRequest[];
  }[];
}

/** All that a server stores about a player. */
export interface PlayerExport extends Omit<Account, "hasCopy"> {
  format: "detonator-player";
  version: 1;
  tables: PlayedTable[];
  games: FinishedGame[];
  /** Their progress and past games, as My games exports them, and the name that they play under. Null if there is no copy. */
  copy: { name: string | null; seenDeals: string[]; progress: object; games: object[] } | null;
}
