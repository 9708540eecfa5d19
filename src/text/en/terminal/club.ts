import { quoted } from "../../quoted.ts";
import { countCards } from "../grammar.ts";

const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? "" : "s"}`;

export const club = {
  cannotEnter: (url: string, why: string): string => `Cannot open the club at ${url}. ${why}`,
  askName: (club: string, most: number): string =>
    `Welcome to ${club}. What should the others call you? (up to ${most} characters)`,
  askNameAgain: (most: number): string => `A name needs 1 to ${most} characters. Try again:`,
  needsName: "The first time, give your name with --name, or a code from another device with --sign-in.",
  keyRefused: (name: string): string =>
    `The server no longer knows this computer as ${name}. Give a code from another device with --sign-in, or start afresh with --name.`,
  keyNotKept: (cause: string): string => `Your key could not be saved on this computer: ${cause}.`,
  notMember: "You are no longer a member of this club.",
  wayBack: (command: string): string => `To come back: ${command}`,

  here: (people: number, names: string): string => `Here now (${people}): ${names}`,
  sittingOut: "sitting out",
  roundGoesOn: (round: number, rounds: number, tables: number): string =>
    `Round ${round} of ${rounds}: ${count(tables, "table")} still playing.`,
  roundOver: (round: number, rounds: number): string => `Round ${round} of ${rounds} is over.`,
  roundVoided: (round: number): string => `Round ${round} was voided, so it does not count.`,
  nightOver: "The night is over.",
  step: (place: number, names: string): string => `${["First", "Second", "Third"][place - 1]}: ${names}.`,
  standing: (points: number, games: number, cards: number): string =>
    `${count(points, "point")}, ${count(games, "game")}, ${countCards(cards)} left`,

  youOrganise: "You are an organiser. Type start to begin a night, or help.",
  youLeft: "You left your game.",
  outForNight: "Are you out for the night? Type yes, or no to play the next round.",
  youSitOut: "You are sitting out. Type in to play again.",
  noNights: "The open club holds no nights. Its tables and quick play are in the page.",
  waitingForNight: "Waiting for an organiser to start a night. Type out to sit out, or help.",
  nextRoundSoon: "The next round is about to begin. Type out to sit out.",
  waitingForRound: "You will be seated in the next round. Type watch, out or help.",
  waitingForEnd: "This round is the last. Type watch to see a table.",
  reconnecting: "The connection is lost. Trying again.",

  areYou: (name: string): string =>
    `${name} is already in this club. Is that you? Type yes to ask for your results back, or no. You can play either way.`,
  mergeRequested: "You get your results back when an organiser confirms it.",
  says: (present: string, former: string): string => `${present} says they are ${former}.`,
  doubtful: "Careful: that player is here, or someone else says so too.",
  confirmMerges: "Give them their results back? Type yes or no.",
  mergesConfirmed: "Confirmed. Anyone who is in a game gets their results when it has ended.",

  notUnderstood: (line: string): string => `${quoted(line)} is not a command here. Type help.`,
  satOut: "No round will seat you until you come back in, or the night ends.",
  backIn: "The next round will seat you.",
  nothingToWatch: "No table is playing.",
  pairing: (code: string, link: string): string =>
    `On your other device, open ${link} or sign in with the code ${code}. It works once, for ten minutes.`,
  organisersOnly: "Only an organiser can start a night.",
  howManyRounds: (most: number, usual: number): string =>
    `How many rounds? Type 1 to ${most}, Enter for ${usual}, or cancel.`,
  notRounds: "That will not do.",
  noNight: "No night is running.",
  makeLast: "Make this round the night's last?",
  voidRound: (round: number): string =>
    `Void round ${round}? Its games stop and count for nothing, and the night gets one more round.`,
  youVoided: "The next round begins in ten minutes. Type start when everyone is back.",
  waitingAfterVoid: "The next round begins when an organiser starts it, or within ten minutes. Type out to sit out.",

  roundTitle: (club: string, round: number, rounds: number): string => `Round ${round} of ${rounds}, ${club}`,
  dealing: "You are seated. The cards are about to be dealt.",
  watching: "You are watching. Type club to go back.",
  toStandings: "Press Enter for the standings.",
};
