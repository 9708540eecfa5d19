// Whose seat a key or a token holds, and how a seat comes to follow a player or passes to another device.
import { hashText } from "../../rules/random.ts";
import { holderOf } from "../log/seat.ts";
import { seatOf } from "../log/state.ts";
import type { LoadedTable } from "../room/index.ts";
import type { Identity, SeatStore, StoredTable, TokenStore } from "../store/index.ts";

/** What a token stands for at a table. Its seat may have been freed or left since. */
export interface Bearer {
  holder: string;
  /** Whose key it was issued under, if any. */
  playerId: string | null;
  deviceId: string | null;
}

export class Seating {
  readonly store: SeatStore;
  readonly #tokens: TokenStore;

  constructor(seats: SeatStore, tokens: TokenStore) {
    this.store = seats;
    this.#tokens = tokens;
  }

  /** A token that the server has no note of stands for its own hash, as that of a seat taken with no key does. */
  async bearerOf(table: StoredTable | LoadedTable, token: string): Promise<Bearer> {
    const own = { holder: hashText(token), playerId: null, deviceId: null };
    if ("room" in table && seatOf(table.room.state, own.holder) !== null) return own;
    return (await this.#tokens.find(table.id, own.holder)) ?? own;
  }

  /** The holder of the seat that a player has at a table, or null. */
  async ownSeat({ code, room }: LoadedTable, playerId: string): Promise<string | null> {
    const isSeated = (holder: string): boolean => seatOf(room.state, holder) !== null;
    if (isSeated(holderOf(playerId))) return holderOf(playerId);
    return (await this.store.at(playerId, code)).find(({ holder }) => isSeated(holder))?.holder ?? null;
  }

  /** A token is made from the key, so that a device has one for a table however often it comes, and tells nothing of it. */
  async issueToken({ id, code }: StoredTable, holder: string, key: string, { deviceId }: Identity): Promise<string> {
    const token = hashText(`seat/${key}/${code}`).slice(0, key.length);
    await this.#tokens.issue({ tableId: id, hash: hashText(token), holder, deviceId });
    return token;
  }

  /** A token that was issued under a key cannot be adopted, or it would outlast that key. */
  async adopt(table: LoadedTable, token: string, playerId: string): Promise<void> {
    const { holder, deviceId } = await this.bearerOf(table, token);
    const { state } = table.room;
    if (deviceId !== null) return;
    if (seatOf(state, holder) !== null || (await this.store.wasDealt(table.id, holder))) {
      await this.store.adopt(playerId, table.id, holder, state);
    }
  }
}
