import type { View } from "../../rules/view.ts";
import type { Tip } from "../table/table-screen.tsx";
import { moreWords, tellChoice } from "../ui/more.ts";
import type { Who } from "../ui/player-names.ts";
import { tableWorker } from "../worker/bot-worker.ts";

export async function hintTip(view: View, who: Who): Promise<Tip | null> {
  const hint = await tableWorker.ask("hint", view);
  if (!hint) return null;
  const { coach } = moreWords();
  const names = view.seats.map((_, seat) => who(seat).name);
  return { text: coach.hint(tellChoice(hint.move, who), coach.reason(hint.reason, names)), move: hint.move };
}
