const help = "Type a card such as 10 or q, or hint, solution, rules or quit.";

export const daily = {
  help,
  intro: (day: string): string => `The puzzles of ${day}. Every card is face up.\n${help}`,
  heading: (number: number, of: number, difficulty: number): string =>
    `Puzzle ${number} of ${of}, difficulty ${difficulty} of 5.`,
  rivals: ["Red", "Blue", "Green"],
  score: (solved: number, of: number, firstTries: number): string =>
    `Solved: ${solved} of ${of}. At the first try: ${firstTries}.`,
};
