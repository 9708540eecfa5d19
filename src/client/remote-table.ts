import type { Level } from "../bots/bot.ts";
import { OnlineError, refusal } from "../protocol/errors.ts";
import type { FinishedGame } from "../protocol/replies.ts";
import type { Command, JoinRequest } from "../protocol/requests.ts";
import type { Reaction, SettingsChange } from "../protocol/settings.ts";
import type { TableInfo, Update } from "../protocol/updates.ts";
import { deepFreeze } from "../rules/freeze.ts";
import { type Move, makeMove, moveFault } from "../rules/moves.ts";
import { type View, visiblePosition } from "../rules/view.ts";
import type { DealerChoice } from "../table/table.ts";
import { errors } from "../text/en/shared/errors.ts";
import { askFinishedGames, askToLeaveAgain } from "./claims.ts";
import type { Ask, Connection } from "./connection.ts";
import { type DealMemory, DealNotes } from "./deal-notes.ts";
import { invitationAt, invitationLink } from "./links.ts";
import { Listeners } from "./listeners.ts";
import { describe, type PendingMove, type Replica, restoredLeavers, updated } from "./replica.ts";
import { connectAndSend, hasCode, RETRY_AFTER, retry } from "./requests.ts";
import { Subscription } from "./subscription.ts";
import type { Dial } from "./transport.ts";
import type { FinishedGamesOptions, OnlineState, OnlineTable } from "./types.ts";

const LEFT_SEATS_KEPT = 10;

/** Resolves once the table is current and this device's randomness for the next deal is with the server. */
export function enterTable(
  dial: Dial,
  address: string,
  joining: JoinRequest,
  memory?: DealMemory,
): Promise<OnlineTable> {
  return connectAndSend(dial, joining, async (connection, { welcome }, updates) => {
    const isSeated = (updates[0].table?.seat ?? updates[0].table?.nextSeat) !== null;
    const token = "token" in joining && isSeated ? (welcome.token ?? joining.token) : "";
    // With its owner's key, a bot that had lost its seat would be given theirs.
    const key = joining.type === "join" && joining.bot && token ? undefined : joining.key;
    const place = { url: address, address: welcome.address, code: welcome.longCode, token, key };
    const table = new RemoteTable(connection, place, updates, memory);
    await table.prepared;
    return table;
  });
}

class RemoteTable implements OnlineTable {
  readonly code: string;
  readonly token: string;
  /** Resolves when the server has this device's share of the next shuffle. */
  prepared: Promise<void> = Promise.resolve();
  #preparing = false;
  #prepareTimer: ReturnType<typeof setTimeout> | undefined;
  /** The secrets that the server has been shown since it last sent the whole table. */
  readonly #secretsShown = new Set<string>();
  #replica!: Replica;
  #state: OnlineState | null = null;
  #pending: (PendingMove & { done: Promise<void> }) | null = null;
  readonly #url: string;
  readonly #subscription: Subscription;
  readonly #notes: DealNotes;
  readonly #leftSeats: DealMemory["leftSeats"];
  readonly #listeners = new Listeners();

