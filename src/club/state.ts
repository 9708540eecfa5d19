// What the entries of a club's log add up to. Only the server folds them: members' devices are sent `view.ts`.
import { ERASED_NAME, PORTRAITS } from "../table/profile.ts";
import type { ClubEntry, ClubEvent } from "./entries.ts";
import type { ClubGame } from "./game.ts";
import {
  involves,
  isCurrent,
  isSameMerge,
  type Member,
  type Merge,
  type MergeRequest,
  newMember,
  type StoredMerge,
  updateMember,
  withAnOrganiser,
} from "./members.ts";
import { withChange } from "./rating.ts";
import { type Standing, withGameCounted } from "./standings.ts";
import {
  cutShort,
  isRunning,
  type Leaver,
  nextRoundAt,
  type QuickTable,
  startTournament,
  type Tournament,
  withLeaver,
  withResult,
  withRound,
  withRoundVoided,
} from "./tournament.ts";

export interface Season {
  /** From 1. */
  number: number;
  beganAt: number;
  /** The numbers of its first game and its last. While it has no games, the last is lower than the first. */
  games: [first: number, last: number];
  standings: Standing[];
}

/** Plain JSON, which is cached as a snapshot. After changing it or the fold, raise `SNAPSHOT_VERSION` in the store. */
export interface ClubState {
  /** The number of entries, and the time of the last. */
  readonly length: number;
  readonly changedAt: number;
  readonly id: string;
  readonly name: string;
  readonly code: string;
  readonly open: boolean;
  /** In the order in which they first joined. */
  readonly members: readonly Member[];
  /** Oldest first. Results here stay under the player who earned them, and `merged.ts` adds them together. */
  readonly merges: readonly StoredMerge[];
  readonly mergeRequests: readonly MergeRequest[];
  /** When an organiser was last known to have the club open, or was appointed. */
  readonly organiserSeenAt: number;
  /** The night and the league that are running, or else the most recent ones. */
  readonly night: Tournament | null;
  readonly league: Tournament | null;
  readonly season: Season;
  readonly gameCount: number;
  /** Latest first. */
  readonly recentGames: readonly ClubGame[];
  /** The latest tables that quick play made. */
  readonly quickTables: readonly QuickTable[];
}

const RECENT_GAMES = 20;
const QUICK_TABLES = 50;

const seasonFrom = (number: number, beganAt: number, gamesBefore: number): Season => ({
  number,
  beganAt,
  games: [gamesBefore + 1, gamesBefore],
  standings: [],
});

export const EMPTY_CLUB: ClubState = {
  length: 0,
  changedAt: 0,
  id: "",
  name: "",
  code: "",
  open: false,
  members: [],
  merges: [],
  mergeRequests: [],
  organiserSeenAt: 0,
  night: null,
  league: null,
  season: seasonFrom(1, 0, 0),
  gameCount: 0,
  recentGames: [],
  quickTables: [],
};

/** Someone who is a member now. */
export const memberOf = ({ members }: ClubState, id: string): Member | undefined =>
  members.find((member) => member.id === id && isCurrent(member));

