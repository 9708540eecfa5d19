// One tab's visit to one table: finding a seat there, and finding it again when the server loses it.

import { type Signal, signal } from "@preact/signals";
import {
  type JoinOptions,
  joinTable,
  type OnlineState,
  type OnlineTable,
  type SeatClaim,
  shortCode,
  tableStatuses,
  watchTable,
} from "../../client/index.ts";
import { hasCode } from "../../client/requests.ts";
import { refusal } from "../../protocol/errors.ts";
import { isVersionMismatch } from "../../protocol/version.ts";
import { Attempts } from "../network/attempts.ts";
import { isMissing, keepSeat, type MySeat, mySeats } from "../network/my-seats.ts";
import { dealMemory, followNotice, SERVER_URL } from "../network/server.ts";
import { navigate } from "../platform/router.ts";
import { persistStorage } from "../platform/storage.ts";
import { makeFirstContact } from "../player/first-contact.ts";
import { me, myKey } from "../player/me.ts";
import { overview, refreshOverview, withKeyForSeat, withMyKey } from "../player/session.ts";
import { checkSeats, noteStatus, seatsAt } from "./seat-status.ts";
import { routeInClub } from "./table-address.ts";

const MISSING_SEAT_POLL_MS = 3000;

export type JoinState =
  /** `problem` is why the last try failed. A temporary one is being tried again. */
  | { step: "finding"; problem: unknown }
  | { step: "no-table" }
  /** A private link leads to another seat than the one that this browser has here. */
  | { step: "other-seat"; linked: SeatClaim; linkedName: string; ownName: string }
  /** Outside a table that has a seat free, or has just refused a token. */
  | { step: "outside"; seats: OnlineState["seats"]; seatFree: boolean; seatRefused: boolean }
  | { step: "table"; table: OnlineTable };

/** A seat that was adopted does not bear the player's id, and only the overview tells of it. */
async function hasSeatAt({ code, state }: OnlineTable): Promise<boolean> {
  if (!myKey()) return false;
  if (state.seats.some((sitter) => sitter?.id === me.peek()?.id && !sitter?.left)) return true;
  await refreshOverview();
  return overview.peek()?.seats.some((seat) => shortCode(seat.code) === shortCode(code)) ?? false;
}

