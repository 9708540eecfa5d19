// Closes open connections whose access has ended: a key was revoked, or a player was banned, erased or left a club.
import type { PlayerStore, SeatToken, TokenStore } from "../store/index.ts";

/** The device that a connection acts for, whether it gave the device's key or one of its tokens. */
interface DeviceCredential {
  type: "device";
  playerId: string;
  deviceId: string;
  /** The club whose table the connection is at. A connection to the club itself is closed by the club. */
  clubId: string | null;
}

/** A token that belonged to no device when the connection was opened. Its seat may be adopted at any time. */
interface TokenCredential extends SeatToken {
  type: "token";
}

export type Credential = DeviceCredential | TokenCredential;

export type RevocationReason = "signed-out" | "not-member";

type Filter = (credential: Credential) => boolean;

/** A token's seat may have been adopted since its connection opened, so it may be any player's. */
export const isOfPlayer =
  (playerId: string): Filter =>
  (credential) =>
    credential.type === "token" || credential.playerId === playerId;

export const isAtClub =
  (clubId: string): Filter =>
  (credential) =>
    credential.type === "device" && credential.clubId === clubId;

const CREDENTIALS_A_QUERY = 250;

export class AccessMonitor {
  readonly #watched = new Map<Credential, (reason: RevocationReason) => void>();
  readonly #players: PlayerStore;
  readonly #tokens: TokenStore;

  constructor(players: PlayerStore, tokens: TokenStore) {
    this.#players = players;
    this.#tokens = tokens;
  }

  /** Returns a function that stops watching, for when the connection closes by itself. */
  watch(credential: Credential, onRevoked: (reason: RevocationReason) => void): () => void {
    this.#watched.set(credential, onRevoked);
    return () => this.#watched.delete(credential);
  }

  /** Checks credentials against the database, which also finds what another node or another program has changed. */
  async recheck(which: Filter = () => true): Promise<void> {
    const credentials = [...this.#watched.keys()].filter(which);
    for (let first = 0; first < credentials.length; first += CREDENTIALS_A_QUERY) {
      // SQLite's queries block the event loop, so moves get their turn between batches.
      if (first > 0) await new Promise(setImmediate);
      const batch = credentials.slice(first, first + CREDENTIALS_A_QUERY);
      await this.#checkDevices(batch.filter((credential) => credential.type === "device"));
      await this.#checkTokens(batch.filter((credential) => credential.type === "token"));
    }
  }

  async #checkDevices(credentials: DeviceCredential[]): Promise<void> {
    if (credentials.length === 0) return;
    const inClubs = credentials.filter(({ clubId }) => clubId !== null);
    const distinct = (field: keyof DeviceCredential, some: DeviceCredential[]): string[] => [
      ...new Set(some.map((credential) => credential[field] as string)),
    ];
    // Memberships are read first. An erased player loses their devices before their clubs, and must get "signed-out".
    const memberships =
      inClubs.length === 0
        ? []
        : await this.#players.memberships(distinct("playerId", inClubs), distinct("clubId", inClubs));
    const members = new Set(memberships.map(({ playerId, clubId }) => `${playerId} ${clubId}`));
    const active = await this.#players.activeDevices(distinct("deviceId", credentials));
    for (const credential of credentials) {
      const { playerId, deviceId, clubId } = credential;
      if (!active.has(deviceId)) this.#revoke(credential, "signed-out");
      else if (clubId !== null && !members.has(`${playerId} ${clubId}`)) this.#revoke(credential, "not-member");
    }
  }

  async #checkTokens(credentials: TokenCredential[]): Promise<void> {
    if (credentials.length === 0) return;
    const revoked = await this.#tokens.revoked(credentials);
    for (const credential of credentials) if (revoked.has(credential)) this.#revoke(credential, "signed-out");
  }

  #revoke(credential: Credential, reason: RevocationReason): void {
    const onRevoked = this.#watched.get(credential);
    this.#watched.delete(credential);
    onRevoked?.(reason);
  }
}
