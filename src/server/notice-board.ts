// The host's notice to all players, as this node last read it.

export class NoticeBoard {
  text: string | null = null;
  readonly #listeners = new Set<(text: string | null) => void>();
  readonly #read: () => Promise<string | null>;

  constructor(read: () => Promise<string | null>) {
    this.#read = read;
  }

  /** Tells of any notice now, and of each change. Returns the function that stops that. */
  follow(listener: (text: string | null) => void): () => void {
    if (this.text !== null) listener(this.text);
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async refresh(): Promise<void> {
    const text = await this.#read();
    if (text === this.text) return;
    this.text = text;
    for (const listener of this.#listeners) listener(text);
  }
}