export class TableController {
  readonly state: Signal<JoinState> = signal({ step: "finding", problem: null });
  readonly code: string;
  readonly #attempts = new Attempts();
  #ended = false;
  #poll: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string) {
    this.code = code;
  }

  /** Takes a seat that this browser holds, or else looks at the table. */
  async open(): Promise<void> {
    const key = myKey();
    this.#search((signal) => this.#find(seatsAt(this.code), signal));
    // Nobody waits for the cookie. If it brings a player back, their seat is looked for then.
    await makeFirstContact();
    if (!key && myKey() && !this.#ended) await this.open();
  }

  /** Takes the seat of a private link. If this browser has another seat at the table, the player is asked first. */
  openLink(token: string): void {
    const linked = { code: this.code, token };
    const held = seatsAt(this.code).filter((seat) => !isMissing(seat));
    if (held.length === 0) return void this.takeLinkedSeat(linked);
    this.#search(async (signal) => {
      const [{ seat, names }, ...ofHeld] = await tableStatuses(SERVER_URL, [linked, ...held]);
      if (signal.aborted) return;
      const own = ofHeld.find((status) => status.seat !== null)?.seat ?? null;
      if (seat === null || own === null || own === seat) this.takeLinkedSeat(linked);
      else this.#show({ step: "other-seat", linked, linkedName: names[seat] ?? "", ownName: names[own] ?? "" });
    });
  }

  takeLinkedSeat(seat: SeatClaim): void {
    // It is kept before the server answers, since the link is about to leave the address bar.
    if (!mySeats.peek().some(({ token }) => token === seat.token)) keepSeat(seat);
    persistStorage();
    this.#search((signal) => this.#find([seat], signal));
  }

  /** Another tab may have taken a seat since this one came, and a person needs only one. */
  async sit(name: string): Promise<void> {
    if (this.state.peek().step === "finding") {
      // A newcomer's form does not wait for the table to be found, so the press does.
      await this.#attempts.settled;
      const found = this.state.peek();
      if (found.step !== "outside" || !found.seatFree) return;
    }
    if (!seatsAt(this.code).every(isMissing)) return this.open();
    const sitting = withKeyForSeat((key) => joinTable(SERVER_URL, this.code, { name, key, dealMemory }));
    await this.#enter(sitting, this.#attempts.signal);
    persistStorage();
  }

  watch(): Promise<void> {
    return this.#enter(this.#watch(), this.#attempts.signal);
  }

  end(): void {
    this.#ended = true;
    this.#leaveState();
  }

  #join(options: JoinOptions, code = this.code): Promise<OnlineTable> {
    return withMyKey((key) => joinTable(SERVER_URL, code, { ...options, key, dealMemory }));
  }

  #watch(): Promise<OnlineTable> {
    return withMyKey((key) => watchTable(SERVER_URL, this.code, { key, dealMemory }));
  }

  #search(job: (signal: AbortSignal) => Promise<void>): void {
    this.#show({ step: "finding", problem: null });
    this.#attempts.start(job, (problem) => {
      if (hasCode(problem, "no-such-table")) this.#show({ step: "no-table" });
      else this.state.value = { step: "finding", problem };
    });
  }

  /** Tries each seat in turn, and then looks at the table. `seatRefused` is news that the player must be told. */
  async #find(seats: MySeat[], signal: AbortSignal, seatRefused = false): Promise<void> {
    const [seat, ...others] = seats;
    if (!seat) return this.#lookAtTable(signal, seatRefused);
    try {
      await this.#enter(this.#join({ token: seat.token }, seat.code), signal);
    } catch (problem) {
      if (signal.aborted || !hasCode(problem, "bad-token", "no-such-table")) throw problem;
      noteLost(seat.token);
      await this.#find(others, signal, seatRefused || !isMissing(seat));
    }
  }

  async #lookAtTable(signal: AbortSignal, seatRefused: boolean): Promise<void> {
    const table = await this.#watch();
    if (await this.#leadsIntoClub(table, signal)) return;
    if ((await hasSeatAt(table)) && !signal.aborted) {
      table.close();
      return this.#enter(this.#join({}), signal);
    }
    const { seats, canSit, game } = table.state;
    const seatFree = canSit && !game;
    if (!signal.aborted && !seatFree && !seatRefused) return this.#show({ step: "table", table });
    table.close();
    if (!signal.aborted) this.#show({ step: "outside", seats, seatFree, seatRefused });
  }

  async #enter(entering: Promise<OnlineTable>, signal: AbortSignal): Promise<void> {
    const table = await entering;
    if (table.token) keepSeat(table);
    if (await this.#leadsIntoClub(table, signal)) return;
    if (signal.aborted) table.close();
    else this.#show({ step: "table", table });
  }

  /** A member plays a club's table within the club. */
  async #leadsIntoClub(table: OnlineTable, signal: AbortSignal): Promise<boolean> {
    if (!table.state.club || !myKey()) return false;
    await refreshOverview();
    const route = routeInClub(table.state.club, table.code);
    if (!route || signal.aborted) return false;
    table.close();
    navigate(route, "replaceState");
    return true;
  }

  #leaveState(): void {
    this.#attempts.cancel();
    clearTimeout(this.#poll);
    const state = this.state.peek();
    if (state.step === "table") state.table.close();
  }

  #show(state: JoinState): void {
    this.#leaveState();
    this.state.value = state;
    if (state.step === "table") {
      state.table.onChange(() => this.#follow(state.table));
      followNotice(state.table);
    }
    const isUnseated = state.step === "table" ? !state.table.token : ["no-table", "outside"].includes(state.step);
    if (isUnseated) this.#pollMissingSeats();
  }

  #follow({ token, state: { closedBecause } }: OnlineTable): void {
    if (!closedBecause || closedBecause === "closed") return;
    if (closedBecause === "left") navigate("");
    else if (isVersionMismatch(closedBecause)) this.#show({ step: "finding", problem: refusal(closedBecause) });
    else {
      if (token) noteLost(token);
      this.#search((signal) => this.#lookAtTable(signal, token !== ""));
    }
  }

  /** A missing seat is back as soon as the server is on the right database. */
  #pollMissingSeats(): void {
    const { signal } = this.#attempts;
    this.#poll = setTimeout(async () => {
      const news = await checkSeats(seatsAt(this.code).filter(isMissing));
      if (signal.aborted) return;
      if (seatsAt(this.code).some((seat) => news.has(seat.token) && !isMissing(seat))) void this.open();
      else this.#pollMissingSeats();
    }, MISSING_SEAT_POLL_MS);
  }
}

function noteLost(token: string): void {
  noteStatus(token, "gone");
  import("./missed-games.ts").then((module) => module.collectMissedGames(), console.warn);
}
