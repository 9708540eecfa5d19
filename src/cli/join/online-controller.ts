// The terminal's controller for an online table: what it shows, and its typed commands.

import { isLevel } from "../../bots/levels.ts";
import { type OnlineSeat, type OnlineState, type OnlineTable, shortCode } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Move } from "../../rules/moves.ts";
import { matchFromRecord } from "../../table/match.ts";
import type { CardStyle } from "../../text/types.ts";
import { type Controller, type Feedback, QUIT, type Question, type TypedCommand } from "../game/controller.ts";
import { isKeyword } from "../game/keywords.ts";
import { confirmation, nextGameQuestion } from "../game/questions.ts";
import { isYes } from "../game/typing.ts";
import { t } from "../language/languages.ts";
import { botNote, shownNames } from "../screen/names.ts";
import type { TableContent } from "../screen/screen.ts";
import { announcementOf, houseRules } from "../screen/words.ts";
import { printable } from "../terminal/printable.ts";

/** It is their turn, and they are away or have not moved for a while. */
const isAwaited = (seat: OnlineSeat | null): boolean => seat !== null && seat.standInAt !== null;

const botPlaysForViewer = ({ seat, seats }: OnlineState): boolean => seat !== null && seats[seat]?.standIn === true;

function noteOn(seat: OnlineSeat | null): string {
  if (seat?.left) return t.screen.tags.left;
  if (seat?.standIn) return t.screen.tags[isLevel(seat.bot) ? "botFailed" : "standIn"];
  return [botNote(seat), seat?.away && t.screen.tags.away].filter(Boolean).join(", ");
}

