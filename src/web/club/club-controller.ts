// One tab's stay in one club: getting in, and saying why not.
import { type Signal, signal } from "@preact/signals";
import { type Club, clubName, joinClub, OnlineError, type OnlineErrorCode } from "../../client/index.ts";
import { dealMemory, followNotice, SERVER_URL } from "../network/server.ts";
import { navigate } from "../platform/router.ts";
import { refreshOverview } from "../player/overview.ts";

const RETRY_MS = 2000;
const PASSING: OnlineErrorCode[] = ["unreachable", "offline", "unavailable", "rate-limited", "server-error"];

export type StayState =
  /** With a `problem`, the server is being asked again. */
  | { step: "finding"; problem: unknown }
  | { step: "invited"; name: string }
  | { step: "refused"; problem: unknown }
  | { step: "not-member" | "signed-out" }
  | { step: "inside"; club: Club };

export const refusedAs = (error: unknown, ...codes: OnlineErrorCode[]): boolean =>
  error instanceof OnlineError && codes.includes(error.code);

/** Whether asking again may help. */
export const isPassing = (error: unknown): boolean => refusedAs(error, ...PASSING);

export class ClubController {
  readonly state: Signal<StayState> = signal({ step: "finding", problem: null });
  readonly #code: string;
  readonly #bigScreen: boolean;
  /** Counts the states, so that a late answer cannot undo a later one. */
  #version = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, bigScreen: boolean) {
    this.#code = code;
    this.#bigScreen = bigScreen;
  }

  /** A member goes straight in, and anyone else is invited. It keeps trying for as long as the server takes to return. */
  async open(key: string | undefined): Promise<void> {
    const version = this.#version;
    try {
      if (key) await this.#enter(key, true).catch((error) => refusedAs(error, "no-such-club") || Promise.reject(error));
      // The cookie may hold a key that storage has lost.
      else await refreshOverview();
      if (version !== this.#version) return;
      const name = await clubName(SERVER_URL, this.#code);
      if (version === this.#version) this.#show({ step: "invited", name });
    } catch (problem) {
      if (version !== this.#version) return;
      if (refusedAs(problem, "bad-key")) return this.#putOut("signed-out");
      if (!isPassing(problem)) return this.#show({ step: "refused", problem });
      this.#show({ step: "finding", problem });
      this.#timer = setTimeout(() => this.open(key), RETRY_MS);
    }
  }

  join(key: string): Promise<void> {
    return this.#enter(key, false);
  }

  /** Another tab, or the page's own check of its key, has changed who the player is. */
  reopen(key: string | undefined): void {
    // The invitation joins by itself once it has made a player.
    if (this.state.peek().step === "invited") return;
    this.#show({ step: "finding", problem: null });
    void this.open(key);
  }

  end(): void {
    this.#version++;
    clearTimeout(this.#timer);
    const state = this.state.peek();
    if (state.step === "inside") state.club.close();
  }

  async #enter(key: string, onlyIfMember: boolean): Promise<void> {
    const version = this.#version;
    const club = await joinClub(SERVER_URL, this.#code, { key, dealMemory, onlyIfMember, bigScreen: this.#bigScreen });
    if (version !== this.#version) return club.close();
    this.#show({ step: "inside", club });
    followNotice(club);
    club.onChange(() => {
      const { closedBecause } = club.state;
      if (closedBecause === "left") navigate("", "replaceState");
      // The server's answer tells a revoked key from a ban.
      else if (closedBecause === "signed-out") this.reopen(key);
      else if (closedBecause === "not-member") this.#putOut(closedBecause);
    });
  }

  /** A key that turns out to be revoked is dropped, and the invitation then offers to sign in again. */
  #putOut(step: "not-member" | "signed-out"): void {
    this.#show({ step });
    void refreshOverview();
  }

  #show(state: StayState): void {
    this.end();
    this.state.value = state;
  }
}
