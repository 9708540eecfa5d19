import type { Level } from "../bots/bot.ts";
import { ILLEGAL_MOVES } from "../rules/errors.ts";
import { deepFreeze } from "../rules/freeze.ts";
import { type Move, makeMove, moveFault } from "../rules/moves.ts";
import { type View, visiblePosition } from "../rules/view.ts";
import { OnlineError, refusal } from "../table/online/errors.ts";
import type { FinishedGame } from "../table/online/finished.ts";
import { isLoopback } from "../table/online/loopback.ts";
import type { Command, Entrance, Reply, TableInfo, Update } from "../table/online/messages.ts";
import type { Reaction, SettingsChange } from "../table/online/settings.ts";
import type { DealerChoice } from "../table/table.ts";
import { askFinishedGames } from "./claims.ts";
import type { Dial } from "./dial.ts";
import { Line, OUTAGE_LIMIT } from "./line.ts";
import { invitationLink } from "./links.ts";
import { describe, type PendingMove, type Replica, updated } from "./replica.ts";
import { RETRY_AFTER, Session } from "./session.ts";
import type { FinishedGamesOptions, OnlineState, OnlineTable } from "./types.ts";
import { type DealMemory, Witness } from "./witness.ts";

interface Arrival {
  welcome: NonNullable<Reply["welcome"]>;
  updates: Update[];
}

/** Resolves once the table is current and this device's randomness for the next deal is with the server. */
export async function enterTable(
  dial: Dial,
  address: string,
  entrance: Entrance,
  memory?: DealMemory,
): Promise<OnlineTable> {
  const line = new Line(dial);
  try {
    await line.open();
    const { welcome, updates } = await knock(line, entrance);
    const token = "token" in entrance && updates[0].table?.seat !== null ? entrance.token : "";
    const table = new RemoteTable(
      line,
      { url: welcome.address ?? address, code: welcome.longCode, token },
      updates,
      memory,
    );
    await table.prepared;
    return table;
  } catch (error) {
    line.close();
    throw error;
  }
}

/** If the answer is lost, the seat may have been given. Asking again with the same token is the only way to it. */
function knock(line: Line, entrance: Entrance): Promise<Arrival> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Arrival>((resolve, reject) => {
    timer = setTimeout(() => reject(refusal("offline")), OUTAGE_LIMIT);
    const ask = (): void => {
      // More updates can follow the welcome before the caller is resumed.
      const updates: Update[] = [];
      line.listen({ update: (update) => updates.push(update), down: () => {}, up: ask });
      line.ask(entrance).then(
        ({ welcome }) => welcome && resolve({ welcome, updates }),
        (error: OnlineError) => error.code === "offline" || reject(error),
      );
    };
    ask();
  }).finally(() => clearTimeout(timer));
}

class RemoteTable implements OnlineTable {
  readonly code: string;
  readonly token: string;
  /** Settles when the server has what this device owes it for the next deal. */
  prepared: Promise<void> = Promise.resolve();
  #preparing = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** The secret that the server has been shown since it last sent the whole table. */
  #secretShown: string | undefined;
  #replica!: Replica;
  #state: OnlineState | null = null;
  #pending: (PendingMove & { done: Promise<void> }) | null = null;
  readonly #invitation: OnlineState["invitation"];
  readonly #session: Session;
  readonly #witness: Witness;
  readonly #listeners = new Set<() => void>();

  constructor(line: Line, place: { url: string; code: string; token: string }, updates: Update[], memory?: DealMemory) {
    const { url, code, token } = place;
    this.code = code;
    this.token = token;
    this.#invitation = { url, link: invitationLink(url, code), loopbackOnly: isLoopback(new URL(url).hostname) };
    this.#witness = new Witness(code, memory);
    this.#session = new Session(line, token ? { type: "resume", code, token } : { type: "watch", code }, {
      update: (update) => this.#receive(update),
      connectionChanged: () => this.#publish(),
    });
    this.#session.begin(updates);
  }

  get state(): OnlineState {
    const { connection, closedBecause } = this.#session;
    this.#state ??= deepFreeze({
      connection,
      closedBecause,
      invitation: this.#invitation,
      ...describe(this.#replica, this.#pending),
    });
    return this.#state;
  }

  get view(): View | null {
    return deepFreeze(this.#replica.view);
  }

  onChange(listener: () => void): () => void {
    if (typeof listener !== "function") throw refusal("bad-message", "A listener must be a function.");
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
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
    if (code) throw new OnlineError(code, ILLEGAL_MOVES[code]);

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

  reclaimSeat(): Promise<void> {
    return this.#command({ type: "return" });
  }

  finishedGames(options?: FinishedGamesOptions): Promise<FinishedGame[]> {
    return askFinishedGames((request) => this.#session.ask(request), [this], options);
  }

  async leave(): Promise<void> {
    const session = this.#session;
    session.leaving = true;
    try {
      if (this.token) await session.ask({ type: "leave" });
      session.end("left");
    } catch (error) {
      if (session.closedBecause === null || session.closedBecause === "closed") throw error;
    } finally {
      session.leaving = false;
    }
  }

  async react(reaction: Reaction): Promise<void> {
    // Half a minute late, it would be about something else.
    if (this.#session.connection === "reconnecting") throw refusal("offline");
    await this.#session.ask({ type: "react", reaction });
  }

  wake(): void {
    this.#session.wake();
  }

  close(): void {
    this.#listeners.clear();
    clearTimeout(this.#retry);
    this.#session.end("closed");
  }

  /** The host's own share goes first. */
  async #deal(round: number, dealer?: DealerChoice): Promise<void> {
    if (this.#session.connection === "connected") await this.prepared;
    await this.#command({ type: "deal", round, dealer });
  }

  async #command(command: Command): Promise<void> {
    await this.#session.ask(command);
  }

  #receive(update: Update): void {
    this.#replica = updated(this.#replica ?? null, update, this.#witness);
    if (update.whole) this.#secretShown = undefined;
    if (update.table) this.#prepareSoon();
    this.#publish();
  }

  #prepareSoon(): void {
    clearTimeout(this.#retry);
    if (!this.#preparing) this.prepared = this.#prepare();
  }

  /** Sends what is owed until nothing is, since the table can change while each answer is on its way. */
  async #prepare(): Promise<void> {
    this.#preparing = true;
    try {
      for (let told: TableInfo | undefined; told !== this.#replica.table; ) {
        told = this.#replica.table;
        const secret = this.#witness.secretSeen(told);
        if (secret && secret !== this.#secretShown) {
          this.#secretShown = secret;
          await this.#session.ask({ type: "seen", secret });
          told = undefined;
          continue;
        }
        const share = this.#witness.shareOwed(told);
        const receipt = share && (await this.#session.ask(share)).receipt;
        if (share && receipt) this.#witness.accepted(share, receipt);
      }
    } catch {
      this.#secretShown = undefined;
      if (this.#session.connection !== "closed") this.#retry = setTimeout(() => this.#prepareSoon(), RETRY_AFTER);
    }
    this.#preparing = false;
  }

  #publish(): void {
    this.#state = null;
    for (const listener of [...this.#listeners]) listener();
  }
}
