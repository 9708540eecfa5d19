// The tables that a club arranges: for a round of a night or a league, and for quick play.
import type { ClubEntry, ClubEvent } from "../../club/entries.ts";
import type { Occasion } from "../../club/game.ts";
import { isCurrent, type Member, openRequests } from "../../club/members.ts";
import { mergedClub } from "../../club/merged.ts";
import { type KeptApart, seatRound } from "../../club/seating.ts";
import { type ClubState, memberOf } from "../../club/state.ts";
import { type Pairing, type Tournament, tablesSoFar } from "../../club/tournament.ts";
import { newCode } from "../../protocol/codes.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../protocol/settings.ts";
import { secureSeed } from "../../rules/random.ts";
import type { RoomEvent, Seated, TimeLimits } from "../log/entries.ts";
import { holderOf } from "../log/seat.ts";
import type { ClubStore, NewTable } from "../store/index.ts";

const QUICK_PLAY = { rules: DEFAULT_SETTINGS.rules, turnSeconds: 30, roundSeconds: 30 * 60 };
const GAMES_PER_READ = 50;

/** Two players who meet at a table can never be merged, so a round seats only one of two who are about to be. */
export function entrantsOf(
  { members, mergeRequests }: ClubState,
  occasion: Occasion,
  here: ReadonlySet<string>,
): string[] {
  const plays = ({ id, sittingOut, inLeague }: Member): boolean =>
    occasion === "night" ? here.has(id) && !sittingOut : inLeague;
  const entrants = new Set(members.filter((member) => isCurrent(member) && plays(member)).map(({ id }) => id));
  for (const { formerId, presentId, status } of mergeRequests) {
    if (status === "confirmed") entrants.delete(formerId);
    // A league seats absent members too. Anyone can make a request, so it must not cost the other player their seat.
    else if (status === "requested" && occasion === "league" && entrants.has(formerId)) entrants.delete(presentId);
  }
  return [...entrants];
}

/**
 * Those who were at their table when their game of the night's latest round ended. The next round seats them even if
 * they are not connected, because a phone drops its connection when it sleeps. Someone who has really left is absent
 * from that next game, and so is not seated a second time.
 */
async function finishedLastRound({ id, night, gameCount }: ClubState, store: ClubStore): Promise<string[]> {
  const unread = new Set(night?.tables.map(({ code }) => code));
  const finishers: string[] = [];
  // Games at the club's other tables can lie between those of the round.
  for (let before = gameCount + 1; unread.size > 0 && before > 1; before -= GAMES_PER_READ) {
    for (const { table, seats } of await store.games(id, before, GAMES_PER_READ)) {
      if (unread.delete(table)) finishers.push(...seats.flatMap((seat) => (seat.id && !seat.gone ? seat.id : [])));
    }
  }
  return finishers;
}

/** Those who may be one person: the two of an open request, and two who may both be the same former player. */
export function keptApart(state: ClubState, here: ReadonlySet<string>): KeptApart[] {
  const requests = openRequests(state.mergeRequests, here);
  return requests.flatMap(({ formerId, presentId }, index) => {
    const rivals = requests.slice(0, index).filter((earlier) => earlier.formerId === formerId);
    return [formerId, ...rivals.map((rival) => rival.presentId)].map((id): KeptApart => [presentId, id]);
  });
}

/** Someone who is left alone plays a bot. */
export function pairings(ids: string[], tournament: Tournament | null, apart: KeptApart[] = []): Pairing[] {
  const points = new Map(tournament?.standings.map((standing) => [standing.id, standing.points]));
  const entrants = ids.map((id) => ({ id, points: points.get(id) ?? 0 }));
  const earlier = tournament ? tablesSoFar(tournament) : [];
  const tables = ids.length === 1 ? [ids] : seatRound(entrants, earlier, secureSeed(), apart);
  return tables.map((players) => ({ code: newCode(), players: players.length === 1 ? [...players, null] : players }));
}

/** The next round, or the end if there is nobody to play it. A night also seats the `expected`, who need not be here. */
export function nextRound(
  state: ClubState,
  occasion: Occasion,
  here: ReadonlySet<string>,
  expected: string[] = [],
): ClubEvent {
  const entrants = entrantsOf(state, occasion, new Set([...here, ...expected]));
  if (entrants.length < (occasion === "night" ? 1 : 2)) return { kind: "cut-short", occasion };
  return { kind: "round", occasion, tables: pairings(entrants, mergedClub(state)[occasion], keptApart(state, here)) };
}

/** A round is voided when people were cut off, so after that only those who have come back are seated. */
export async function nextNightRound(
  state: ClubState,
  here: ReadonlySet<string>,
  store: ClubStore,
): Promise<ClubEvent> {
  const expectsMore = !state.night?.longBreak && entrantsOf(state, "night", here).length > 0;
  const finishers = expectsMore ? await finishedLastRound(state, store) : [];
  // Someone who says that they have come back as another player is not expected as the old one too.
  const claims = state.mergeRequests.filter(({ presentId, status }) => status !== "suggested" && here.has(presentId));
  const expected = finishers.filter((id) => !claims.some(({ formerId }) => formerId === id));
  return nextRound(state, "night", here, expected);
}

/** The first entry of each table that an entry of the club's names. */
export function tablesOpenedBy({ event, at }: ClubEntry, after: ClubState): NewTable[] {
  if (!("tables" in event)) return [];
  const occasion = "occasion" in event ? event.occasion : null;
  const { rules, turnSeconds, roundSeconds } = occasion ? (after[occasion] as Tournament).settings : QUICK_PLAY;
  const limits: TimeLimits = { turnSeconds, gameSeconds: roundSeconds };
  const pace: Partial<Settings> =
    occasion === "league" ? { pace: "slow" } : { pace: "clock", clockSeconds: turnSeconds };
  const seated = (id: string): Seated => {
    const { name, portrait } = memberOf(after, id) as Member;
    return { key: holderOf(id), name, portrait };
  };
  return event.tables.map(({ code, players }) => {
    // The last seat deals, so the first leads.
    const settings = { ...DEFAULT_SETTINGS, ...pace, rules, seats: players.length, dealer: players.length - 1 };
    const people = players.map((id) => (id === null ? null : seated(id)));
    const arranged: RoomEvent = { kind: "arrange", settings, secret: secureSeed(), people, club: after.id, limits };
    return { code, entry: { event: arranged, at } };
  });
}