/** When the next round of a night or a league is due. Null if none is. */
export function roundDueAt({ night, league }: ClubState): number | null {
  const times = [night, league].map(nextRoundAt).filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

export function applyClubEntry(state: ClubState, entry: ClubEntry): ClubState {
  const next = { ...state, ...changesBy(state, entry), length: state.length + 1, changedAt: entry.at };
  if (!isRunning(state.night) || isRunning(next.night)) return next;
  return {
    ...next,
    members: next.members.map((each) => (each.sittingOut ? { ...each, sittingOut: false, leftGame: false } : each)),
  };
}

function changesBy(state: ClubState, { event, at }: ClubEntry): Partial<ClubState> {
  switch (event.kind) {
    case "found":
      return { id: event.id, name: event.name, code: event.code, open: event.open, season: seasonFrom(1, at, 0) };
    case "name":
      return { name: event.name };
    case "link":
      // Whoever was removed may be given the new link.
      return {
        code: event.code,
        members: state.members.map((each) => (each.status === "removed" ? { ...each, status: "left" } : each)),
      };
    case "join":
    case "rename":
    case "flags":
    case "depart": {
      const changed = membersAfter(state.members, event, at);
      const members = state.open ? changed : withAnOrganiser(changed);
      const appointed = members.some(({ id, organiser }) => organiser && !memberOf(state, id)?.organiser);
      const { season } = state;
      const forgotten = event.kind === "join" && event.displaces;
      return {
        members,
        merges: event.kind === "depart" ? state.merges.map((merge) => afterDeparture(merge, event.id)) : state.merges,
        mergeRequests: requestsAfter(state.mergeRequests, event),
        organiserSeenAt: appointed ? at : state.organiserSeenAt,
        season: forgotten ? { ...season, standings: season.standings.filter(({ id }) => id !== forgotten) } : season,
      };
    }
    case "merge-requests":
      return { mergeRequests: event.requests.reduce(withRequest, state.mergeRequests) };
    case "decline-merge":
      return { mergeRequests: state.mergeRequests.filter((request) => !isSameMerge(request, event)) };
    case "merge":
      return afterMerge(state, event);
    case "undo-merge":
      return afterUndoingMerge(state, event);
    case "organiser-seen":
      return { organiserSeenAt: at };
    case "start": {
      const { occasion, settings, tables } = event;
      const number = (state[occasion]?.number ?? 0) + 1;
      return { [occasion]: startTournament({ number, settings, gamesBefore: state.gameCount }, tables, at) };
    }
    case "round":
      return { [event.occasion]: withRound(state[event.occasion] as Tournament, event.tables, at) };
    case "cut-short":
      return { [event.occasion]: cutShort(state[event.occasion] as Tournament) };
    case "quick-play": {
      const made = event.tables.map((table) => ({ ...table, entry: state.length }));
      return { quickTables: [...state.quickTables.slice(-QUICK_TABLES), ...made] };
    }
    case "left-game":
      return event.leavers.reduce(afterLeaving, state);
    case "results":
      return event.games.reduce((sum, game) => withGame(sum, game, at), state);
    case "void":
      return withoutGame(state, event.game);
    case "void-round": {
      const without = event.games.reduce(withoutGame, state);
      return { ...without, night: withRoundVoided(without.night as Tournament, event.round, at) };
    }
    case "close-season":
      return { season: seasonFrom(state.season.number + 1, at, state.gameCount) };
  }
}

function membersAfter(
  members: readonly Member[],
  event: ClubEvent & { kind: "join" | "rename" | "flags" | "depart" },
  at: number,
): Member[] {
  switch (event.kind) {
    case "join": {
      const { profile, displaces } = event;
      const known = members.some(({ id }) => id === profile.id);
      if (known) return updateMember(members, profile.id, { ...profile, status: "member", activeAt: at, joinedAt: at });
      return [...members.filter(({ id }) => id !== displaces), newMember(profile, at)];
    }
    case "rename":
      return updateMember(members, event.profile.id, { ...event.profile, ...(event.byOrganiser && { renamed: true }) });
    case "flags":
      return updateMember(members, event.id, event.flags);
    case "depart": {
      const nameless = event.status === "erased" && { name: ERASED_NAME, portrait: PORTRAITS[0] };
      const removed = event.status === "removed" && { wasRemoved: true };
      const rest = updateMember(members, event.id, { status: event.status, organiser: false, ...nameless, ...removed });
      return event.successor ? updateMember(rest, event.successor, { organiser: true }) : rest;
    }
  }
}

/** A merged player who is then removed has no membership for an undoing to give back. */
const afterDeparture = (merge: StoredMerge, id: string): StoredMerge =>
  merge.formerId === id ? { ...merge, wasMember: false } : merge;

function requestsAfter(requests: readonly MergeRequest[], event: ClubEvent): readonly MergeRequest[] {
  if (event.kind === "join") {
    const { profile, displaces = "", namesakes = [] } = event;
    return [
      ...requests.filter((request) => !involves(request, displaces)),
      ...namesakes.map((formerId): MergeRequest => ({ formerId, presentId: profile.id, status: "suggested" })),
    ];
  }
  if (event.kind !== "depart") return requests;
  // Someone who only leaves can still come back as another player.
  const mayReturn = event.status === "left" && !event.banned;
  return requests.filter((request) => (mayReturn ? request.presentId !== event.id : !involves(request, event.id)));
}

/** Someone who has said who they are is not asked about their other namesakes. */
function withRequest(requests: readonly MergeRequest[], request: MergeRequest): readonly MergeRequest[] {
  const isOutdated = (old: MergeRequest): boolean =>
    isSameMerge(old, request) || (old.presentId === request.presentId && old.status === "suggested");
  return [...requests.filter((old) => !isOutdated(old)), request];
}

function afterMerge(state: ClubState, { formerId, profile }: ClubEvent & { kind: "merge" }): Partial<ClubState> {
  const former = memberOf(state, formerId);
  const merge = { formerId, presentId: profile.id, wasMember: !!former, wasOrganiser: !!former?.organiser };
  const members = updateMember(state.members, formerId, { status: "left", organiser: false });
  return {
    members: updateMember(members, profile.id, profile),
    merges: [...state.merges, merge],
    mergeRequests: requestsAfterMerge(state.mergeRequests, merge),
  };
}

/** Other requests that name the former player pass to the present one, as when someone has come back twice. */
function requestsAfterMerge(requests: readonly MergeRequest[], merge: Merge): MergeRequest[] {
  const passed = requests.map((request): MergeRequest => {
    if (request.presentId === merge.formerId) return { ...request, presentId: merge.presentId };
    if (request.formerId !== merge.formerId) return request;
    // It would now end the membership of another player, which no organiser has agreed to.
    const status = request.status === "confirmed" ? "requested" : request.status;
    return { ...request, formerId: merge.presentId, status };
  });
  // Of two requests that have become the same, the one that has got further stays.
  const furthestFirst = ["confirmed", "requested", "suggested"].flatMap((status) =>
    passed.filter((request) => request.status === status),
  );
  return passed.filter(
    (request) =>
      request.formerId !== request.presentId && request === furthestFirst.find((each) => isSameMerge(each, request)),
  );
}

function afterUndoingMerge(state: ClubState, event: ClubEvent & { kind: "undo-merge" }): Partial<ClubState> {
  const { formerId, restores, profile } = event;
  const merge = state.merges.find((each) => each.formerId === formerId) as StoredMerge;
  const members = profile ? updateMember(state.members, profile.id, profile) : state.members;
  return {
    members: restores ? updateMember(members, formerId, { status: "member", organiser: merge.wasOrganiser }) : members,
    merges: state.merges.filter((each) => each !== merge),
  };
}

/** Someone who leaves a game of a night may have gone home, so no round seats them until they ask for it. */
function afterLeaving(state: ClubState, leaver: Leaver): ClubState {
  const hasTable = (tournament: Tournament | null): tournament is Tournament =>
    isRunning(tournament) && tournament.tables.some(({ code }) => code === leaver.table);
  const { night, league, members } = state;
  if (hasTable(league)) return { ...state, league: withLeaver(league, leaver) };
  if (!hasTable(night)) return state;
  const flags = memberOf(state, leaver.id)?.sittingOut ? {} : { sittingOut: true, leftGame: true };
  return { ...state, night: withLeaver(night, leaver), members: updateMember(members, leaver.id, flags) };
}

/** Adds a game to the ratings and the season or, if `sign` is -1, subtracts it. */
function withRatedGame(
  { members, season }: ClubState,
  game: ClubGame,
  sign: 1 | -1,
): Pick<ClubState, "members" | "season"> {
  if (!game.rated) return { members, season };
  return {
    members: members.map((member) => {
      const change = game.seats.find(({ id }) => id === member.id)?.change;
      if (!change) return member;
      const activeAt = Math.max(member.activeAt, game.at);
      return { ...member, skill: withChange(member.skill, change, sign), games: member.games + sign, activeAt };
    }),
    season: { ...season, standings: withGameCounted(season.standings, game, sign) },
  };
}

export function withGame(state: ClubState, game: ClubGame, at: number): ClubState {
  const occasion = game.tournament?.occasion;
  const { members, season } = game.voided ? state : withRatedGame(state, game, 1);
  // Absent players drop out of the league. Otherwise a table in every round would wait a whole turn for them.
  const dropouts = occasion === "league" ? game.seats.filter(({ gone }) => gone) : [];
  const played = (player: string): boolean => game.seats.some(({ id }) => id === player);
  return {
    ...state,
    // Two who have sat at one table are two people.
    mergeRequests: state.mergeRequests.filter(({ formerId, presentId }) => !(played(formerId) && played(presentId))),
    members: dropouts.reduce((sum, { id }) => updateMember(sum, id as string, { inLeague: false }), members),
    season: { ...season, games: [season.games[0], game.number] },
    ...(occasion && { [occasion]: withResult(state[occasion] as Tournament, game, at) }),
    gameCount: game.number,
    recentGames: [game, ...state.recentGames.slice(0, RECENT_GAMES - 1)],
  };
}

function withoutGame(state: ClubState, game: ClubGame): ClubState {
  const { occasion, number } = game.tournament ?? {};
  const tournament = occasion && state[occasion];
  return {
    ...state,
    ...withRatedGame(state, game, -1),
    ...(tournament &&
      tournament.number === number && {
        [occasion]: { ...tournament, standings: withGameCounted(tournament.standings, game, -1) },
      }),
    recentGames: state.recentGames.map((each) => (each.number === game.number ? { ...each, voided: true } : each)),
  };
}
