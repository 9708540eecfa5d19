// Keeps a tunnel's program running for as long as the server runs, and says when friends can reach it.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { DetonatorError } from "../../rules/errors.ts";
import { AS_LEADER, guarded } from "../bots/process-group.ts";
import { t } from "../language/languages.ts";
import type { TunnelEvent, TunnelProgram } from "./tunnel-programs.ts";

/** Each is called only when something has changed. */
export interface TunnelWatcher {
  connected(url: string): void;
  lost(isForGood: boolean): void;
  message(text: string): void;
}

const START_LIMIT = 60_000;
/** Cloudflare refuses an address that asks for new tunnels too often. */
const RESTART_DELAY = { first: 1000, longest: 30_000 };
/** A program that ran for this long did not fail for the same reason as the last. */
const STEADY_AFTER = 60_000;
const CHECK_EVERY = 2000;
const CAUSE_LINES = 6;

export class Tunnel {
  /** The address, while friends can reach it. */
  #url: string | null = null;
  #hasConnected = false;
  #lastMessage = "";
  #isClosed = false;
  #kill: () => void = () => {};
  readonly #program: TunnelProgram;
  readonly #port: number;
  readonly #watcher: TunnelWatcher;

  constructor(program: TunnelProgram, port: number, watcher: TunnelWatcher) {
    this.#program = program;
    this.#port = port;
    this.#watcher = watcher;
  }

  /** Resolves when the tunnel is closed. Rejects only if it never connects: after that, a program that exits is restarted. */
  async run(): Promise<void> {
    for (let delay = RESTART_DELAY.first; !this.#isClosed; ) {
      const startedAt = performance.now();
      const cause = await this.#runOnce();
      if (this.#isClosed || cause === null) continue;
      const { name } = this.#program;
      if (!this.#hasConnected) throw new DetonatorError("tunnel-failed", t.serve.tunnelFailed(name, cause));
      this.#setUrl(null);
      this.#say(t.serve.tunnelRestarting(name, cause));
      if (performance.now() - startedAt > STEADY_AFTER) delay = RESTART_DELAY.first;
      await sleep(delay);
      delay = Math.min(delay * 2, RESTART_DELAY.longest);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#kill();
  }

  /** Resolves when the program has ended, with the cause, or with null if it is to be started again at once. */
  #runOnce(): Promise<string | null> {
    const { args, read } = this.#program.start(this.#port);
    const { child, kill } = guarded(() => spawn(this.#program.name, args, AS_LEADER));
    this.#kill = kill;
    const ended = new AbortController();
    const troubles = new Set<string>();
    let startAgain = false;
    const giveUp = (): void => {
      troubles.add(t.serve.tunnelTooSlow(START_LIMIT / 1000));
      kill();
    };
    const limit = this.#hasConnected ? undefined : setTimeout(giveUp, START_LIMIT);

    const handle = (event: TunnelEvent): void => {
      if (event.type === "connected") {
        clearTimeout(limit);
        troubles.clear();
        this.#setUrl(event.url);
        void this.#keepChecking(event.url, ended.signal);
      } else if (event.type === "lost") this.#setUrl(null);
      else if (event.type === "trouble") {
        troubles.add(event.text);
        if (troubles.size > CAUSE_LINES) troubles.delete([...troubles][0]);
      } else if (event.type === "expired") {
        if (this.#lastMessage !== t.serve.tunnelExpired) this.#watcher.lost(true);
        this.#say(t.serve.tunnelExpired);
      } else if (event.type === "needs-approval") {
        clearTimeout(limit);
        this.#say(t.serve.approveFunnel(event.link));
      } else {
        startAgain = true;
        kill();
      }
    };
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        if (line.trim() && !startAgain && !this.#isClosed) read(line.trim()).forEach(handle);
      });
    }
    child.on("error", ({ message }) => troubles.add(message));
    return new Promise((resolve) => {
      child.on("close", (status, signal) => {
        clearTimeout(limit);
        ended.abort();
        resolve(startAgain ? null : [...troubles].join("\n") || t.serve.tunnelExited(String(status ?? signal)));
      });
    });
  }

  async #keepChecking(url: string, ended: AbortSignal): Promise<void> {
    while (this.#program.isOnline && !ended.aborted) {
      const isOnline = await this.#program.isOnline();
      if (!ended.aborted) this.#setUrl(isOnline ? url : null);
      await sleep(CHECK_EVERY);
    }
  }

  #setUrl(url: string | null): void {
    if (url === this.#url) return;
    this.#url = url;
    this.#hasConnected = true;
    this.#lastMessage = "";
    if (url) this.#watcher.connected(url);
    else this.#watcher.lost(false);
  }

  /** A program that keeps trying says the same again and again. */
  #say(text: string): void {
    if (text !== this.#lastMessage) this.#watcher.message(text);
    this.#lastMessage = text;
  }
}
