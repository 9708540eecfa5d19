import type { Person } from "../../types.ts";

export const localGame = {
  replaceTitle: "Leave your unfinished game?",
  replaceText: "It will count as given up, and stay in My games.",
  replace: "Start a new game",
  stakes: {
    ladder: "This is a ladder game. It will count as a loss, and your rating will go down.",
    daily:
      "Only your first attempt at the daily deal counts. This one will be given up, with no score and no day for your streak.",
  },
  notMoved: {
    title: "Leave this game for now?",
    message:
      "You have not chosen a move yet, so leaving costs nothing. You will get the same cards when you come back.",
    action: "Leave for now",
  },
  endSeriesTitle: "End your series?",
  endSeriesText: (score: string): string => `A new game will clear its score (${score}). The games stay in My games.`,
  unavailable: "Not available here",
  hint: "Hint",
  playOn: "Let play go on",
  takeBack: "Take back",
  tookBack: "Move taken back.",
  assisted: "Assisted",
  saveRecord: "Download the record",
  giveUp: "Give up",
  giveUpTitle: (who: Person): string => (who.you ? "Give up this game?" : `Does ${who.name} give up?`),
  giveUpText: "It counts as a loss.",
  passTo: (name: string): string => `Pass the device to ${name}`,
  slideToShow: (name: string): string => `Slide to show ${name}'s hand`,
  stepsToShow: (steps: number): string => `Move the slider right ${steps === 1 ? "once more" : `${steps} times`}`,
  hideHand: "Hide hand",
};
