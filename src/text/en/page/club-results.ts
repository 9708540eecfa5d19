/** The workbook of a season's results. */
export const clubResults = {
  standings: "Standings",
  games: "Games",

  place: "Place",
  player: "Player",
  points: "Points",
  gameCount: "Games",
  wins: "Wins",
  cardsLeft: "Cards left",
  id: "Player ID",
  game: "Game",
  ended: "Ended (UTC)",
  event: "Night or league",
  round: "Round",
  seat: "Seat",
  result: "Result",
  notCounted: "Why it does not count",

  events: {
    night: (number: number): string => `Night ${number}`,
    league: (number: number): string => `League ${number}`,
  },
  results: { won: "Won", lost: "Lost", left: "Left" },
  voided: "Voided",
  unrated: "Played with a bot",
};
