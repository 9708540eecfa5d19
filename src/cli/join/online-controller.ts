// A table on a server.

import { type OnlineSeat, type OnlineState, type OnlineTable, shortCode } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Move } from "../../rules/moves.ts";
import { watchForGoingBack } from "../../table/went-back.ts";
import { type Controller, type Feedback, QUIT, type Question, type TypedCommand } from "../game/controller.ts";
import { confirmation, nextGameQuestion } from "../game/questions.ts";
import { isYes, tidy } from "../game/typing.ts";
import type { TableContent } from "../screen/screen.ts";
import { houseRules, shownNames } from "../screen/words.ts";
import { printable } from "../terminal/printable.ts";

const ENDINGS = {
  unseated: "The seat is no longer yours: the host freed it, or you left from another device.",
  "table-gone": "The server cannot find the table. If it comes back, the same command takes your seat again.",
};

const SEAT_FREE = "A seat is free. Type sit to take it.";

const DEAL_FAULTS = {
  secret: "its secret is not the one promised",
  shares: "it changed the players' share of the shuffle",
  cards: "the cards are not those of the shuffle",
};

/** It is their turn, and they are away or have not moved for a while. */
const isAwaited = (seat: OnlineSeat | null): boolean => seat !== null && seat.standInAt !== null;

const botPlaysForViewer = ({ seat, seats }: OnlineState): boolean => seat !== null && seats[seat]?.standIn === true;

function noteOn(seat: OnlineSeat | null): string {
  if (seat?.left) return "left";
  if (seat?.standIn) return "bot plays";
  return seat?.away ? "away" : "";
}

export class OnlineController implements Controller {
  readonly commands: TypedCommand[] = [
    { words: ["link"], help: "show the link that invites others", run: () => this.#link() },
    { words: ["sit"], help: "take a free seat, if you are watching a lobby", run: () => this.#sit() },
    {
      words: ["bot"],
      help: "let a bot play for someone who has not moved for two minutes",
      run: () => this.#handToBot(),
    },
    { words: ["back"], help: "take your seat back from the bot", run: () => this.#reclaim() },
    { words: ["resign", "give up", "leave"], help: "give up your seat for good", run: () => this.#leave() },
  ];
  /** A spectator has asked for a seat, which takes a connection of its own. */
  wantsSeat = false;
  readonly #table: OnlineTable;
  readonly #wentBack = watchForGoingBack();

  constructor(table: OnlineTable) {
    this.#table = table;
  }

  onChange(listener: () => void): void {
    this.#table.onChange(listener);
  }

  play(move: Move): Promise<void> {
    return this.#table.play(move);
  }

  content(): TableContent {
    const { state, code } = this.#table;
    const { game, closedBecause, settings } = state;
    if (closedBecause === "unseated" || closedBecause === "table-gone") {
      throw new DetonatorError(closedBecause, ENDINGS[closedBecause]);
    }
    const people = shownNames(state.seats).map((name, seat) => ({
      name,
      you: seat === state.seat,
      note: noteOn(state.seats[seat]),
    }));
    const rules = houseRules(settings.rules);
    return {
      title: `Table ${printable(shortCode(code))}${game ? `, game ${game.round}` : ""}${rules && ` (${rules})`}`,
      game,
      intro: game ? ["Type a card such as 10 or q, or rules, help or quit."] : this.#lobby(people),
      people,
      rules: settings.rules,
      shared: false,
      status: statusOf(state, people, this.#wentBack(game)),
      deadline: state.deadline,
    };
  }

  #lobby(people: TableContent["people"]): string[] {
    const { seats, host, seat, settings } = this.#table.state;
    const seatLines = people.map(({ name, you, note }, each) => {
      const tags = [you && "you", each === host && "host", note].filter(Boolean).join(", ");
      return `  ${each + 1}. ${seats[each] ? name : "(free)"}${tags && ` (${tags})`}`;
    });
    return [
      this.#link(),
      `House rules: ${houseRules(settings.rules) || "none"}.`,
      ...(settings.pace === "clock" ? [`Each turn may take ${settings.clockSeconds} seconds.`] : []),
      ...(seat === null ? [seats.includes(null) ? SEAT_FREE : "Every seat is taken, so you are watching."] : []),
      "",
      ...seatLines,
    ];
  }

  question(people: TableContent["people"]): Question | null {
    const table = this.#table;
    const { game, host, seat } = table.state;
    if (seat === null || seat !== host) return null;
    if (game) return game.result && nextGameQuestion(people, (dealer) => table.rematch(dealer));
    return {
      text: "You are the host. Type start to deal, with bots in the free seats.",
      answer: async (line) => (tidy(line) === "start" || isYes(line) ? void (await table.start()) : undefined),
    };
  }

  #link(): string {
    const { link, loopbackOnly } = this.#table.state.invitation;
    return printable(`Invitation: ${link}${loopbackOnly ? " (on this computer only)" : ""}`);
  }

  #sit(): Feedback {
    const { seat, seats } = this.#table.state;
    if (seat !== null) return "You have a seat already.";
    this.wantsSeat = seats.includes(null);
    return this.wantsSeat ? QUIT : "No seat is free.";
  }

  async #handToBot(): Promise<Feedback> {
    const { seat, seats } = this.#table.state;
    const awaited = seats.findIndex(isAwaited);
    if (awaited === -1 || awaited === seat) return "Nobody else has kept the table waiting.";
    await this.#table.handToBot(awaited);
  }

  async #reclaim(): Promise<Feedback> {
    if (!botPlaysForViewer(this.#table.state)) return "No bot is playing for you.";
    await this.#table.reclaimSeat();
  }

  #leave(): Feedback {
    if (this.#table.state.seat === null) return QUIT;
    return confirmation("Give up your seat for good? A game under way is lost.", async (): Promise<Feedback> => {
      await this.#table.leave();
      return QUIT;
    });
  }
}

function statusOf(state: OnlineState, people: TableContent["people"], wentBack: boolean): string | null {
  const { connection, dealCheck, dealReplaced, game, host, seat } = state;
  if (connection === "reconnecting") return "The connection is lost. Trying again; your seat is kept.";
  if (dealCheck?.fault) return `The server's deal does not check out: ${DEAL_FAULTS[dealCheck.fault]}.`;
  if (dealReplaced) return "The server went back to a backup, so the host must deal afresh.";
  if (botPlaysForViewer(state)) return "A bot is playing for you. Type back to take your seat back.";
  if (game && !game.result) {
    return (
      delayIn(state, people) ?? (wentBack ? "The server lost its latest moves. The game goes on from here." : null)
    );
  }
  if (host === null) return game ? "Everyone has left." : "Nobody is seated. The first to sit down is the host.";
  return host === seat ? null : `Waiting for ${people[host].name}, the host, to deal.`;
}

/** What a player is told of someone who keeps the table waiting, which may be themselves. */
function delayIn({ seat, seats }: OnlineState, people: TableContent["people"]): string | null {
  const awaited = seats.findIndex(isAwaited);
  if (awaited === -1 || seat === null) return null;
  if (awaited === seat) return "The others are waiting. After two minutes they can let a bot play for you.";
  const how = seats[awaited]?.away ? "is away" : "has not moved";
  return `${people[awaited].name} ${how}. After two minutes, type bot to let a bot play for them.`;
}
