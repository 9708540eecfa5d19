import type { ChallengeResult } from "../../web/share/challenge.ts";

const OUTCOMES = { won: "won", lost: "lost", gaveUp: "gave up" };

export const games = {
  none: "Games that you finish appear here, ready to review. They are kept in this browser only.",
  count: (count: number): string => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`,
  moves: (count: number): string => `${count} ${count === 1 ? "move" : "moves"}`,
  showMore: "Show more",
  won: "Won",
  lost: "Lost",
  online: "Online",
  departed: "Left early",
  wins: "Wins",
  assistedWins: "Wins with assistance",
  against: "Against",
  people: "People",
  tableOf: (size: number): string => `${size} players`,
  wonOf: (won: number, played: number): string => `${won} of ${played}`,
  import: "Import a file",
  exportAll: "Export all",
  importing: "Checking the file…",
  imported: (added: number, known: number): string => `Games added: ${added}. Already here: ${known}.`,
  nothingImported: "Nothing was imported.",
  whoseTitle: "Is this your game?",
  whoseText: "Your own games count in your wins and losses. Anyone else's are kept only to review.",
  playedAs: (name: string): string => `Yes, I played as ${name}`,
  notMine: "No, it is not mine",
  noDate: "Date unknown",
  deleteGame: "Delete this game",
  deleteTitle: "Delete this game for good?",
  delete: "Delete",
  deleted: "The game was deleted.",
  failures: {
    storage: "This browser's storage is full or blocked.",
    "bad-record": "This game cannot be read.",
    "illegal-record": "This game breaks the rules.",
    "newer-record": "This game comes from a newer release.",
    "record-too-large": "This file is too large.",
    "shared-jump-in": "This game cannot go on round one device.",
  },
  gameLink: "Link to this game",
  challengeLink: "Challenge a friend to the same deal",
  localLinks: "These links begin with this computer's own address, so they open only where Detonator is running too.",
  challenge: "A challenge",
  challengeText(name: string, { outcome, assisted }: ChallengeResult): string {
    const help = assisted ? ", and had help: a hint, a take-back or a replay of cards already seen" : "";
    const dare = outcome !== "won" ? "do better" : assisted ? "win without it" : "too";
    return `${name} ${OUTCOMES[outcome]} with these cards against these bots${help}. Can you ${dare}?`;
  },
  itSays: (text: string): string => `Your friend will read: “${text}”`,
  noChallenge: "This link is no challenge: that takes one person who played against bots.",
  dailyText: (date: string): string =>
    `Everyone gets these cards and these bots on ${date}. A new deal comes at midnight UTC.`,
  seenBefore: "You have seen this deal before, so the game will be marked as assisted.",
  playDeal: "Play this deal",
};
