// One tab's stay at one table: finding a seat there, and finding it again when the server loses it.

import { type Signal, signal } from "@preact/signals";
import {
  type JoinOptions,
  joinTable,
  OnlineError,
  type OnlineState,
  type OnlineTable,
  shortCode,
  watchTable,
} from "../../client/index.ts";
import { keepSeat, type MySeat, mySeats } from "../network/my-seats.ts";
import { dealMemory, followNotice, SERVER_URL } from "../network/server.ts";
import { navigate } from "../platform/router.ts";
import { persistStorage } from "../platform/storage.ts";
import { makeFirstContact } from "../player/first-contact.ts";
import { me } from "../player/me.ts";
import { myKey, overview, refreshOverview, withMyKey } from "../player/overview.ts";
import { routeInClub } from "./club-address.ts";
import { collectMissedGames } from "./missed-games.ts";
import { checkSeats, isMissing, noteStatus, seatsAt } from "./seat-status.ts";

const RETRY_MS = 2000;
const LOOK_AGAIN_MS = 3000;

export type JoinState =
  /** With a `problem`, the server is being asked again. */
  | { step: "finding"; problem: unknown }
  | { step: "no-table" }
  /** Outside a table that has a seat free, or has just refused a token. */
  | { step: "outside"; seats: OnlineState["seats"]; seatFree: boolean; seatRefused: boolean }
  | { step: "table"; table: OnlineTable };

const isUnknown = (error: unknown): boolean =>
  error instanceof OnlineError && (error.code === "bad-token" || error.code === "no-such-table");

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
  /** Counts the states, so that a late answer cannot undo a later one. */
  #version = 0;
  #ended = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string) {
    this.code = code;
  }

  /** Takes the seat of a private link's token, or else one that this browser holds, or else looks at the table. */
  open(linkedToken?: string): void {
    this.#show({ step: "finding", problem: null });
    if (!linkedToken) return void this.#findAsWhoeverIAm();
    // Kept before the server answers, since the link is about to leave the address bar.
    const seat = { code: this.code, token: linkedToken };
    if (!mySeats.peek().some(({ token }) => token === linkedToken)) keepSeat(seat);
    persistStorage();
    void this.#find([seat]);
  }

  /** Another tab may have taken a seat since this one came, and a person needs only one. */
  async sit(name: string): Promise<void> {
    if (!seatsAt(this.code).every(isMissing)) return this.open();
    await this.#enter(this.#join({ name }));
    persistStorage();
  }

  watch(): Promise<void> {
    return this.#enter(this.#watch());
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

  /** Nobody waits for the cookie. If it brings a player back, their seat is looked for then. */
  async #findAsWhoeverIAm(): Promise<void> {
    const key = myKey();
    void this.#find(seatsAt(this.code));
    await makeFirstContact();
    if (!key && myKey() && !this.#ended) this.open();
  }

  #leaveState(): void {
    this.#version++;
    clearTimeout(this.#timer);
    const state = this.state.peek();
    if (state.step === "table") state.table.close();
  }

  /** Keeps trying for as long as the server takes to return. `seatRefused` is news that the player must be told. */
  async #find(seats: MySeat[], seatRefused = false): Promise<void> {
    const version = this.#version;
    const [seat, ...others] = seats;
    try {
      if (seat) return await this.#enter(this.#join({ token: seat.token }, seat.code));
      const table = await this.#watch();
      if (await this.#leadsIntoClub(table, version)) return;
      const { seats: sitters } = table.state;
      if ((await hasSeatAt(table)) && version === this.#version) {
        table.close();
        return await this.#enter(this.#join({}));
      }
      const seatFree = table.state.canSit && !table.state.game;
      if (version === this.#version && !seatFree && !seatRefused) return this.#show({ step: "table", table });
      table.close();
      if (version === this.#version) this.#show({ step: "outside", seats: sitters, seatFree, seatRefused });
    } catch (problem) {
      if (version !== this.#version) return;
      if (!isUnknown(problem)) {
        const lasts = problem instanceof OnlineError && problem.code === "banned";
        this.#show({ step: "finding", problem }, lasts ? undefined : () => this.#find(seats, seatRefused));
      } else if (seat) await this.#lose(seat, others, seatRefused);
      else this.#show({ step: "no-table" });
    }
  }

  #lose(seat: MySeat, others: MySeat[], seatRefused: boolean): Promise<void> {
    noteStatus(seat.token, "gone");
    void collectMissedGames();
    return this.#find(others, seatRefused || !isMissing(seat));
  }

  async #enter(entering: Promise<OnlineTable>): Promise<void> {
    const version = this.#version;
    const table = await entering;
    if (table.token) keepSeat(table);
    if (await this.#leadsIntoClub(table, version)) return;
    if (version === this.#version) this.#show({ step: "table", table });
    else table.close();
  }

  /** A member plays a club's table within the club. */
  async #leadsIntoClub(table: OnlineTable, version: number): Promise<boolean> {
    if (!table.state.club || !myKey()) return false;
    await refreshOverview();
    const route = routeInClub(table.state.club, table.code);
    if (!route || version !== this.#version) return false;
    table.close();
    navigate(route, "replaceState");
    return true;
  }

  #show(state: JoinState, retry?: () => void): void {
    this.#leaveState();
    this.state.value = state;
    if (state.step === "table") {
      state.table.onChange(() => this.#follow(state.table));
      followNotice(state.table);
    }
    if (retry) this.#timer = setTimeout(retry, RETRY_MS);
    else if (state.step !== "finding" && !(state.step === "table" && state.table.token)) this.#awaitMissingSeats();
  }

  #follow(table: OnlineTable): void {
    const { closedBecause } = table.state;
    if (closedBecause === "left") navigate("");
    else if (closedBecause && closedBecause !== "closed") {
      this.#show({ step: "finding", problem: null });
      void (table.token ? this.#lose({ code: table.code, token: table.token }, [], false) : this.#find([]));
    }
  }

  /** A missing seat is back as soon as the server is on the right database. */
  #awaitMissingSeats(): void {
    const version = this.#version;
    this.#timer = setTimeout(async () => {
      const news = await checkSeats(seatsAt(this.code).filter(isMissing));
      if (version !== this.#version) return;
      if (seatsAt(this.code).some((seat) => news.has(seat.token) && !isMissing(seat))) this.open();
      else this.#awaitMissingSeats();
    }, LOOK_AGAIN_MS);
  }
}
