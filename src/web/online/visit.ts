// One tab's stay at one table: finding a seat there, and finding it again when the server loses it.
import { type Signal, signal } from "@preact/signals";
import { joinTable, OnlineError, type OnlineTable, watchTable } from "../../client/index.ts";
import { keepSeat, type MySeat, mySeats } from "../state/my-seats.ts";
import { go } from "../state/route.ts";
import { persistStorage } from "../state/storage.ts";
import { collectMissedGames, noteLeaving } from "./missed-games.ts";
import { seatNames } from "./seat-names.ts";
import { checkSeats, isMissing, noteStatus, seatsAt } from "./seats.ts";
import { dealMemory, SERVER_URL } from "./server.ts";

const RETRY_MS = 2000;
const LOOK_AGAIN_MS = 5000;

export type Stage =
  /** With a `problem`, the server is being asked again. */
  | { at: "finding"; problem: unknown }
  | { at: "no-table" }
  /** Outside a table that has a seat free, or has just refused a token. `company` is who sits there. */
  | { at: "door"; company: string[]; seatFree: boolean; seatRefused: boolean }
  | { at: "table"; table: OnlineTable };

const isUnknown = (error: unknown): boolean =>
  error instanceof OnlineError && (error.code === "bad-token" || error.code === "no-such-table");

export class Visit {
  readonly stage: Signal<Stage> = signal({ at: "finding", problem: null });
  readonly code: string;
  /** Counts the stages, so that a late answer cannot undo a later one. */
  #step = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string) {
    this.code = code;
  }

  /** Takes the seat of a private link's token, or else one that this browser holds, or else looks at the table. */
  arrive(linkedToken?: string): void {
    this.#show({ at: "finding", problem: null });
    if (!linkedToken) return void this.#find(seatsAt(this.code));
    // Kept before the server answers, since the link is about to leave the address bar.
    const seat = { code: this.code, token: linkedToken };
    if (!mySeats.peek().some(({ token }) => token === linkedToken)) keepSeat(seat);
    persistStorage();
    void this.#find([seat]);
  }

  /** Another tab may have taken a seat since this one came, and a person needs only one. */
  async sit(name: string): Promise<void> {
    if (!seatsAt(this.code).every(isMissing)) return this.arrive();
    await this.#enter(joinTable(SERVER_URL, this.code, { name, dealMemory }));
    persistStorage();
  }

  watch(): Promise<void> {
    return this.#enter(watchTable(SERVER_URL, this.code, { dealMemory }));
  }

  end(): void {
    this.#step++;
    clearTimeout(this.#timer);
    const stage = this.stage.peek();
    if (stage.at === "table") stage.table.close();
  }

  /** Keeps trying for as long as the server takes to return. `seatRefused` is news that the player must be told. */
  async #find(seats: MySeat[], seatRefused = false): Promise<void> {
    const step = this.#step;
    const [seat, ...others] = seats;
    try {
      if (seat) return await this.#enter(joinTable(SERVER_URL, seat.code, { name: "", token: seat.token, dealMemory }));
      const table = await watchTable(SERVER_URL, this.code, { dealMemory });
      const company = seatNames(table.state.seats).filter((name) => name !== null);
      const seatFree = table.state.seats.includes(null);
      if (step === this.#step && !seatFree && !seatRefused) return this.#show({ at: "table", table });
      table.close();
      if (step === this.#step) this.#show({ at: "door", company, seatFree, seatRefused });
    } catch (problem) {
      if (step !== this.#step) return;
      if (!isUnknown(problem)) {
        this.#show({ at: "finding", problem }, () => this.#find(seats, seatRefused));
      } else if (seat) await this.#lose(seat, others, seatRefused);
      else this.#show({ at: "no-table" });
    }
  }

  #lose(seat: MySeat, others: MySeat[], seatRefused: boolean): Promise<void> {
    noteStatus(seat.token, "gone");
    void collectMissedGames();
    return this.#find(others, seatRefused || !isMissing(seat));
  }

  async #enter(entering: Promise<OnlineTable>): Promise<void> {
    const step = this.#step;
    const table = await entering;
    if (table.token) keepSeat(table);
    if (step === this.#step) this.#show({ at: "table", table });
    else table.close();
  }

  #show(stage: Stage, retry?: () => void): void {
    this.end();
    this.stage.value = stage;
    if (stage.at === "table") stage.table.onChange(() => this.#follow(stage.table));
    if (retry) this.#timer = setTimeout(retry, RETRY_MS);
    else if (stage.at !== "finding" && !(stage.at === "table" && stage.table.token)) this.#awaitMissingSeats();
  }

  #follow(table: OnlineTable): void {
    const { closedBecause } = table.state;
    if (closedBecause === "left") {
      noteLeaving(table);
      go("");
    } else if (closedBecause === "unseated" || closedBecause === "table-gone") {
      this.#show({ at: "finding", problem: null });
      void (table.token ? this.#lose({ code: table.code, token: table.token }, [], false) : this.#find([]));
    }
  }

  /** A missing seat is back as soon as the server is on the right database. */
  #awaitMissingSeats(): void {
    const step = this.#step;
    this.#timer = setTimeout(async () => {
      const news = await checkSeats(seatsAt(this.code).filter(isMissing));
      if (step !== this.#step) return;
      if (seatsAt(this.code).some((seat) => news.has(seat.token) && !isMissing(seat))) this.arrive();
      else this.#awaitMissingSeats();
    }, LOOK_AGAIN_MS);
  }
}
