export const daily = {
  sameForAll: "Everyone gets the same puzzles and the same deal for each date. New ones come at midnight, your time.",
  inARow: (days: number): string => (days === 1 ? "day in a row" : "days in a row"),
  startStreak: "Solve a puzzle or finish the deal to start a streak.",
  keepStreak: "Solve a puzzle or finish the deal to keep your streak.",
  counted: "Today counts. Come back tomorrow!",
  longest: (days: number): string => `Your best is ${days}.`,
  bridged: (date: string): string => `${date} is excused, as your day now starts at another time.`,
  dayDone: (weekday: string, done: boolean): string => `${weekday}: ${done ? "done" : "not done"}`,
  waiting: (count: number): string => (count === 0 ? "All done today" : `${count} to play today`),

  puzzles: "Puzzles",
  puzzle: (number: number): string => `Puzzle ${number}`,
  puzzleOfDay: (number: number, count: number): string => `Daily puzzle ${number} of ${count}`,
  steps: ["Warm-up", "Harder", "Hardest"],
  marks: { firstTry: "First try", solved: "Solved", missed: "Not solved" },
  morePuzzles: { title: "More puzzles", note: "They follow your level" },
  otherDay: (date: string): string => `Puzzle of ${date}. It still counts.`,

  dealText: (date: string): string =>
    `Everyone gets these cards and these bots on ${date}. A new deal comes at midnight, your time.`,
  scoring:
    "A whole game against two bots. The coach scores your decisions, win or lose. Only your first attempt counts.",
  firstAttempt: "Your first attempt at today's deal:",
  firstAttemptOn: (date: string): string => `Your first attempt at the deal of ${date}:`,
  results: { won: "Won", lost: "Lost", gaveUp: "Given up" },
  accuracy: (percent: number): string => `Accuracy ${percent}%`,
  judging: "Scoring your decisions…",
  withHelp: "With help",
  toDaily: "Back to the daily",

  share: "Share your day. It gives nothing away.",
  shared: { title: (day: string): string => `Detonator daily ${day}`, deal: "Deal" },
};
