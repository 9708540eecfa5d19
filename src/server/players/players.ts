// Players and guests: creating them, authenticating their keys, and adding and revoking their devices.
import { newId, randomCode } from "../../protocol/codes.ts";
import { refusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { checkName } from "../../protocol/names.ts";
import type { KeyStatus, ShownCode } from "../../protocol/player-replies.ts";
import {
  CODE_LIFE,
  MAX_LABEL_LENGTH,
  PAIRING_CODE_LENGTH,
  RECOVERY_CODE_LENGTH,
} from "../../protocol/player-requests.ts";
import { hashText, seededDraw } from "../../rules/random.ts";
import { tidyLine } from "../../table/names.ts";
import { PORTRAITS, type Portrait, type Profile } from "../../table/profile.ts";
import type { Clubs } from "../clubs/index.ts";
import type { Identity, NewDevice, PlayerStore, SeatStore, SyncStore } from "../store/index.ts";

interface PlayersServices {
  store: PlayerStore;
  seats: SeatStore;
  copies: SyncStore;
  clubs: Clubs;
  /** Called when one of the player's keys may have been revoked. It resolves once this node has closed its connections. */
  onRevoked(playerId: string): Promise<void>;
}

interface ProfileChange {
  name?: string;
  portrait?: Portrait;
}

const DAY = 86_400_000;
/** A guest is made just before it sits down, so a new one is kept for this long without a table. */
const GUEST_GRACE = DAY;
/** The life of the page's cookie. After it, a revoked key is merely unknown, and a guest's unused copy is deleted. */
const COOKIE_LIFE = 400 * DAY;

/** Clubs, further devices and notifications are only for a player who has a profile. */
export function requireProfile(identity: Identity): Identity {
  if (identity.isGuest) throw refusal("no-profile");
  return identity;
}

const newDevice = (key: string, label = ""): NewDevice => ({
  id: newId(),
  key_hash: hashText(key),
  label: tidyLine(label, MAX_LABEL_LENGTH),
  created_at: Date.now(),
});

export class Players {
  readonly store: PlayerStore;
  readonly #services: PlayersServices;

  constructor(services: PlayersServices) {
    this.store = services.store;
    this.#services = services;
  }

  async authenticate(key: string): Promise<Identity> {
    const identity = await this.store.find(hashText(key));
    if (!identity) throw refusal("bad-key");
    return identity;
  }

  /** For any request that reaches other people. A banned player may still read and erase their own data. */
  async authorize(key: string): Promise<Identity> {
    const identity = await this.authenticate(key);
    if (identity.banned) throw refusal("banned");
    return identity;
  }

  /** Who has the key, or why nobody does. */
  async identify(key: string): Promise<Identity | Exclude<KeyStatus, "valid">> {
    const hash = hashText(key);
    return (await this.store.find(hash)) ?? ((await this.store.isRevoked(hash)) ? "revoked" : "unknown");
  }

  /** Does nothing if the key is known already. */
  async createGuest(key: string, label?: string): Promise<void> {
    if (await this.#findUnlessRevoked(key)) return;
    if ((await this.store.count("guest")) >= LIMITS.guests) throw refusal("too-many-guests");
    await this.store.create("guest", { id: newId(), name: "", portrait: PORTRAITS[0] }, newDevice(key, label));
  }

  /** A guest's key gives that guest the profile. If the key has a profile already, that profile is returned. */
  async create(key: string, { name, portrait }: ProfileChange, label?: string): Promise<Profile> {
    const known = await this.#findUnlessRevoked(key);
    if (known && !known.isGuest) return known.player;
    const id = known?.player.id ?? newId();
    const profile = { name: checkName(name), portrait: portrait ?? PORTRAITS[seededDraw(id)(PORTRAITS.length)] };
    if ((await this.store.count("profile")) >= LIMITS.players) throw refusal("too-many-players");
    if (known) await this.store.update(id, { kind: "profile", ...profile });
    else await this.store.create("profile", { id, ...profile }, newDevice(key, label));
    return (await this.authenticate(key)).player;
  }

  /** Returns the codes of the tables whose seat stays the guest's. A guest who has expired or been merged has none. */
  async mergeGuest(guestKey: string, into: Identity): Promise<string[]> {
    const guest = await this.store.find(hashText(guestKey));
    if (!guest) return [];
    if (!guest.isGuest) throw refusal("not-guest");
    if (guest.banned) throw refusal("banned");
    const kept = await this.#services.seats.mergeGuest(guest, into);
    await this.#services.onRevoked(guest.player.id);
    return kept;
  }

  /** Adds a device with `key` to the code's player. A repeated request gives the same player, though the code is used up. */
  async signIn(key: string, code: string, label?: string): Promise<Profile> {
    const { store } = this;
    const known = await this.#findUnlessRevoked(key);
    if (known) return requireProfile(known).player;
    const recovering = code.length === RECOVERY_CODE_LENGTH;
    const outcome = await store[recovering ? "recover" : "pair"](hashText(code), newDevice(key, label));
    // The same request may have come by two connections.
    const added = await store.find(hashText(key));
    if (!added) throw refusal(outcome === "too-many-devices" ? outcome : "bad-sign-in-code");
    if (recovering) await this.#services.onRevoked(added.player.id);
    return added.player;
  }

  /** The clubs are updated first, because the open club may refuse the name. */
  async update(player: Profile, { name = player.name, portrait = player.portrait }: ProfileChange): Promise<Profile> {
    const change = { name: checkName(name), portrait };
    await this.#services.clubs.follow({ ...player, ...change });
    await this.store.update(player.id, change);
    return { ...player, ...change };
  }

  async pairingCode({ player, deviceId }: Identity): Promise<ShownCode> {
    const devices = (await this.store.account(player.id))?.devices ?? [];
    if (devices.length >= LIMITS.devicesOfPlayer) throw refusal("too-many-devices");
    const code = randomCode(PAIRING_CODE_LENGTH);
    await this.store.setPairingCode(deviceId, hashText(code), Date.now() + CODE_LIFE);
    return { code, life: CODE_LIFE };
  }

  async newRecoveryCode({ player, deviceId }: Identity): Promise<string> {
    const code = randomCode(RECOVERY_CODE_LENGTH);
    await this.store.update(player.id, { recovery_hash: hashText(code), recovery_device: deviceId });
    return code;
  }

  /** Revoking a device that has gone already changes nothing. */
  async revoke(asker: Identity, deviceId: string): Promise<void> {
    await this.store.revoke(asker, deviceId);
    await this.#services.onRevoked(asker.player.id);
  }

  /** Deletes old pairing codes and revoked keys, and the guests and their copies that nobody uses. */
  async expire(): Promise<void> {
    const now = Date.now();
    await this.store.expire(now, now - COOKIE_LIFE);
    await this.#services.copies.expire(now - COOKIE_LIFE);
    await this.store.expireGuests(now - GUEST_GRACE);
  }

  /** For the requests that register a key, which must never bring a revoked one back. */
  async #findUnlessRevoked(key: string): Promise<Identity | null> {
    const known = await this.identify(key);
    if (known === "revoked") throw refusal("bad-key");
    return known === "unknown" ? null : known;
  }
}