  constructor(
    connection: Connection,
    place: { url: string; address: string | null; code: string; token: string; key: string | undefined },
    updates: Update[],
    memory?: DealMemory,
  ) {
    const { url, address, code, token, key } = place;
    this.code = code;
    this.token = token;
    this.#url = url;
    this.#notes = new DealNotes(code, memory);
    this.#leftSeats = memory?.leftSeats;
    this.#rememberLeaving(false);
    this.#subscription = new Subscription(
      connection,
      token ? { type: "resume", code, token, key } : { type: "watch", code, key },
      {
        update: (update) => this.#receive(update),
        connectionChanged: () => this.#publish(),
      },
    );
    this.#subscription.begin(updates, address);
  }

  get state(): OnlineState {
    const { status: connection, closedBecause, notice, tunnel, address } = this.#subscription;
    const url = address ?? this.#url;
    this.#state ??= deepFreeze({
      connection,
      closedBecause: closedBecause as OnlineState["closedBecause"],
      notice,
      tunnel,
      invitation: invitationAt(url, invitationLink(url, this.code)),
      ...describe(this.#replica, this.#pending),
    });
    return this.#state;
  }

  get view(): View | null {
    return deepFreeze(this.#replica.view);
  }

  onChange(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  configure(settings: SettingsChange): Promise<void> {
    return this.#command({ type: "configure", settings });
  }

  seatBot(seat: number, level: Level): Promise<void> {
    return this.#command({ type: "bot", seat, level });
  }

  freeSeat(seat: number): Promise<void> {
    return this.#command({
      type: "free",
      seat,
      name: this.#replica.table.seats.find((_, each) => each === seat)?.name ?? "",
    });
  }

  async start(): Promise<void> {
    if (this.view) throw refusal("already-started");
    await this.#deal(1);
  }

  async rematch(dealer?: DealerChoice): Promise<void> {
    if (!this.view) throw refusal("not-started");
    await this.#deal(this.#replica.table.round + 1, dealer);
  }

  async play(wanted: Move): Promise<void> {
    const move = makeMove(wanted?.seat, wanted?.card, wanted?.target);
    const { view, table } = this.#replica;
    if (!view) throw refusal("not-started");
    if (view.seat === null) throw refusal("not-seated");
    const position = { round: table.round, after: view.history.length };
    const waiting = this.#pending;
    const sent = waiting?.move;
    if (waiting && sent?.seat === move.seat && sent.card === move.card && sent.target === move.target)
      return waiting.done;
    if (waiting?.round === position.round && waiting.after === position.after) throw refusal("move-pending");

    const fault = table.result ? "game-over" : move.seat !== view.seat ? "not-your-turn" : null;
    const code = fault ?? moveFault(visiblePosition(view), move);
    if (code) throw new OnlineError(code, errors.illegalMoves[code]);

    const done = this.#command({ type: "move", ...position, move }).finally(() => {
      if (this.#pending?.done !== done) return;
      const shown = this.state.game?.pending;
      this.#pending = null;
      if (shown) this.#publish();
    });
    this.#pending = { ...position, move, done };
    this.#publish();
    return done;
  }

  handToBot(seat: number): Promise<void> {
    return this.#command({ type: "stand-in", seat });
  }

  releaseSeat(seat: number): Promise<void> {
    return this.#command({ type: "release", seat });
  }

  reclaimSeat(): Promise<void> {
    return this.#command({ type: "return" });
  }

  finishedGames(options?: FinishedGamesOptions): Promise<FinishedGame[]> {
    return askFinishedGames((request) => this.#subscription.ask(request), [this], options);
  }

  async leave(): Promise<void> {
    // It is remembered first, as the server may store it and its answer be lost.
    this.#rememberLeaving(true);
    try {
      await this.#subscription.leave(this.token ? { type: "leave" } : null);
    } catch (error) {
      if (!hasCode(error, "offline", "closed", "unavailable")) this.#rememberLeaving(false);
      throw error;
    }
  }

  async react(reaction: Reaction): Promise<void> {
    // A reaction is not queued, because it would make no sense by the time it arrived.
    if (this.#subscription.status === "reconnecting") throw refusal("offline");
    await this.#subscription.ask({ type: "react", reaction });
  }

  wake(): void {
    this.#subscription.wake();
  }

  close(): void {
    this.#listeners.clear();
    clearTimeout(this.#prepareTimer);
    this.#subscription.end("closed");
  }

  /** The host's own share of the shuffle is sent before the deal. */
  async #deal(round: number, dealer?: DealerChoice): Promise<void> {
    if (this.#subscription.status === "connected") await this.prepared;
    await this.#command({ type: "deal", round, dealer });
  }

  async #command(command: Command): Promise<void> {
    await this.#subscription.ask(command);
  }

  #receive(update: Update): void {
    const before = this.#replica ?? null;
    this.#replica = updated(before, update, this.#notes);
    if (update.whole) {
      this.#secretsShown.clear();
      this.#leaveAgain(before && !this.token ? restoredLeavers(before.table, this.#replica.table) : []);
    }
    if (update.table) this.#prepareSoon();
    this.#publish();
  }

  #rememberLeaving(hasLeft: boolean): void {
    const { code, token } = this;
    const before = this.#leftSeats?.load() ?? [];
    const others = before.filter((seat) => seat.token !== token);
    if (!token || (!hasLeft && others.length === before.length)) return;
    this.#leftSeats?.save(hasLeft ? [{ code, token }, ...others].slice(0, LEFT_SEATS_KEPT) : others);
  }

  /** The table may have gone back to a time before this device or its player left, and would wait for that seat. */
  #leaveAgain(leavers: string[]): void {
    const seats = this.#leftSeats?.load().filter(({ code }) => code === this.code) ?? [];
    const ask: Ask = (request) => this.#subscription.ask(request);
    const leave = async (): Promise<void> => {
      await askToLeaveAgain(ask, seats);
      if (leavers.length > 0) await ask({ type: "leave-again", claims: [], leavers });
    };
    const shouldRetry = (): boolean => this.#subscription.status !== "closed";
    // It fails only once the table is closed, and the next visit then tries again.
    retry(leave, { shouldRetry }).catch(() => {});
  }

  #prepareSoon(): void {
    clearTimeout(this.#prepareTimer);
    if (!this.#preparing) this.prepared = this.#prepare();
  }

  /** Sends seen secrets and a share of the shuffle. It loops, as the table can change while a reply is on its way. */
  async #prepare(): Promise<void> {
    this.#preparing = true;
    try {
      for (let told: TableInfo | undefined; told !== this.#replica.table; ) {
        told = this.#replica.table;
        const secret = this.#notes.secretsSeen(told).find((each) => !this.#secretsShown.has(each));
        if (secret) {
          this.#secretsShown.add(secret);
          await this.#subscription.ask({ type: "seen", secret });
          told = undefined;
          continue;
        }
        const share = this.#notes.shareOwed(told);
        const receipt = share && (await this.#subscription.ask(share)).receipt;
        if (share && receipt) this.#notes.accepted(share, receipt);
      }
    } catch {
      this.#secretsShown.clear();
      if (this.#subscription.status !== "closed")
        this.#prepareTimer = setTimeout(() => this.#prepareSoon(), RETRY_AFTER);
    }
    this.#preparing = false;
  }

  #publish(): void {
    this.#state = null;
    this.#listeners.call();
  }
}
