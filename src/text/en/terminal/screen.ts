// The table, drawn or told in lines.
import type { Effect } from "../../../rules/core.ts";
import type { Person } from "../../types.ts";
import { countCards, does, duration } from "../grammar.ts";

export const screen = {
  logo: "DETONATOR",
  keys: "help · rules · quit",
  deck: (count: number): string => `Deck ${count}`,
  pile: (count: number): string => `Pile ${count}`,
  fuseLive: "SEVENS ARE LIVE",
  fuseBurning: (left: number): string => `sevens live in ${left}`,
  /** Under a card, in up to five columns. */
  effects: { beat: "beat", lead: "lead", penalty: " pay", detonate: "BOOM" } as Record<Effect, string>,
  columns: ["hand", "stock", "won"],
  /** Beside a seat, in up to twelve columns. */
  tags: {
    bot: "bot",
    gaveUp: "gave up",
    winner: "winner",
    you: "you",
    left: "left",
    standIn: "bot plays",
    botFailed: "medium plays",
    away: "away",
  },
  nearlyOut: (count: number): string => (count === 1 ? "last card!" : `${count} cards left`),
  /** `more` is how many are not listed. */
  removed: (cards: string, more: number): string => `Out of the game: ${more > 0 ? `${more} cards and ` : ""}${cards}`,
  handsHidden: "Hands are hidden.",
  watching: "You are watching.",
  turnPage: (awaited: boolean): string =>
    `Press Enter for more, or type cancel to go back${awaited ? " to your turn" : ""}.`,
  leavePage: (awaited: boolean): string =>
    `Press Enter to go back${awaited ? " to the table, which is waiting for you" : ""}.`,
  waitingFor: (name: string): string => `Waiting for ${name}.`,
  mayJumpIn: "You may jump in with your 7.",
  secondsLeft: (seconds: number): string => `(${duration(seconds)} left)`,

  deal: (dealer: Person, starter: string): string => `${does(dealer, "deal")}. ${starter} starts the pile.`,
  middle: (deck: number, pile: number, top: string | null): string =>
    `Deck: ${deck}. Pile: ${top ? `${countCards(pile)}, ${top} on top` : "empty"}.`,
  sevensLive: "Sevens are live.",
  hand: (cards: string): string => `Your hand: ${cards}`,
  score: (scores: string): string => `Games won: ${scores}.`,
  back: "back",
  lineTooLong: "A line of input is longer than the limit of 1 MB.",
};
