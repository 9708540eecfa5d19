import type { Person } from "../../types.ts";

export const localGame = {
  replaceTitle: "Leave your unfinished game?",
  replaceText: "It will count as given up, and stay in My games.",
  replace: "Start a new game",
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
