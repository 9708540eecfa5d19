import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fuseOf } from "../../rules/facts.ts";
import { settledMoves } from "../../rules/settled.ts";
import { endingOf, type TableState } from "../../table/table.ts";
import { narration } from "../../text/en/shared/narration.ts";
import type { Who } from "../../text/types.ts";
import { holdDrawing, whenDrawingIsFree } from "../platform/held-drawing.ts";
import { text } from "../platform/language.ts";
import { announce, clearAnnouncements } from "../ui/announcer.tsx";
import { expectNewMove } from "../ui/stray-press.ts";
import { showDeal, showLaying, showMove, showWin } from "./animations.tsx";
import { describeDeal, describeEnding, describeFuse, describeMove } from "./describe.ts";
import type { TableElements } from "./elements.ts";
import { motionAllowed, type Placement } from "./motion.tsx";
import { playSound } from "./sounds.ts";

/** Tells one game from another. A game against new rivals starts again from round 1, and is told by its first card. */
const gameKey = ({ round, view }: TableState): string => `${round}/${view.starter}`;

/** False for the first frame of a new game, which shows the table before any card has left the deck. */
export function useDealt(state: TableState): boolean {
  const game = gameKey(state);
  const animated = useMemo(() => state.view.history.length === 0 && !state.result && motionAllowed(), [game]);
  const [dealtGame, setDealtGame] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (!animated) return;
    holdDrawing();
    whenDrawingIsFree(() => setDealtGame(game));
  }, [game]);
  return !animated || dealtGame === game;
}

/**
 * Animates, sounds and announces the difference between one state and the next, which is null until it is dealt.
 * A table that `playsOut` a settled game by itself tells those moves as one.
 * The returned function notes where the viewer's own card is about to leave from.
 */
export function useTableEffects(
  elements: TableElements,
  state: TableState | null,
  who: Who,
  prompt: string,
  { playsOut } = { playsOut: true },
): (from: Placement) => void {
  const shown = useRef<TableState | null>(null);
  const ownCard = useRef<Placement | undefined>(undefined);

  useLayoutEffect(() => {
    if (!state) return;
    const before = shown.current && gameKey(shown.current) === gameKey(state) ? shown.current : null;
    shown.current = state;
    const { view, pending, result } = state;
    const fresh = before ? view.history.slice(before.view.history.length) : [];
    const last = fresh.at(-1);
    if (before && before.view.seat !== view.seat) clearAnnouncements();

    if (!before && view.history.length === 0 && !result) {
      showDeal(elements, view.seats.length);
      announce(describeDeal(view, who));
    }
    if (pending && !before?.pending) showLaying(elements, pending.seat, ownCard.current);
    // Of a settled game's moves only the reason is spoken, as there can be dozens. The log has them all.
    const settled = last && playsOut ? settledMoves(view) : 0;
    const chosen = fresh.slice(0, Math.max(0, fresh.length - settled));
    for (const move of chosen) announce(describeMove(move, who));
    if (last && chosen.length === 0 && !result) showLaying(elements, last.seat);
    else if (before && last) {
      const from = last.seat === before.view.seat && settled === 0 ? ownCard.current : undefined;
      const pile = fresh.length === 1 ? before.view.pile : [];
      showMove(elements, last, { pile, viewer: view.seat, laid: before.pending?.card === last.card, from });
      if (!result && fuseOf(view).state === "live" && fuseOf(before.view).state !== "live") {
        playSound("live");
        announce(describeFuse(view));
      }
    }

    const ending = endingOf(state);
    if (ending && before && !before.result) {
      // Onlookers, and people who share a device, cheer whoever wins.
      const won = ending.winner !== null && ending.winner === (view.seat ?? ending.winner);
      playSound(won ? "won" : "lost", 500);
      if (won) showWin();
      if (settled > 0) announce(text({ narration }).narration.settled(settled));
      announce(describeEnding(ending, who));
    } else if (!result && view.legalMoves.length > 0 && (last || before?.view.seat !== view.seat)) {
      if (last) playSound("turn", 250);
      if (last && last.seat !== view.seat) expectNewMove();
      announce(prompt);
    }
  }, [state]);

  return (from) => {
    ownCard.current = from;
  };
}
