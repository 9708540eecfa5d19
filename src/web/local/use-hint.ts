import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../rules/game.ts";
import type { LocalTable } from "../../table/local.ts";
import { orNewBuild, takeErrands } from "../state/new-build.ts";
import { setTrouble } from "../state/trouble.ts";
import type { Who } from "../table/people.ts";
import type { Advice } from "../table/table-screen.tsx";

interface Hint {
  available: boolean;
  /** It has been asked for in this position, and may still be on its way. */
  open: boolean;
  advice: Advice | null;
  ask(): Promise<void>;
  dismiss(): void;
}

/** The expert's advice on the position. Only advice that is shown marks the game as assisted. */
export function useHint(table: LocalTable, who: Who): Hint {
  const [hint, setHint] = useState<{ game: Game; advice: Advice | null } | null>(null);
  const wanted = useRef<Game | null>(null);
  const { game } = table.match;
  const { solo, result, view } = table.state;
  const available = solo && !result && view.legalMoves.length > 0;
  const open = hint?.game === game;

  function dismiss(): void {
    wanted.current = null;
    setHint(null);
  }

  async function ask(): Promise<void> {
    if (!available || open) return;
    wanted.current = game;
    setHint({ game, advice: null });
    const work = import("../thinking/hint.ts").then(({ adviceFor }) => adviceFor(view, who));
    const advice = await orNewBuild(work, { name: "hint" }).catch(() => null);
    if (wanted.current !== game) return;
    setTrouble("hint", !advice);
    if (!advice) return dismiss();
    table.markAssisted();
    setHint({ game, advice });
  }

  useLayoutEffect(() => dismiss, [game]);
  useEffect(() => void (takeErrands("hint").length > 0 && ask()), []);
  return { available, open, advice: open ? hint.advice : null, ask, dismiss };
}
