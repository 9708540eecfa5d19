// Deciding that two players are one person, and undoing it. What a merge does to results is in `club/merged.ts`.
import type { ClubEvent } from "../../club/entries.ts";
import { isCurrent, isSameMerge, type Member, type Merge, type MergeRequest } from "../../club/members.ts";
import { idsMergedInto, presentIds } from "../../club/merged.ts";
import { nameKey, unnumberedKey } from "../../club/names.ts";
import { type ClubState, memberOf } from "../../club/state.ts";
import { memoized } from "../../club/view.ts";
import { refusal } from "../../protocol/errors.ts";
import { distinctName } from "../../table/names.ts";
import type { Profile } from "../../table/profile.ts";
import type { ClubStore } from "../store/index.ts";

/** A newcomer is asked about this many people at most. */
const MOST_NAMESAKES = 3;

/** Every join compares its name with every member's. */
const keysOf = memoized(({ name }: Member) => ({ whole: nameKey(name), unnumbered: unnumberedKey(name) }));

const anyMember = ({ members }: ClubState, id: string): Member | undefined => members.find((each) => each.id === id);

const isDone = ({ merges }: ClubState, { formerId, presentId }: Merge): boolean =>
  formerId !== presentId && presentIds(merges)(formerId) === presentId;

/** Why a player's results cannot go to another, however long they wait. The other need not have joined yet. */
async function refusalOfPair(state: ClubState, { formerId, presentId }: Merge, store: ClubStore) {
  const { id, open, merges } = state;
  const former = anyMember(state, formerId);
  if (!former || merges.some((merge) => merge.formerId === formerId)) return "no-such-member";
  // A new link turns "removed" into "left".
  const isRemovedOrErased = former.status === "erased" || (!isCurrent(former) && former.wasRemoved);
  if (open || formerId === presentId || isRemovedOrErased) return "cannot-merge";
  if ((await store.isBannedOrErased(formerId)) || (await store.isBannedOrErased(presentId))) return "cannot-merge";
  const [formerIds, otherIds] = [formerId, presentId].map((each) => idsMergedInto(merges, each));
  // No merge waits for an abandoned game, so those in it have met already.
  const shareGame = (await store.runningGames(id)).some(
    ({ abandoned, players }) =>
      abandoned && [formerIds, otherIds].every((ids) => ids.some((each) => players.includes(each))),
  );
  return shareGame || (await store.haveMet(id, formerIds, otherIds)) ? "have-met" : null;
}

/** Why an organiser cannot merge two players, a running game aside. */
async function refusalOfMerge(state: ClubState, merge: Merge, store: ClubStore) {
  if (!memberOf(state, merge.presentId)) return "no-such-member";
  // No role passes, so the club would be left with no organiser.
  const hasOther = state.members.some((each) => each.id !== merge.formerId && isCurrent(each) && each.organiser);
  return (await refusalOfPair(state, merge, store)) ?? (hasOther ? null : "last-organiser");
}

/** The players in the games that the club has yet to count. An abandoned game at a member's table is not waited for. */
async function playersInGames({ id, night, league }: ClubState, store: ClubStore): Promise<Set<string | null>> {
  const arranged = [night, league].flatMap((each) => each?.tables ?? []);
  // In this order, a game that ends between the two reads is found by both, and not by neither.
  const running = await store.runningGames(id);
  const ended = await store.results(id);
  return new Set([
    ...arranged.flatMap(({ finished, players }) => (finished ? [] : players)),
    ...running.flatMap(({ abandoned, players }) => (abandoned ? [] : players)),
    ...ended.flatMap(({ seats }) => seats.map((seat) => seat.id)),
  ]);
}

const isWaiting = ({ formerId, presentId }: Merge, playing: Set<string | null>): boolean =>
  playing.has(formerId) || playing.has(presentId);

/** "Alex 2" becomes "Alex" again. Someone who came back under another name keeps that one. */
function madeMergeEvent(state: ClubState, { formerId, presentId }: Merge): ClubEvent {
  const former = anyMember(state, formerId) as Member;
  const present = memberOf(state, presentId) as Member;
  const { id, name, portrait } = present;
  const [old, now] = [former, present].map(keysOf);
  const isNumbered = now.whole !== now.unnumbered;
  const isAlike = now.whole === old.whole || (isNumbered && [old.whole, old.unnumbered].includes(now.unnumbered));
  // An organiser may have given the name of someone who had left to a third member.
  const isTaken = state.members.some((each) => each !== former && isCurrent(each) && each.name === former.name);
  return { kind: "merge", formerId, profile: { id, name: isAlike && !isTaken ? former.name : name, portrait } };
}

