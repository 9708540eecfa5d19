// Joining a club, the name that a member has there, and leaving it.
import type { ClubEvent } from "../../club/entries.ts";
import { involves, isCurrent, type Member, organiserQueue } from "../../club/members.ts";
import { idsMergedInto } from "../../club/merged.ts";
import { CLUB_WORDS } from "../../club/names.ts";
import { type ClubState, memberOf } from "../../club/state.ts";
import { refusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { TakenNames } from "../../table/names.ts";
import type { Profile } from "../../table/profile.ts";
import { isOffensive } from "./offensive.ts";

/**
 * The name, with a number after it if it looks like the name of one of `others`. By default these include former
 * members, because the standings still show them.
 */
export function nameIn(state: ClubState, id: string, name: string, others = state.members): string {
  if (state.open && isOffensive(name)) throw refusal("offensive-name");
  if (memberOf(state, id)?.name === name) return name;
  const own = idsMergedInto(state.merges, id);
  const taken = others.filter((member) => !own.includes(member.id)).map((member) => member.name);
  return new TakenNames(taken, CLUB_WORDS).take(name);
}

/** Null for someone who is already a member. They may use an old code of the club's. */
export function joinEvent(
  state: ClubState,
  player: Profile,
  code: string,
  here: ReadonlySet<string>,
): (ClubEvent & { kind: "join" }) | null {
  const known = state.members.find(({ id }) => id === player.id);
  if (known && isCurrent(known)) return null;
  if (code !== state.code || known?.status === "erased") throw refusal("no-such-club");
  if (known?.status === "removed") throw refusal("removed");
  const profile = { ...player, name: nameIn(state, player.id, known?.renamed ? known.name : player.name) };
  if (known || state.members.length < LIMITS.members) return { kind: "join", profile };
  return { kind: "join", profile, displaces: memberToDisplace(state, here).id };
}

/** The former member who has been idle longest. If the open club has none, any member who is not connected can go. */
function memberToDisplace({ members, open, merges }: ClubState, here: ReadonlySet<string>): Member {
  // A merge needs the ratings of both its players.
  const former = members.filter((member) => !isCurrent(member) && !merges.some((merge) => involves(merge, member.id)));
  const candidates = former.length === 0 && open ? members.filter(({ id }) => !here.has(id)) : former;
  if (candidates.length === 0) throw refusal("club-full");
  return candidates.reduce((idlest, member) => (member.activeAt < idlest.activeAt ? member : idlest));
}

/** Carries a player's new name or portrait into a club. A name that an organiser gave stays. */
export function profileEvent(state: ClubState, player: Profile): ClubEvent | null {
  const member = memberOf(state, player.id);
  if (!member) return null;
  const name = member.renamed ? member.name : nameIn(state, player.id, player.name);
  if (name === member.name && player.portrait === member.portrait) return null;
  return { kind: "rename", profile: { ...player, name }, byOrganiser: false };
}

/** If the last organiser goes, the event names who takes over, so that a change of that rule cannot rewrite old logs. */
export function departEvent(
  { members, open }: ClubState,
  id: string,
  status: Exclude<Member["status"], "member">,
): ClubEvent & { kind: "depart" } {
  const staying = members.filter((member) => member.id !== id && isCurrent(member));
  const [successor] = open || staying.some(({ organiser }) => organiser) ? [] : organiserQueue(staying);
  return { kind: "depart", id, status, ...(successor && { successor: successor.id }) };
}