export class OnlineController implements Controller {
  readonly commands: TypedCommand[] = [
    { name: "link", run: () => this.#link() },
    { name: "sit", run: () => this.#sit() },
    { name: "bot", run: () => this.#handToBot() },
    { name: "back", run: () => this.#reclaim() },
    { name: "release", run: () => this.#release() },
    { name: "leave", run: () => this.#leave() },
  ];
  /** A spectator has asked for a seat, which takes a connection of its own. */
  wantsSeat = false;
  readonly #table: OnlineTable;
  /** The id of the restore whose notice the player has read, which they show by making a move. */
  #restoreRead: string | undefined;

  constructor(table: OnlineTable) {
    this.#table = table;
  }

  onChange(listener: () => void): () => void {
    return this.#table.onChange(listener);
  }

  play(move: Move): Promise<void> {
    this.#restoreRead = this.#table.state.restore?.id;
    return this.#table.play(move);
  }

  content(): TableContent {
    const { state, code } = this.#table;
    const { game, closedBecause, settings } = state;
    if (closedBecause && closedBecause !== "closed" && closedBecause !== "left") {
      throw new DetonatorError(closedBecause, t.join.endings[closedBecause]);
    }
    const people = shownNames(state.seats).map((name, seat) => ({
      name,
      you: seat === state.seat,
      note: noteOn(state.seats[seat]),
    }));
    const rules = houseRules(settings.rules);
    return {
      title: t.join.title(printable(shortCode(code)), game?.round) + (rules && ` (${rules})`),
      game,
      intro: game ? [t.game.howToType(false)] : state.arranged ? [t.club.dealing] : this.#lobby(people),
      people,
      rules: settings.rules,
      shared: false,
      status:
        [this.#restoreNotice(), statusOf(state, people), ...newcomersIn(state, people)].filter(Boolean).join(" ") ||
        null,
      announcement: announcementOf(state.notice),
      deadline: state.deadline,
    };
  }

  #restoreNotice(): string | null {
    const { restore } = this.#table.state;
    if (!restore || restore.id === this.#restoreRead) return null;
    return restore.newDeal ? t.join.dealReplaced : t.join.movesLost;
  }

  #lobby(people: TableContent["people"]): string[] {
    const { seats, host, seat, settings } = this.#table.state;
    const seatLines = people.map(({ name, you, note }, each) => {
      const tags = [you && t.screen.tags.you, each === host && t.join.host, note].filter(Boolean).join(", ");
      return `  ${each + 1}. ${seats[each] ? name : t.join.free}${tags && ` (${tags})`}`;
    });
    return [
      this.#link(),
      t.join.houseRules(houseRules(settings.rules)),
      ...(settings.pace === "clock" ? [t.join.clock(settings.clockSeconds)] : []),
      ...(seat === null ? [seats.includes(null) ? t.join.seatFree : t.join.lobbyFull] : []),
      "",
      ...seatLines,
    ];
  }

  question(people: TableContent["people"]): Question | null {
    const table = this.#table;
    const { game, host, seat, nextSeat } = table.state;
    if (host === null || host !== (seat ?? nextSeat)) return null;
    if (game) return game.result && nextGameQuestion(people, (dealer) => table.rematch(dealer));
    return {
      text: t.join.youHost,
      answer: async (line) => (isKeyword(line, "start") || isYes(line) ? void (await table.start()) : undefined),
    };
  }

  /** A spectator gets the review of every seat. */
  async review(style: CardStyle): Promise<Feedback> {
    const { record, seat, game } = this.#table.state;
    if (!record || !game?.result) return t.game.nothingToReview;
    const { people } = this.content();
    const { reviewPage } = await import("../review/page.ts");
    return {
      page: await reviewPage(matchFromRecord(record), seat === null ? [...people.keys()] : [seat], people, style),
    };
  }

  #link(): string {
    const { link, loopbackOnly } = this.#table.state.invitation;
    return printable(t.join.invitation(link, loopbackOnly));
  }

  #sit(): Feedback {
    const { seat, nextSeat, canSit } = this.#table.state;
    if ((seat ?? nextSeat) !== null) return t.join.seatedAlready;
    this.wantsSeat = canSit;
    return this.wantsSeat ? QUIT : t.join.noSeatFree;
  }

  async #handToBot(): Promise<Feedback> {
    const { seat, seats } = this.#table.state;
    const awaited = seats.findIndex(isAwaited);
    if (awaited === -1 || awaited === seat) return t.join.nobodyAwaited;
    await this.#table.handToBot(awaited);
  }

  async #reclaim(): Promise<Feedback> {
    if (!botPlaysForViewer(this.#table.state)) return t.join.noStandIn;
    await this.#table.reclaimSeat();
  }

  #release(): Feedback {
    const { seat, seats } = this.#table.state;
    const absent = seats.findIndex((each, index) => each?.releasable && index !== seat);
    if (absent === -1) return t.join.nobodyToRelease;
    return confirmation(
      t.join.release(shownNames(seats)[absent]),
      async () => void (await this.#table.releaseSeat(absent)),
    );
  }

  #leave(): Feedback {
    const { seat, nextSeat } = this.#table.state;
    if ((seat ?? nextSeat) === null) return QUIT;
    return confirmation(t.join.leave, async (): Promise<Feedback> => {
      await this.#table.leave();
      return QUIT;
    });
  }
}

function statusOf(state: OnlineState, people: TableContent["people"]): string | null {
  const { connection, dealCheck, game, host, seat } = state;
  if (connection === "reconnecting") return t.join.reconnecting;
  if (dealCheck?.fault) return t.join.dealBroken(t.join.dealFaults[dealCheck.fault]);
  if (botPlaysForViewer(state)) return t.join.botPlaysForYou;
  if (state.nextSeat !== null && host !== state.nextSeat) return t.join.seatedNext(people[state.nextSeat].name);
  if (game && seat === null && state.canSit) return t.join.seatFree;
  if (game && !game.result) return delayIn(state, people);
  if (state.arranged) return null;
  if (host === null) return game ? t.join.everyoneLeft : t.join.noHost;
  return host === (seat ?? state.nextSeat) ? null : t.join.waitingForHost(people[host].name);
}

const newcomersIn = ({ seats, nextSeat }: OnlineState, people: TableContent["people"]): string[] =>
  seats.flatMap((seat, each) =>
    seat?.newcomer && each !== nextSeat ? t.join.newcomerComing(printable(seat.newcomer), people[each].name) : [],
  );

/** What a player is told of someone who keeps the table waiting, which may be themselves. */
function delayIn({ seat, seats }: OnlineState, people: TableContent["people"]): string | null {
  const awaited = seats.findIndex(isAwaited);
  if (awaited === -1 || seat === null) return null;
  if (awaited === seat) return t.join.othersWait;
  return t.join.awaited(people[awaited].name, seats[awaited]?.away === true);
}
