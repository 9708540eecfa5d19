import { useMemo } from "preact/hooks";
import type { Club, MemberView, OnlineClubState, TournamentView } from "../../client/index.ts";
import { presentIds } from "../../club/merged.ts";
import { namesInClub } from "../../club/names.ts";
import { club as clubText } from "../../text/en/page/club.ts";
import { players } from "../../text/en/shared/setup.ts";
import { language, text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { type Animal, BOT_PORTRAITS } from "../ui/portrait.tsx";

export interface Person {
  name: string;
  portrait: Animal;
}

/** What every screen of a club is given. */
export interface Visit {
  club: Club;
  /** Its members have the names that the page shows. */
  state: OnlineClubState;
  /** Missing only for the moment between being removed and being told. */
  self: MemberView | undefined;
  name: string;
  /** A member, a former member or, for null, a bot. */
  person(id: string | null): Person;
  /** Whether it is the reader, or a player who was merged into them. */
  isMe(id: string): boolean;
  /** The link to a place in the club, such as "league". */
  href(place?: string): string;
  go(place: string, how?: "pushState" | "replaceState"): void;
}

export interface VisitProps {
  visit: Visit;
}

/** `typed` is the code as the address has it. Any other spelling would open the club afresh. */
export function useVisit(club: Club, stored: OnlineClubState, typed: string): Visit {
  const { former } = text({ players }).players;
  // Comparing 2,000 names takes 20 ms, too long to repeat whenever someone comes or goes.
  const everyName = JSON.stringify([stored.members.map(({ id, name }) => [id, name]), stored.former, stored.merges]);
  const nameOf = useMemo(() => namesInClub(stored, former), [everyName, former]);
  return useMemo(() => visitOf(club, stored, typed, nameOf), [stored, language.value]);
}

function visitOf(club: Club, stored: OnlineClubState, typed: string, nameOf: (id: string) => string): Visit {
  const t = text({ club: clubText });
  const state = { ...stored, members: stored.members.map((member) => ({ ...member, name: nameOf(member.id) })) };
  const people = new Map<string, Person>([...state.former, ...state.members].map((each) => [each.id, each]));
  const presentId = presentIds(state.merges);
  const path = (place?: string): string => (place ? `c/${typed}/${place}` : `c/${typed}`);
  return {
    club,
    state,
    self: state.members.find(({ id }) => id === state.me),
    name: state.open ? t.club.openClub : state.name,
    person: (id) =>
      id === null
        ? { name: t.club.bot, portrait: BOT_PORTRAITS[0] }
        : { name: nameOf(id), portrait: people.get(presentId(id))?.portrait ?? "mouse" },
    isMe: (id) => presentId(id) === state.me,
    href: (place) => `#/${path(place)}`,
    go: (place, how) => navigate(path(place), how),
  };
}

export const running = (tournament: TournamentView | null): TournamentView | null =>
  tournament?.finished === false ? tournament : null;

const PODIUM_MS = 3 * 3_600_000;

/** A night that ended so lately that the room still wants to see its podium. */
export function nightJustOver({ night, recentGames }: OnlineClubState): TournamentView | null {
  const last = recentGames.find(({ tournament }) => tournament?.occasion === "night");
  return night?.finished && last && Date.now() - last.at < PODIUM_MS ? night : null;
}
