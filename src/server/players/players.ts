// Players: making one, knowing one by a key, and adding and revoking their devices.
import { newId, randomCode } from "../../protocol/codes.ts";
import { refusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { checkName } from "../../protocol/names.ts";
import type { ShownCode } from "../../protocol/player-replies.ts";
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
import type { Identity, NewDevice, PlayerStore } from "../store/index.ts";

interface PlayersServices {
  store: PlayerStore;
  clubs: Clubs;
  /** One of the player's keys may have gone. It resolves once its connections to this node have. */
  onRevoked(playerId: string): Promise<void>;
}

interface ProfileChange {
  name?: string;
  portrait?: Portrait;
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

  /** For whatever reaches other people. A banned player may still read and erase their own data. */
  async admit(key: string): Promise<Identity> {
    const identity = await this.authenticate(key);
    if (identity.banned) throw refusal("banned");
    return identity;
  }

  /** Asked again with the same key, it gives the same player. */
  async create(key: string, { name, portrait }: ProfileChange, label?: string): Promise<Profile> {
    const known = await this.store.find(hashText(key));
    if (known) return known.player;
    const id = newId();
    const profile = { id, name: checkName(name), portrait: portrait ?? PORTRAITS[seededDraw(id)(PORTRAITS.length)] };
    if ((await this.store.count()) >= LIMITS.players) throw refusal("too-many-players");
    await this.store.create(profile, newDevice(key, label));
    return (await this.authenticate(key)).player;
  }

  /** Makes `key` one of a player's. Asked again with the same key, it gives the same player, though the code is used up. */
  async signIn(key: string, code: string, label?: string): Promise<Profile> {
    const { store } = this;
    const known = await store.find(hashText(key));
    if (known) return known.player;
    const recovering = code.length === RECOVERY_CODE_LENGTH;
    const outcome = await store[recovering ? "recover" : "pair"](hashText(code), newDevice(key, label));
    // The same request may have come by two connections.
    const added = await store.find(hashText(key));
    if (!added) throw refusal(outcome === "too-many-devices" ? outcome : "bad-sign-in-code");
    if (recovering) await this.#services.onRevoked(added.player.id);
    return added.player;
  }

  /** The clubs are first, as the open club may refuse the name. */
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
}
