// Online play: `import { hostTable } from "detonator-game/client"`. It runs in Node and in browsers alike.

export type { ClubGame, Occasion, Score } from "../club/game.ts";
export type { Merge, MergeRequest } from "../club/members.ts";
export type { RankedStanding } from "../club/standings.ts";
export type { ListedTable, MemberView, SeasonView, TournamentView } from "../club/view.ts";
export { MAX_CLOCK_SECONDS, MIN_CLOCK_SECONDS } from "../protocol/clock.ts";
export type { LeagueOptions, NightOptions } from "../protocol/club-requests.ts";
export { OnlineError, type OnlineErrorCode } from "../protocol/errors.ts";
export type { DealCheck, DealNote } from "../protocol/fair-deal.ts";
export type { Device, PlayerExport, PlayerOverview } from "../protocol/player-replies.ts";
export type { FinishedGame, HeadToHead, TableStatus } from "../protocol/replies.ts";
export type { SeatClaim } from "../protocol/requests.ts";
export {
  PACES,
  type Pace,
  REACTIONS,
  type Reaction,
  type Settings,
  type SettingsChange,
} from "../protocol/settings.ts";
export { PORTRAITS, type Portrait, type Profile } from "../table/profile.ts";
export type { Club, OnlineClubState } from "./club-types.ts";
export { type ClubOptions, clubName, createClub, type JoinClubOptions, joinClub } from "./clubs.ts";
export type { DealMemory } from "./deal-notes.ts";
export {
  clubLink,
  type Invitation,
  invitationLink,
  parseClubInvitation,
  parseInvitation,
  seatLink,
  shortCode,
} from "./links.ts";
export {
  adoptSeats,
  createGuest,
  createPlayer,
  deletePlayer,
  exportPlayer,
  keyStatus,
  mergeGuest,
  newRecoveryCode,
  pairingCode,
  playerGames,
  playerOverview,
  revokeDevice,
  type SignedIn,
  signIn,
  updatePlayer,
} from "./players.ts";
export {
  finishedGames,
  type HostOptions,
  hostTable,
  type JoinOptions,
  joinTable,
  leaveAgain,
  tableStatuses,
  type WatchOptions,
  watchTable,
} from "./tables.ts";
export type { FinishedGamesOptions, OnlineSeat, OnlineState, OnlineTable, ShownReaction } from "./types.ts";

// Some of these types are read off schemas, and valibot's own types name two that only the DOM or Node declares.
declare global {
  interface Blob {}
  interface File {}
}
