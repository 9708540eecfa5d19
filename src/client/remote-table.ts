import type { Level } from "../bots/bot.ts";
import { ILLEGAL_MOVES } from "../rules/errors.ts";
import { type Move, makeMove, moveFault } from "../rules/moves.ts";
import { type View, visiblePosition } from "../rules/view.ts";
import { OnlineError, refusal } from "../table/online/errors.ts";
import { isLoopback } from "../table/online/loopback.ts";
import type { Command, Entrance, Reply, Update } from "../table/online/messages.ts";
import type { Reaction, SettingsChange } from "../table/online/settings.ts";
import type { DealerChoice } from "../table/table.ts";
import { Line, OUTAGE_LIMIT } from "./line.ts";
import { invitationLink } from "./links.ts";
import { describe, type PendingMove, type Replica, updated } from "./replica.ts";
import { Session } from "./session.ts";
import type { OnlineState, OnlineTable } from "./types.ts";
import { type DealMemory, Witness } from "./witness.ts";

/** Resolves once the table is current and this device's randomness for the next deal is with the server. */
export async function enterTable(address: string, entrance: Entrance, memory?: DealMemory): Promise<OnlineTable> {
  const line = new Line(address);
  try {
    await line.opened();
    const early: Update[] = [];
    // Updates can follow the welcome before this function is resumed.
    line.listen({ update: (update) => early.push(update), down: () => {}, up: () => {} });
    const { welcome } = await knock(line, entrance);
    const token = "token" in entrance && early[0].table?.seat !== null ? entrance.token : "";
    const { code, address: reachable } = welcome as NonNullable<Reply["welcome"]>;
    const table = new RemoteTable(line, { url: reachable ?? address, code, token }, early, memory);
    await table.shared;
    return table;
  } catch (error) {
    line.close();
    throw error;
  }
}

/** If the answer is lost, the seat may have been given. Asking again with the same token is the only way to it. */
async function knock(line: Line, entrance: Entrance): Promise<Reply> {
  const giveUpAt = Date.now() + OUTAGE_LIMIT;
  for (;;) {
    try {
      return await line.ask(entrance);
    } catch (error) {
      if ((error as OnlineError).code !== "offline") throw error;
      await line.reopened(giveUpAt);
    }
  }
}

class RemoteTable implements OnlineTable {
  readonly code: string;
  readonly token: string;
  /** Settles when the latest share has been answered. */
  shared: Promise<void> = Promise.resolve();
  #sharedFor = 0;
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
    this.#state ??= {
      connection,
      closedBecause,
      invitation: this.#invitation,
      ...describe(this.#replica, this.#pending),
    };
    return this.#state;
  }

  get view(): View | null {
    return this.#replica.view;
  }

  onChange(listener: () => void): () => void {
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
    return this.#command({ type: "free", seat, name: this.#replica.table.seats[seat]?.name ?? "" });
  }

  async start(): Promise<void> {
    if (this.view) throw refusal("already-started");
    await this.#command({ type: "deal", round: 1 });
  }

  async rematch(dealer?: DealerChoice): Promise<void> {
    if (!this.view) throw refusal("not-started");
    await this.#command({ type: "deal", round: this.#replica.table.round + 1, dealer });
  }

  async play(wanted: Move): Promise<void> {
    const move = makeMove(wanted?.seat, wanted?.card, wanted?.target);
    const { view, table } = this.#replica;
    if (!view) throw refusal("not-started");
    if (view.seat === null) throw refusal("not-seated");
    const position = { round: table.round, after: view.history.length };
    const waiting = this.#pending;
    if (waiting && JSON.stringify(waiting.move) === JSON.stringify(move)) return waiting.done;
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
    this.#session.end("closed");
  }

  async #command(command: Command): Promise<void> {
    await this.#session.ask(command);
  }

  #receive(update: Update): void {
    this.#replica = updated(this.#replica ?? null, update, (round) => this.#witness.noteOn(round));
    if (update.table) this.#share(update.table.round + 1, update.table.nextCommitment);
    this.#publish();
  }

  #share(round: number, commitment: string): void {
    if (round === this.#sharedFor) return;
    this.#sharedFor = round;
    const note = this.#witness.see(round, commitment);
    if (!this.token || note.accepted) return;
    this.shared = this.#session.ask({ type: "share", round, share: note.share }).then(
      ({ accepted }) => {
        if (accepted) this.#witness.keep({ ...note, accepted });
      },
      () => {
        // It is sent again with the next news of the table.
        this.#sharedFor = 0;
      },
    );
  }

  #publish(): void {
    this.#state = null;
    for (const listener of [...this.#listeners]) listener();
  }
}
