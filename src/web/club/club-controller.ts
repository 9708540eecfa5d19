// One tab's visit to one club: entering it, or saying why that failed.
import { type Signal, signal } from "@preact/signals";
import { type Club, clubName, joinClub } from "../../client/index.ts";
import { hasCode } from "../../client/requests.ts";
import { refusal } from "../../protocol/errors.ts";
import { isVersionMismatch } from "../../protocol/version.ts";
import { Attempts } from "../network/attempts.ts";
import { dealMemory, followNotice, SERVER_URL } from "../network/server.ts";
import { navigate } from "../platform/router.ts";
import { isNewcomer, refreshOverview } from "../player/session.ts";
import { keepQueuePlace } from "./quick-play.tsx";

export type EntryState =
  /** With a `problem`, the server is being asked again. */
  | { step: "finding"; problem: unknown }
  /** A newcomer may start to type before the club is found, and its name is null until then. */
  | { step: "invited"; name: string | null }
  | { step: "refused"; problem: unknown }
  | { step: "not-member" | "signed-out" }
  | { step: "inside"; club: Club };

export class ClubController {
  readonly state: Signal<EntryState> = signal({ step: "finding", problem: null });
  readonly #code: string;
  readonly #bigScreen: boolean;
  readonly #attempts = new Attempts();

  constructor(code: string, bigScreen: boolean) {
    this.#code = code;
    this.#bigScreen = bigScreen;
  }

  /** A member goes straight in, and anyone else is invited. It is called again whenever the page's player changes. */
  open(key: string | undefined): void {
    // The invitation joins by itself once it has made a player.
    if (this.state.peek().step === "invited") return;
    this.#show(isNewcomer() ? { step: "invited", name: null } : { step: "finding", problem: null });
    this.#attempts.start(
      (signal) => this.#enterOrInvite(key, signal),
      (problem, retrying) => {
        if (retrying) this.state.value = { step: "finding", problem };
        else if (hasCode(problem, "bad-key")) this.#showExcluded("signed-out");
        else this.#show({ step: "refused", problem });
      },
    );
  }

  join(key: string): Promise<void> {
    return this.#enter(key, false, this.#attempts.signal);
  }

  end(): void {
    this.#attempts.cancel();
    const state = this.state.peek();
    if (state.step === "inside") state.club.close();
  }

  async #enterOrInvite(key: string | undefined, signal: AbortSignal): Promise<void> {
    if (key)
      await this.#enter(key, true, signal).catch((error) => hasCode(error, "no-such-club") || Promise.reject(error));
    // The cookie may hold a key that storage has lost.
    else if (!isNewcomer()) await refreshOverview();
    if (signal.aborted) return;
    const name = await clubName(SERVER_URL, this.#code);
    // The state is set without ending the attempts, as a newcomer may be joining already.
    if (!signal.aborted) this.state.value = { step: "invited", name };
  }

  async #enter(key: string, onlyIfMember: boolean, signal: AbortSignal): Promise<void> {
    const club = await joinClub(SERVER_URL, this.#code, { key, dealMemory, onlyIfMember, bigScreen: this.#bigScreen });
    if (signal.aborted) return club.close();
    this.#show({ step: "inside", club });
    followNotice(club);
    if (club.state.open) keepQueuePlace(club, this.#attempts.signal);
    club.onChange(() => {
      const { closedBecause } = club.state;
      if (closedBecause === "left") navigate("", "replaceState");
      // The server's answer tells a revoked key from a ban.
      else if (closedBecause === "signed-out") this.open(key);
      else if (closedBecause === "not-member") this.#showExcluded(closedBecause);
      // The state is set without ending the visit, so that a place in the queue outlasts the page's update.
      else if (isVersionMismatch(closedBecause))
        this.state.value = { step: "finding", problem: refusal(closedBecause) };
    });
  }

  /** A key that turns out to be revoked is dropped, and the invitation then offers to sign in again. */
  #showExcluded(step: "not-member" | "signed-out"): void {
    this.#show({ step });
    void refreshOverview();
  }

  #show(state: EntryState): void {
    this.end();
    this.state.value = state;
  }
}
