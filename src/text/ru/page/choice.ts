import type { choice as english } from "../../en/page/choice.ts";

export const choice: typeof english = {
  laying: (card) => `положить ${card}`,
  firing: (target) => `взорвать, цель — ${target.you ? "вы" : target.name}`,
  waiting: "подождать",
};
