import { type Signal, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Rank, rankOf } from "../../rules/cards.ts";
import type { RankGroup } from "../../rules/explain.ts";
import { forcedMove } from "../../rules/facts.ts";
import { type Move, makeMove } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import { awaitsViewer, type TableState } from "../../table/table.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { playForced, timeScale } from "../platform/settings.ts";
import { announce } from "../ui/announcer.tsx";
import { openDialogs } from "../ui/dialog.tsx";
import { admitKey } from "../ui/stray-press.ts";
import { rankOfKey, useKeys } from "../ui/use-keys.ts";
import { showRefusal, showReturn, takeOff } from "./animations.tsx";
import { describeTable, refusalFor } from "./describe.ts";
import type { DragHandlers } from "./drag.ts";
import type { TableElements } from "./elements.ts";
import type { Placement } from "./motion.tsx";
import { playSound } from "./sounds.ts";

export interface MoveSource {
  play(move: Move): Promise<void>;
  /** Forced moves wait for the player, whatever the setting. */
  manual?: boolean;
  /** How many milliseconds to wait before a forced move, where rivals could learn from a steady pause. */
  forcedPause?(): number;
  /** Says why `play` failed. */
  explainFailure?(error: unknown): string;
}

export interface MoveInput {
  /** The seven that is waiting for a target. */
  aiming: RankGroup | undefined;
  /** Why the last card tapped was not laid. */
  refusal: string | null;
  pick(rank: Rank): void;
  drag(rank: Rank): DragHandlers;
  fire(target: number): void;
  stopAiming(): void;
}

/** Whether a seven is being aimed. A local table holds its bots meanwhile. */
export const isAiming: Signal<boolean> = signal(false);

const FORCED_MOVE_MS = 600;
const REFUSAL_MS = 5000;

/** From a tap, a drag or a key to a move: asks for a target, says why a card is refused, and plays forced moves. */
export function useMoveInput(
  elements: TableElements,
  state: TableState,
  groups: RankGroup[],
  who: Who,
  source: MoveSource,
  onLay: (from: Placement) => void,
): MoveInput {
  const { view, round, pending, result } = state;
  // A choice or a refusal belongs to the position it was made in, and lapses with it.
  const moment = `${round}/${view.history.length}/${view.seat}`;
  const [aim, setAim] = useState<{ moment: string; rank: Rank } | null>(null);
  const [refusal, setRefusal] = useState<{ moment: string | null; text: string } | null>(null);
  const forcedTimer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const aiming = groups.find(({ rank }) => aim?.moment === moment && aim.rank === rank);

  function refuse(text: string, lasting = false): void {
    setRefusal({ moment: lasting ? null : moment, text });
    announce(text);
    playSound("refused");
  }

  function lay({ rank, card }: RankGroup, target?: number): void {
    clearTimeout(forcedTimer.current);
    setAim(null);
    setRefusal(null);
    onLay(takeOff(elements, rank));
    source.play(makeMove(view.seat as number, card, target)).catch((error: unknown) => {
      refuse(source.explainFailure?.(error) ?? text({ tableScreen }).tableScreen.refused, true);
      showReturn(elements, rank);
    });
  }

  const groupOf = (rank: Rank): RankGroup | undefined => groups.find((each) => each.rank === rank);

  function choose(rank: Rank): void {
    if (pending || result || view.seat === null) return;
    const group = groupOf(rank);
    if (!group?.explanation.legal) {
      refuse(refusalFor(view, rank, who));
      showRefusal(elements, rank);
    } else if (!group.explanation.needsTarget) lay(group);
    else if (group.explanation.targets.length === 1) lay(group, group.explanation.targets[0]);
    else setAim({ moment, rank });
  }

  /** The focus leaves the targets for the seven, so that it is still in the hand when they have gone. */
  function stopAiming(): void {
    if (aiming) (elements.get(`rank ${aiming.rank}`) as HTMLElement).focus({ preventScroll: true });
    setAim(null);
  }

  function fire(target: number): void {
    stopAiming();
    if (aiming) lay(aiming, target);
  }

  const drag = (rank: Rank): DragHandlers => ({
    onStart() {
      const explanation = groupOf(rank)?.explanation;
      setAim(explanation?.legal && explanation.needsTarget ? { moment, rank } : null);
    },
    onDrop: (target) => (target === null ? choose(rank) : fire(target)),
    onCancel: stopAiming,
  });

  useLayoutEffect(() => {
    isAiming.value = Boolean(aiming);
    return () => {
      isAiming.value = false;
    };
  }, [Boolean(aiming)]);

  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [refusal]);

  const idle = awaitsViewer(state) && !refusal && !aiming && openDialogs.value === 0;
  const forced = playForced.value && !source.manual && idle ? forcedMove(view) : null;
  useEffect(() => {
    if (!forced) return;
    const pause = source.forcedPause?.() ?? FORCED_MOVE_MS * timeScale();
    forcedTimer.current = setTimeout(() => choose(rankOf(forced.card)), pause);
    return () => clearTimeout(forcedTimer.current);
  }, [forced?.card, moment]);

  return {
    aiming,
    refusal: refusal && (refusal.moment ?? moment) === moment ? refusal.text : null,
    // While a seven is aimed, a tap on any card puts it back.
    pick: (rank) => (aiming ? stopAiming() : choose(rank)),
    drag,
    fire,
    stopAiming,
  };
}

/** A rank's key lays its card, and S has a screen reader say the state of the table. */
export function useTableKeys(elements: TableElements, input: MoveInput, view: View, who: Who): void {
  useKeys((key, latin, event) => {
    const rank = rankOfKey(key) ?? rankOfKey(latin);
    const card = rank && (elements.get(`rank ${rank}`) as HTMLElement | null);
    if (rank && !input.aiming && admitKey(event, card ?? null)) {
      card?.focus({ preventScroll: true });
      input.pick(rank);
    } else if (latin === "s") announce(describeTable(view, who));
    return rank !== undefined || latin === "s";
  });
}
