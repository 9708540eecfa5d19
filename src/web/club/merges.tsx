// A member who has come back as a new player: the question to them, the organiser's answer, and undoing it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView, MergeRequest } from "../../client/index.ts";
import { uncontestedRequests } from "../../club/view.ts";
import { clubMerges } from "../../text/en/page/club-merges.ts";
import { common } from "../../text/en/page/common.ts";
import { players } from "../../text/en/shared/setup.ts";
import { useRequest } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { Action, Problem, useAction } from "./action.tsx";
import type { Visit, VisitProps } from "./visit.ts";

/** It waits while `hidden`, as during a game. Closed without an answer, it is asked again at the next visit. */
export function MergeQuestion({ visit, hidden }: VisitProps & { hidden: boolean }): JSX.Element | null {
  const t = text({ clubMerges }).clubMerges;
  const { club, state, person } = visit;
  const [closed, setClosed] = useState(false);
  const { request, busy, problem } = useRequest();
  const suggested = state.mergeRequests.find(
    ({ presentId, status }) => presentId === state.me && status === "suggested",
  );
  if (!suggested || hidden || closed) return null;
  const { formerId } = suggested;
  const { name } = person(formerId);
  return (
    <Dialog key={formerId} title={t.question(name)} onClose={() => setClosed(true)}>
      <p>{t.questionText(name)}</p>
      <Problem text={problem} />
      <Button primary onClick={() => busy || request(() => club.requestMerge(formerId))}>
        {t.yes}
      </Button>
      <Button onClick={() => busy || request(() => club.declineMerge(formerId, state.me))}>{t.no}</Button>
    </Dialog>
  );
}

/** The requests that wait for the reader's answer. */
export const requestsToDecide = ({ state, self }: Visit): MergeRequest[] =>
  self?.organiser ? state.mergeRequests.filter(({ status }) => status === "requested") : [];

/** An organiser sees every request, and another member their own. */
export function MergeRequests({ visit }: VisitProps): JSX.Element | null {
  const t = text({ clubMerges }).clubMerges;
  const { club, state, self, person } = visit;
  const requests = state.mergeRequests.filter(({ status }) => status !== "suggested");
  if (!self?.organiser) {
    const mine = requests.find(({ presentId }) => presentId === state.me);
    if (!mine) return null;
    return (
      <p class="club-note" role="status">
        {(mine.status === "confirmed" ? t.confirmed : t.requested)(person(mine.formerId).name)}
      </p>
    );
  }
  if (requests.length === 0) return null;
  const uncontested = uncontestedRequests(state);
  return (
    <section class="panel">
      <h2 class="band">{t.title}</h2>
      <small>{t.explanation}</small>
      {uncontested.length > 1 && (
        <Action primary label={t.confirmAll(uncontested.length)} run={() => club.confirmMerges(uncontested)} />
      )}
      <ul class="club-merges">
        {requests.map((request) => (
          <RequestRow
            key={request.formerId + request.presentId}
            visit={visit}
            request={request}
            doubtful={!uncontested.includes(request)}
          />
        ))}
      </ul>
    </section>
  );
}

function RequestRow({
  visit,
  request,
  doubtful,
}: VisitProps & { request: MergeRequest; doubtful: boolean }): JSX.Element {
  const { clubMerges: t, common: words } = text({ clubMerges, common });
  const { club, state, person } = visit;
  const { formerId, presentId, status } = request;
  const [present, former] = [presentId, formerId].map((id) => person(id).name);
  const decline = (): Promise<void> => club.declineMerge(formerId, presentId);
  if (status === "confirmed") {
    return (
      <li>
        <p>{t.waiting(present, former)}</p>
        <Action label={words.cancel} run={decline} />
      </li>
    );
  }
  const isHere = state.members.some(({ id, here }) => id === formerId && here);
  return (
    <li>
      <p>
        {t.says(present, former)} {doubtful && <b>{isHere ? t.formerIsHere(former) : t.contested}</b>}
      </p>
      <Action label={t.confirm} run={() => club.confirmMerges([request])} />
      <Action label={t.decline} run={decline} />
    </li>
  );
}

/** For someone who came back under another name, or who answered the question wrongly. */
export function MergeByHand({ visit, member }: VisitProps & { member: MemberView }): JSX.Element | null {
  const t = text({ clubMerges }).clubMerges;
  const { club, state, person } = visit;
  const [chosen, setChosen] = useState("");
  const { act, dialogs } = useAction();
  const merged = new Set(state.merges.map(({ formerId }) => formerId));
  const absent = [
    ...state.members.filter(({ here }) => !here),
    ...state.former.filter(({ status }) => status === "left"),
  ]
    .filter(({ id }) => id !== member.id && !merged.has(id))
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ id }) => id);
  if (absent.length === 0) return null;
  const formerId = absent.includes(chosen) ? chosen : "";
  const merge = (): void =>
    act(() => club.confirmMerges([{ formerId, presentId: member.id }]), {
      title: t.merge,
      message: t.mergeText(member.name, person(formerId).name),
    });
  const waiting = state.mergeRequests.find(
    ({ presentId, status }) => presentId === member.id && status === "confirmed",
  );
  return (
    <>
      <Select<string>
        label={t.samePerson}
        options={["", ...absent]}
        value={formerId}
        text={(id) => (id ? person(id).name : t.nobody)}
        onChange={setChosen}
      />
      {waiting && <p role="status">{t.waiting(member.name, person(waiting.formerId).name)}</p>}
      {formerId && formerId !== waiting?.formerId && <Button onClick={merge}>{t.merge}</Button>}
      {dialogs}
    </>
  );
}

/** Latest first. */
export function MergedPlayers({ visit: { club, state, person } }: VisitProps): JSX.Element | null {
  const { clubMerges: t, players: words } = text({ clubMerges, players });
  if (state.merges.length === 0) return null;
  // `person` gives the name of whoever has the results now.
  const nameOf = (id: string): string =>
    state.former.find((each) => each.id === id && each.status !== "erased")?.name ?? words.former;
  return (
    <section class="panel">
      <h2 class="band">{t.merged}</h2>
      <ul class="club-merges">
        {state.merges.toReversed().map(({ formerId }) => (
          <li key={formerId}>
            <p>{t.hasResultsOf(person(formerId).name, nameOf(formerId))}</p>
            <Action label={t.undo} warning={t.undoText} run={() => club.undoMerge(formerId)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
