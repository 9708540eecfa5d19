import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { forcedMove } from "../../rules/facts.ts";
import type { Move } from "../../rules/moves.ts";
import type { TableState } from "../../table/table.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { text } from "../platform/language.ts";
import { hasSeenDeckEnd, playForced, wasOfferedForced } from "../platform/settings.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton } from "../ui/button.tsx";

/** A line of advice at the table, and the move that it points to. */
export interface Tip {
  text: string;
  move?: Move | null;
  action?: ComponentChildren;
}

/** The tip to show: the one given, or else one of those that the table shows each player once. */
export function useTableTip({ view, result, pending }: TableState, given?: Tip | null, manual = false): Tip | null {
  const t = text({ tableScreen }).tableScreen;
  const understood = (): void => hasSeenDeckEnd.set(true);
  const explainDeckEnd = view.deckCount === 0 && !hasSeenDeckEnd.value;
  useEffect(() => void (explainDeckEnd && result && understood()), [result]);

  const answered = (): void => wasOfferedForced.set(true);
  const undecided = !playForced.value && !wasOfferedForced.value;
  const mayOffer = undecided && !manual && !given && !explainDeckEnd && !result && !pending;
  const offerForced = mayOffer && forcedMove(view) !== null;
  // Playing on is an answer too.
  useEffect(() => (offerForced ? answered : undefined), [offerForced, view.history.length]);

  let tip = given ?? null;
  if (!tip && explainDeckEnd && !result) {
    tip = { text: t.deckEnd, action: <IconButton icon="close" label={t.gotIt} onClick={understood} /> };
  } else if (offerForced) {
    const action = (
      <>
        <Button onClick={() => playForced.set(true)}>{t.yes}</Button>
        <IconButton icon="close" label={t.no} onClick={answered} />
      </>
    );
    tip = { text: t.offerForced, action };
  }
  useEffect(() => void (tip && announce(tip.text)), [tip?.text]);
  return tip;
}
