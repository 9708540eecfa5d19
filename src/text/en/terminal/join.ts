import { quoted } from "../../quoted.ts";
import { refusals } from "../refusals.ts";

export const join = {
  notInvitation: (typed: string, example: string): string =>
    `${quoted(typed)} is neither a table's code nor a whole invitation link, such as ${example}`,
  cannotJoin: (code: string, url: string, why: string): string => `Cannot join table ${code} at ${url}. ${why}`,
  cannotHost: (url: string, why: string): string => `Cannot open a table at ${url}. ${why}`,
  seatKept: (command: string): string => `Your seat is kept. To come back: ${command}`,
  endings: {
    "client-too-old": refusals["client-too-old"],
    "server-too-old": refusals["server-too-old"],
    unseated: "The seat is no longer yours: it was freed, or you left from another device.",
    "signed-out": "This computer has been signed out, or its player banned.",
    "table-gone": "The server cannot find the table. If it comes back, the same command takes your seat again.",
  },
  saved: (count: number, command: string): string =>
    `${count > 1 ? `${count} games are saved. To go over one` : "The last game is saved. To go over it"}: ${command}`,
  unsaved: (cause: string): string => `A game could not be saved on this computer: ${cause}.`,

  title: (code: string, round: number | undefined): string => `Table ${code}${round ? `, game ${round}` : ""}`,
  invitation: (link: string, loopbackOnly: boolean): string =>
    `Invitation: ${link}${loopbackOnly ? " (on this computer only)" : ""}`,
  houseRules: (rules: string): string => `House rules: ${rules || "none"}.`,
  clock: (seconds: number): string => `Each turn may take ${seconds} seconds.`,
  host: "host",
  free: "(free)",
  seatFree: "A seat is free. Type sit to take it.",
  lobbyFull: "Every seat is taken, so you are watching.",
  youHost: "You are the host. Type start to deal, with bots in the free seats.",

  seatedAlready: "You have a seat already.",
  noSeatFree: "No seat is free.",
  nobodyAwaited: "Nobody else has kept the table waiting.",
  noStandIn: "No bot is playing for you.",
  seatedNext: (name: string): string =>
    `This game began before you came. You play from the next deal on, in place of ${name}.`,
  newcomerComing: (newcomer: string, name: string): string =>
    `${newcomer} plays from the next deal on, in place of ${name}.`,
  nobodyToRelease: "No seat can be freed: nobody has been away for long enough, or no bot has their cards yet.",
  release: (name: string): string => `Free the seat of ${name} for a newcomer?`,
  leave: "Give up your seat for good? A game under way is lost.",

  botSeated: (code: string, name: string): string => `Playing at table ${code} as ${name}. Ctrl-C stops.`,
  seatIsPersons:
    "The table has this seat as a person's, so a bot may not play it. Give the invitation link, not a seat's own.",
  reconnected: "The connection is back.",
  reconnecting: "The connection is lost. Trying again; your seat is kept.",
  dealFaults: {
    secret: "its secret is not the one promised",
    shares: "it changed the players' share of the shuffle",
    cards: "the cards are not those of the shuffle",
  },
  dealBroken: (fault: string): string => `The server's deal does not check out: ${fault}.`,
  dealReplaced: "The server went back to a backup, so the cards are dealt again.",
  botPlaysForYou: "A bot is playing for you. Type back to take your seat back.",
  movesLost: "The server lost its latest moves. The game goes on from an earlier point.",
  everyoneLeft: "Everyone has left.",
  noHost: "Nobody is seated. The first to sit down is the host.",
  waitingForHost: (name: string): string => `Waiting for ${name}, the host, to deal.`,
  othersWait: "The others are waiting. After two minutes they can let a bot play for you.",
  awaited: (name: string, away: boolean): string =>
    `${name} ${away ? "is away" : "has not moved"}. After two minutes, type bot to let a bot play for them.`,
};
