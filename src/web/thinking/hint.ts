import type { View } from "../../rules/view.ts";
import type { Who } from "../table/people.ts";
import type { Advice } from "../table/table-screen.tsx";
import { moreWords, tellChoice } from "../words/more.ts";
import { tableThinker } from "./thinker.ts";

export async function adviceFor(view: View, who: Who): Promise<Advice | null> {
  const hint = await tableThinker.ask("hint", view);
  if (!hint) return null;
  const { coach } = moreWords();
  const names = view.seats.map((_, seat) => who(seat).name);
  return { text: coach.hint(tellChoice(hint.move, who), coach.reason(hint.reason, names)), move: hint.move };
}