/** Those whom a player who joins may be: their name is the player's, with or without a number. The likeliest is first. */
export async function namesakesOf(state: ClubState, player: Profile, store: ClubStore): Promise<string[]> {
  if (state.open) return [];
  const key = nameKey(player.name);
  const presentId = presentIds(state.merges);
  const others = state.members.filter(({ id }) => id !== player.id && presentId(id) === id);
  const exact = others.filter((other) => keysOf(other).whole === key);
  const numbered = others.filter((other) => keysOf(other).whole !== key && keysOf(other).unnumbered === key);
  const namesakes: string[] = [];
  for (const { id } of [...exact, ...numbered.reverse()].slice(0, MOST_NAMESAKES)) {
    if (!(await refusalOfPair(state, { formerId: id, presentId: player.id }, store))) namesakes.push(id);
  }
  return namesakes;
}

/** A member can ask only for a merge that was suggested to them. */
export function requestEvent(state: ClubState, merge: Merge): ClubEvent | null {
  const request = state.mergeRequests.find((each) => isSameMerge(each, merge));
  if (!request && !isDone(state, merge)) throw refusal("cannot-merge");
  return request?.status === "suggested"
    ? { kind: "merge-requests", requests: [{ ...merge, status: "requested" }] }
    : null;
}

export const declineEvent = (state: ClubState, { formerId, presentId }: Merge): ClubEvent | null =>
  state.mergeRequests.some((each) => isSameMerge(each, { formerId, presentId }))
    ? { kind: "decline-merge", formerId, presentId }
    : null;

/** If one of the merges is refused, none is confirmed. */
export async function confirmEvent(state: ClubState, merges: Merge[], store: ClubStore): Promise<ClubEvent | null> {
  const confirmed = state.mergeRequests.filter(({ status }) => status === "confirmed");
  const requests: MergeRequest[] = [];
  for (const merge of merges) {
    if (isDone(state, merge) || confirmed.some((each) => isSameMerge(each, merge))) continue;
    const code = await refusalOfMerge(state, merge, store);
    if (code) throw refusal(code);
    requests.push({ ...merge, status: "confirmed" });
  }
  return requests.length > 0 ? { kind: "merge-requests", requests } : null;
}

export async function mergeEvent(state: ClubState, merge: Merge, store: ClubStore): Promise<ClubEvent | null> {
  if (isDone(state, merge)) return null;
  const code = await refusalOfMerge(state, merge, store);
  if (code) throw refusal(code);
  if (isWaiting(merge, await playersInGames(state, store))) throw refusal("in-a-game");
  return madeMergeEvent(state, merge);
}

/** Makes a confirmed merge that no game holds up any more, or drops it if it has become impossible meanwhile. */
export async function confirmedMergeEvent(state: ClubState, store: ClubStore): Promise<ClubEvent | null> {
  const confirmed = state.mergeRequests.filter(({ status }) => status === "confirmed");
  if (confirmed.length === 0) return null;
  const playing = await playersInGames(state, store);
  const merge = confirmed.find((each) => !isWaiting(each, playing));
  if (!merge) return null;
  return (await refusalOfMerge(state, merge, store)) ? declineEvent(state, merge) : madeMergeEvent(state, merge);
}

/** Gives the former player their results and their name back, and does not make them a member. */
export function separationEvent(state: ClubState, formerId: string): (ClubEvent & { kind: "undo-merge" }) | null {
  const presentId = presentIds(state.merges)(formerId);
  if (presentId === formerId) return null;
  const [former, present] = [formerId, presentId].map((id) => anyMember(state, id) as Member);
  const event = { kind: "undo-merge" as const, formerId, restores: false };
  const hasName = (member: Member): boolean => keysOf(member).whole === keysOf(former).whole;
  // After a chain of merges, an earlier player may have the name back already.
  const isTaken = state.members.some((each) => isCurrent(each) && hasName(each));
  const numbered = hasName(present) ? present : isTaken ? former : null;
  if (!numbered || numbered.status === "erased") return event;
  const { id, name, portrait } = numbered;
  const taken = state.members.filter((each) => each !== numbered).map((each) => each.name);
  return { ...event, profile: { id, name: distinctName(name, taken), portrait } };
}

/** The former player is a member again if they were one, unless they have been removed, banned or erased since. */
export async function undoEvent(state: ClubState, formerId: string, store: ClubStore): Promise<ClubEvent | null> {
  const event = separationEvent(state, formerId);
  const wasMember = state.merges.some((merge) => merge.formerId === formerId && merge.wasMember);
  const restores = wasMember && !(await store.isBannedOrErased(formerId));
  return event && { ...event, restores };
}
