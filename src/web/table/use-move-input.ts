import { useEffect, useState } from "preact/hooks";
import { type Rank, rankOf } from "../../rules/cards.ts";
import type { RankGroup } from "../../rules/explain.ts";
import { forcedMove } from "../../rules/facts.ts";
import { type Move, makeMove } from "../../rules/moves.ts";
import { awaitsViewer } from "../../table/standing.ts";
import type { TableState } from "../../table/table.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { playForced, timeScale } from "../platform/settings.ts";
import { announce } from "../ui/announcer.tsx";
import { openDialogs } from "../ui/dialog.tsx";
import { faceOf, showRefusal, showReturn } from "./animations.tsx";
import { refusalFor } from "./describe.ts";
import type { TableElements } from "./elements.ts";
import { type Placement, placementOf } from "./motion.tsx";
import { playSound } from "./sounds.ts";

export interface MoveSource {
  play(move: Move): Promise<void>;
  /** Forced moves wait for the player, whatever the setting. */
  manual?: boolean;
  /** Says why `play` failed. */
  explainFailure?(error: unknown): string;
}

interface MoveInput {
  /** The seven that is waiting for a target. */
  aiming: RankGroup | undefined;
  /** Why the last card tapped was not laid. */
  refusal: string | null;
  pick(rank: Rank): void;
  fire(target: number): void;
  stopAiming(): void;
}

const FORCED_MOVE_MS = 900;
const REFUSAL_MS = 5000;

/** From a tap or a key to a move: asks for a target, says why a card is refused, and plays forced moves. */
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
  const aiming = groups.find(({ rank }) => aim?.moment === moment && aim.rank === rank);

  function refuse(text: string, lasting = false): void {
    setRefusal({ moment: lasting ? null : moment, text });
    announce(text);
    playSound("refused");
  }

  function lay({ rank, card }: RankGroup, target?: number): void {
    setAim(null);
    setRefusal(null);
    onLay(placementOf(faceOf(elements, rank)));
    source.play(makeMove(view.seat as number, card, target)).catch((error: unknown) => {
      refuse(source.explainFailure?.(error) ?? text().tableScreen.refused, true);
      showReturn(elements, rank);
    });
  }

  function pick(rank: Rank): void {
    if (pending || result || view.seat === null) return;
    const group = groups.find((each) => each.rank === rank);
    if (!group?.explanation.legal) {
      refuse(refusalFor(view, rank, who));
      showRefusal(elements, rank);
    } else if (!group.explanation.needsTarget) lay(group);
    else if (group.explanation.targets.length === 1) lay(group, group.explanation.targets[0]);
    else setAim({ moment, rank });
  }

  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [refusal]);

  const idle = awaitsViewer(state) && !refusal && openDialogs.value === 0;
  const forced = playForced.value && !source.manual && idle ? forcedMove(view) : null;
  useEffect(() => {
    const timer = forced ? setTimeout(() => pick(rankOf(forced.card)), FORCED_MOVE_MS * timeScale()) : undefined;
    return () => clearTimeout(timer);
  }, [forced?.card, moment]);

  return {
    aiming,
    refusal: refusal && (refusal.moment ?? moment) === moment ? refusal.text : null,
    pick,
    fire: (target) => aiming && lay(aiming, target),
    stopAiming: () => setAim(null),
  };
}
