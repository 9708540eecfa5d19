import type { Outcome } from "../../../rules/ending.ts";

const OUTCOMES = { won: "won", lost: "lost", gaveUp: "gave up" };

export const deals = {
  challenge: "A challenge",
  challengeText(name: string, outcome: Outcome, assisted: boolean): string {
    const help = assisted ? ", and had help: a hint, a take-back or a replay of cards already seen" : "";
    const dare = outcome !== "won" ? "do better" : assisted ? "win without it" : "too";
    return `${name} ${OUTCOMES[outcome]} with these cards against these bots${help}. Can you ${dare}?`;
  },
  todaysDeal: "This is today's daily deal. Your first attempt counts for the daily.",
  pastDeal: (date: string): string => `This was the daily deal of ${date}. It no longer counts for your streak.`,
  futureDeal: (date: string): string =>
    `This is the daily deal of ${date}, and that day has not come for you yet. If you play it now, it will not count for your streak, and your attempt on that day will be marked "With help".`,
  botsChanged:
    "The bots have changed since this game was played. The cards are the same, but they may play them differently.",
  noChallenge: "This link is no challenge: that takes one person who played against bots.",
  seenBefore: "You have seen this deal before, so the game will be marked as assisted.",
  playDeal: "Play this deal",
};
