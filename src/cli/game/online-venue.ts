// A table on a server.
import type { OnlineSeat, OnlineState, OnlineTable } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Move } from "../../rules/moves.ts";
import { printable } from "../printable.ts";
import { houseRules, shownNames } from "../words.ts";
import { confirmation, nextGameQuestion } from "./questions.ts";
import { isYes, tidy } from "./typing.ts";
import { type Command, type Outcome, QUIT, type Question, type Situation, type Venue } from "./venue.ts";

const ENDINGS = {
  unseated: "The seat is no longer yours: the host freed it, or you left from another device.",
  "table-gone": "The table is no longer on the server.",
};

const DEAL_FAULTS = {
  secret: "its secret is not the one promised",
  shares: "it changed the players' share of the shuffle",
  cards: "the cards are not those of the shuffle",
};

/** They are away on their own turn. */
const isAwaited = (seat: OnlineSeat | null): boolean => seat !== null && seat.standInAt !== null;

function noteOn(seat: OnlineSeat | null): string {
  if (seat?.left) return "left";
  if (seat?.standIn) return "bot plays";
  return seat?.away ? "away" : "";
}

export class OnlineVenue implements Venue {
  readonly commands: Command[] = [
    { words: ["link"], help: "show the link that invites others", run: () => this.#link() },
    { words: ["bot"], help: "let a bot play for someone who has been away two minutes", run: () => this.#handToBot() },
    { words: ["resign", "give up", "leave"], help: "give up your seat for good", run: () => this.#leave() },
  ];
  readonly #table: OnlineTable;

  constructor(table: OnlineTable) {
    this.#table = table;
  }

  onChange(listener: () => void): void {
    this.#table.onChange(listener);
  }

  play(move: Move): Promise<void> {
    return this.#table.play(move);
  }

  situation(): Situation {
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
      title: `Table ${printable(code)}${game ? `, game ${game.round}` : ""}${rules && ` (${rules})`}`,
      game,
      intro: game ? ["Type a card such as 10 or q, or rules, help or quit."] : this.#lobby(people),
      people,
      rules: settings.rules,
      shared: false,
      question: this.#question(people),
      status: statusOf(state, people),
      deadline: state.deadline,
    };
  }

  #lobby(people: Situation["people"]): string[] {
    const { seats, host, seat, settings } = this.#table.state;
    const seatLines = people.map(({ name, you, note }, each) => {
      const tags = [you && "you", each === host && "host", note].filter(Boolean).join(", ");
      return `  ${each + 1}. ${seats[each] ? name : "(free)"}${tags && ` (${tags})`}`;
    });
    return [
      this.#link(),
      `House rules: ${houseRules(settings.rules) || "none"}.`,
      ...(settings.pace === "clock" ? [`Each turn may take ${settings.clockSeconds} seconds.`] : []),
      ...(seat === null ? ["Every seat is taken, so you are watching."] : []),
      "",
      ...seatLines,
    ];
  }

  #question(people: Situation["people"]): Question | null {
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

  async #handToBot(): Promise<Outcome> {
    const seat = this.#table.state.seats.findIndex(isAwaited);
    return seat === -1 ? "The table is not waiting for anyone who is away." : void (await this.#table.handToBot(seat));
  }

  #leave(): Outcome {
    if (this.#table.state.seat === null) return QUIT;
    return confirmation("Give up your seat for good? A game under way is lost.", async (): Promise<Outcome> => {
      await this.#table.leave();
      return QUIT;
    });
  }
}

function statusOf(
  { connection, dealCheck, game, host, seat, seats }: OnlineState,
  people: Situation["people"],
): string | null {
  if (connection === "reconnecting") return "The connection is lost. Trying again; your seat is kept.";
  if (dealCheck?.fault) return `The server's deal does not check out: ${DEAL_FAULTS[dealCheck.fault]}.`;
  const away = seats.findIndex(isAwaited);
  if (away !== -1 && seat !== null)
    return `${people[away].name} is away. After two minutes, type bot to let a bot play for them.`;
  const between = !game || game.result;
  return between && host !== null && host !== seat ? `Waiting for ${people[host].name}, the host, to deal.` : null;
}
