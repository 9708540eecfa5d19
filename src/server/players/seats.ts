// Which seat a token opens, which seat is a player's, and how a guest's seats pass to a player.
import { hashText } from "../../rules/random.ts";
import { seatOf } from "../log/state.ts";
import type { LoadedTable } from "../room/index.ts";
import type { Identity, SeatStore, StoredTable, TokenStore, ValidToken } from "../store/index.ts";

export class Seats {
  readonly store: SeatStore;
  readonly #tokens: TokenStore;

  constructor(seats: SeatStore, tokens: TokenStore) {
    this.store = seats;
    this.#tokens = tokens;
  }

  /** Null unless the token is valid at this table. A valid token still reads its games after its seat has been left. */
  findToken(table: StoredTable, token: string): Promise<ValidToken | null> {
    return this.#tokens.find(table.id, hashText(token));
  }

  /** The holder of the seat that a player has at a table now, or null. */
  async ofPlayer({ code, room }: LoadedTable, playerId: string): Promise<string | null> {
    const seats = await this.store.at(playerId, code);
    return seats.find(({ holder }) => seatOf(room.state, holder) !== null)?.holder ?? null;
  }

  /**
   * Gives a device its token for a seat. The token is a hash of the key and the table's code, so that a device which
   * returns many times needs only one row, and the key cannot be worked out from a link.
   */
  async issueToken({ id, code }: StoredTable, holder: string, key: string, deviceId: string): Promise<string> {
    const token = hashText(`seat/${key}/${code}`).slice(0, key.length);
    await this.#tokens.issue({ tableId: id, hash: hashText(token), holder, deviceId });
    return token;
  }

  /** Tokens travel in links, so a token can move only its own seat, and never one whose player has a key. */
  async adopt(table: LoadedTable, token: string, to: Identity): Promise<void> {
    const found = await this.findToken(table, token);
    if (found?.deviceId === null) await this.store.adopt(found, table.room.state, to);
  }
}
