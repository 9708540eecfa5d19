// What a node tells everyone who is connected, wherever they are: the host's notice, and how its tunnel is doing.
import type { TunnelInfo } from "../protocol/updates.ts";

export class NoticeBoard {
  /** The host's notice to all players, as this node last read it. */
  text: string | null = null;
  /** Null unless the server is shared. */
  tunnel: TunnelInfo | null = null;
  readonly #listeners = new Set<() => void>();
  readonly #read: () => Promise<string | null>;

  constructor(read: () => Promise<string | null>) {
    this.#read = read;
  }

  /** Calls back now if there is anything to tell, and at each change. Returns the function that stops that. */
  follow(listener: () => void): () => void {
    if (this.text !== null || this.tunnel !== null) listener();
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async refresh(): Promise<void> {
    const text = await this.#read();
    if (text === this.text) return;
    this.text = text;
    this.#tell();
  }

  showTunnel(tunnel: TunnelInfo): void {
    this.tunnel = tunnel;
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
