import type { Profile } from "../table/profile.ts";
import { FIRST_SKILL, type Skill } from "./rating.ts";

/** A member's role, and which games they take part in. */
export interface MemberFlags {
  organiser: boolean;
  /** They are not seated at nights. It is cleared when a night ends. */
  sittingOut: boolean;
  /** They left a game of this night, and sit out until they say whether they will play on. */
  leftGame: boolean;
  /** They are seated in a league's rounds. It is cleared when they are absent at the end of a league game. */
  inLeague: boolean;
}

/** Former members are kept too, so that standings can name them, and so that joining again does not reset a rating. */
export interface Member extends Profile, MemberFlags {
  status: "member" | "left" | "removed" | "erased";
  /** An organiser gave them this name, so it no longer follows their own. */
  renamed: boolean;
  skill: Skill;
  /** How many rated games they have played. */
  games: number;
  /** When they joined or last finished a game. */
  activeAt: number;
  /** When they last joined. */
  joinedAt: number;
  /** An organiser has removed them at some time. */
  wasRemoved: boolean;
}

/** Two players who are one person. The present one has the former one's results. */
export interface Merge {
  formerId: string;
  presentId: string;
}

/** A merge with what the former player lost by it, which undoing it gives back. */
export interface StoredMerge extends Merge {
  wasMember: boolean;
  wasOrganiser: boolean;
}

export interface MergeRequest extends Merge {
  /**
   * "suggested": the present player joined under the former's name, and has yet to say whether they are that person.
   * "requested": they say so. "confirmed": an organiser agrees, and the merge waits for a game to end.
   */
  status: "suggested" | "requested" | "confirmed";
}

/** The requests that wait for an answer or a game. Nobody is asked whether they are a member who is here. */
export const openRequests = (requests: readonly MergeRequest[], here: ReadonlySet<string>): MergeRequest[] =>
  requests.filter(({ status, formerId }) => status !== "suggested" || !here.has(formerId));

export const isSameMerge = (one: Merge, other: Merge): boolean =>
  one.formerId === other.formerId && one.presentId === other.presentId;

export const involves = ({ formerId, presentId }: Merge, id: string): boolean => formerId === id || presentId === id;

export const isCurrent = (member: Member): boolean => member.status === "member";

export const newMember = (profile: Profile, at: number): Member => ({
  ...profile,
  status: "member",
  organiser: false,
  sittingOut: false,
  leftGame: false,
  inLeague: true,
  renamed: false,
  skill: FIRST_SKILL,
  games: 0,
  activeAt: at,
  joinedAt: at,
  wasRemoved: false,
});

export const updateMember = (members: readonly Member[], id: string, change: Partial<Member>): Member[] =>
  members.map((member) => (member.id === id ? { ...member, ...change } : member));

/**
 * The members who may become organiser without being chosen, longest in the club first. Someone who was once removed
 * is among them only if there is nobody else.
 */
export function organiserQueue(members: readonly Member[]): Member[] {
  const others = members.filter((member) => isCurrent(member) && !member.organiser);
  const neverRemoved = others.filter(({ wasRemoved }) => !wasRemoved);
  return (neverRemoved.length > 0 ? neverRemoved : others).sort((one, other) => one.joinedAt - other.joinedAt);
}

/**
 * Makes the first member an organiser if there is none: the founder, or whoever joins an empty club. Older logs also
 * rely on it, because their departures name no successor.
 */
export function withAnOrganiser(members: readonly Member[]): readonly Member[] {
  const current = members.filter(isCurrent);
  const lacking = current.length > 0 && !current.some(({ organiser }) => organiser);
  return lacking ? updateMember(members, current[0].id, { organiser: true }) : members;
}
