import type { Time } from "../time.ts";

/** Of a key, a token or a code, only the hash is kept. */
export interface PlayerTables {
  /** `recovery_device` made the recovery code, and so knows it. */
  players: {
    id: string;
    name: string;
    portrait: string;
    created_at: Time;
    recovery_hash: string | null;
    recovery_device: string | null;
    banned_at: Time | null;
  };
  /** Each device has its own key. */
  devices: { id: string; player_id: string; key_hash: string; label: string; created_at: Time };
  /** `device_id` is the device that shows the code. */
  pairing_codes: { device_id: string; hash: string; expires_at: Time };
  /** The tables at which a player has had a seat, as which holder, and until when it counts as open. */
  player_seats: { player_id: string; table_id: number; holder: string; open_until: Time };
  /** Tokens whose hash is not itself the seat's holder. One that was issued under a key goes with its device. */
  seat_tokens: { table_id: number; hash: string; holder: string; device_id: string | null };
  /** Players who are being erased. From `due_at`, any node takes the work on. */
  erasures: { player_id: string; due_at: Time; rewritten_at: Time | null };
}
