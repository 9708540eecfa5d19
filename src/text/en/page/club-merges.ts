/** Recognising a member who has come back as a new player. */
export const clubMerges = {
  question: (name: string): string => `Are you ${name}?`,
  questionText: (name: string): string =>
    `${name} is already in this club. If that is you, an organiser can give you back your results and rating. You can play now either way.`,
  yes: "Yes, that's me",
  no: "No, that's someone else",
  requested: (name: string): string => `When an organiser confirms that you are ${name}, you get your results back.`,
  confirmed: (name: string): string =>
    `An organiser has confirmed that you are ${name}. You get your results back as soon as no game of yours is running.`,

  title: "Returning players",
  explanation: "If you confirm, they get their old results and rating back. You can undo it under Organise.",
  says: (present: string, former: string): string => `${present} says they are ${former}.`,
  formerIsHere: (name: string): string => `Careful: ${name} is here right now.`,
  contested: "Careful: someone else says so too.",
  waiting: (present: string, former: string): string => `${present} becomes ${former} when their game has ended.`,
  confirm: "Confirm",
  confirmAll: (count: number): string => `Confirm all ${count}`,
  decline: "Decline",
  toRequests: (count: number): string => `Returning players: ${count}`,

  samePerson: "Played here before as",
  nobody: "Choose a name",
  merge: "Merge the two",
  mergeText: (present: string, former: string): string =>
    `${present} gets the results and rating of ${former}, who stops being a member. You can undo it under Organise.`,
  merged: "Merged players",
  hasResultsOf: (present: string, former: string): string =>
    present === former ? `${present} came back as a new player.` : `${present} played here before as ${former}.`,
  undo: "Undo the merge",
  undoText: "They become two players again, each with the results of their own games.",
};
