import type { Time } from "../time.ts";

/**
 * A guest is a player who has no profile yet. A page's guest has a key. A keyless guest is made for a seat that is taken
 * with only a name, and has nothing but that seat's token.
 */
export type PlayerKind = "profile" | "guest" | "keyless-guest";

/** Keys, tokens and codes are stored only as hashes. */
export interface PlayerTables {
  players: {
    id: string;
    kind: PlayerKind;
    /** A guest's is empty, because a guest types a name for each seat. */
    name: string;
    portrait: string;
    created_at: Time;
    recovery_hash: string | null;
    /** The device that made the recovery code, and may therefore still know it. */
    recovery_device: string | null;
    banned_at: Time | null;
  };
  /** Each device has its own key. */
  devices: { id: string; player_id: string; key_hash: string; label: string; created_at: Time };
  /** Kept so that a device can tell being signed out from reaching the wrong database. It names no player. */
  revoked_keys: { hash: string; revoked_at: Time };
  /** `device_id` is the device that shows the code. */
  pairing_codes: { device_id: string; hash: string; expires_at: Time };
  /**
   * Every seat that a player has had, and until when it counts as open. `holder` is what the table's log calls the seat's
   * occupant. It stays the same when the seat passes from a guest to a player, so only this table says whose a seat is.
   */
  player_seats: { player_id: string; table_id: number; holder: string; open_until: Time };
  /** Every seat token, with the seat that it opens. A token that belongs to a device is deleted with that device. */
  seat_tokens: { table_id: number; hash: string; holder: string; device_id: string | null };
  /** Players who are being erased. From `due_at`, any node may continue the work. */
  erasures: { player_id: string; due_at: Time; rewritten_at: Time | null };
}
