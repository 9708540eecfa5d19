// A club as its merges make it look. The log, the state and the stored games keep every result under the player who
// earned it, and these functions add them together for readers. So undoing a merge only has to forget it.
import type { ClubGame } from "./game.ts";
import type { Member, Merge } from "./members.ts";
import { combinedSkill } from "./rating.ts";
import type { Standing } from "./standings.ts";
import type { ClubState } from "./state.ts";
import type { Tournament } from "./tournament.ts";

/** Gives the player who now has a player's results, through any number of merges. For most that is the player. */
export function presentIds(merges: readonly Merge[]): <Id extends string | null>(id: Id) => Id {
  const present = new Map<string | null, string>();
  // Only a member can be merged into, so any merge of that member comes later in the list.
  for (const { formerId, presentId } of merges.toReversed()) present.set(formerId, present.get(presentId) ?? presentId);
  return (id) => (present.get(id) ?? id) as typeof id;
}

/** A player, and all who were merged into them. */
export const idsMergedInto = (merges: readonly Merge[], id: string): string[] => [
  id,
  ...merges.flatMap(({ formerId, presentId }) => (presentId === id ? idsMergedInto(merges, formerId) : [])),
];

/** The games with each seat under the player who has its result by these merges, whatever merges they showed before. */
export function mergedGames(games: readonly ClubGame[], merges: readonly Merge[]): ClubGame[] {
  const presentId = presentIds(merges);
  return games.map((game) => ({
    ...game,
    seats: game.seats.map(({ playedBy, ...seat }) => {
      const player = playedBy ?? seat.id;
      const id = presentId(player);
      return player === null || id === player ? { ...seat, id } : { ...seat, id, playedBy: player };
    }),
  }));
}

function mergedStandings(standings: readonly Standing[], merges: readonly Merge[]): Standing[] {
  const presentId = presentIds(merges);
  const rows = new Map<string, Standing>();
  for (const row of standings) {
    const id = presentId(row.id);
    const { points = 0, games = 0, wins = 0, cardsLeft = 0 } = rows.get(id) ?? {};
    rows.set(id, {
      id,
      points: points + row.points,
      games: games + row.games,
      wins: wins + row.wins,
      cardsLeft: cardsLeft + row.cardsLeft,
    });
  }
  return [...rows.values()];
}

function mergedTournament(tournament: Tournament, merges: readonly Merge[]): Tournament {
  const presentId = presentIds(merges);
  return {
    ...tournament,
    tables: tournament.tables.map((table) => {
      const players = table.players.map(presentId);
      const merged = players.filter((id, seat): id is string => id !== table.players[seat]);
      return merged.length > 0 ? { ...table, players, merged } : table;
    }),
    earlier: tournament.earlier.map((players) => players.map(presentId)),
    standings: mergedStandings(tournament.standings, merges),
  };
}

/** Only the rating and the count of games pass. */
export function mergedMembers({ members, merges }: ClubState): readonly Member[] {
  if (merges.length === 0) return members;
  const byId = new Map(members.map((member) => [member.id, member]));
  for (const { formerId, presentId } of merges) {
    const [former, present] = [byId.get(formerId), byId.get(presentId)] as Member[];
    const skill = combinedSkill(former.skill, present.skill);
    byId.set(presentId, { ...present, skill, games: former.games + present.games });
  }
  return [...byId.values()];
}

/** It is for reading only: no entry may be applied to it. */
export function mergedClub(state: ClubState): ClubState {
  const { merges, night, league, season } = state;
  if (merges.length === 0) return state;
  return {
    ...state,
    members: mergedMembers(state),
    night: night && mergedTournament(night, merges),
    league: league && mergedTournament(league, merges),
    season: { ...season, standings: mergedStandings(season.standings, merges) },
    recentGames: mergedGames(state.recentGames, merges),
  };
}
