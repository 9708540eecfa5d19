// The requests that a player makes about themselves, their devices and their notifications.
import { type OnlineError, refusal } from "../../protocol/errors.ts";
import type { PlayerRequest } from "../../protocol/player-requests.ts";
import type { PushRequest } from "../../protocol/push-requests.ts";
import { requireProfile } from "../players/index.ts";
import type { Identity } from "../store/index.ts";
import type { Handlers, Services } from "./handler.ts";
import { accountOf, overviewOf, ownGames, ownTables } from "./own-data.ts";
import { TABLE_COST } from "./table-requests.ts";

/** What a write to the database costs, in messages. */
const WRITE_COST = 10;

export const playerHandlers: Handlers<PlayerRequest["type"] | PushRequest["type"]> = {
  async "create-guest"({ key, device }, { players, limits }) {
    limits?.address.guests.spend();
    await players.createGuest(key, device);
  },
  async "create-player"(request, { players, limits }) {
    limits?.address.players.spend();
    return { profile: await players.create(request.key, request, request.device) };
  },
  async "sign-in"({ key, code, device }, { players, limits }) {
    // The guess is charged before it is checked. Otherwise a right guess would still get in past the limit.
    limits?.address.wrongCodes.spend();
    const profile = await players.signIn(key, code, device).catch((error: OnlineError) => {
      if (error.code !== "bad-sign-in-code") limits?.address.wrongCodes.refund();
      throw error;
    });
    limits?.address.wrongCodes.refund();
    return { profile };
  },

  async "key-status"({ key }, { players }) {
    const identity = await players.identify(key);
    return { keyStatus: typeof identity === "string" ? identity : "valid" };
  },
  async overview({ key }, services) {
    return { overview: await overviewOf(await services.players.authenticate(key), services) };
  },
  async account({ key }, services) {
    return { account: await accountOf(await services.players.authenticate(key), services) };
  },
  async "own-tables"({ key, from }, services) {
    const { player } = await services.players.authenticate(key);
    return { ownTables: await ownTables(player.id, from, services) };
  },
  async "own-games"({ key, games }, services) {
    const { player } = await services.players.authenticate(key);
    return { games: await ownGames(player.id, games, services) };
  },

  async "adopt-seats"({ key, claims }, { players, rooms, seats, limits }) {
    const identity = await players.authenticate(key);
    limits?.address.messages.spend(claims.length * TABLE_COST);
    // A banned player's seats open for nobody. They are not refused, because a page adopts before it signs out or erases.
    for (const { code, token } of identity.banned ? [] : claims) {
      const table = await rooms.find(code);
      if (table) await seats.adopt(table, token, identity);
    }
  },
  async "merge-guest"({ key, guestKey }, services) {
    const identity = requireProfile(await authenticateWrite(key, services));
    if (identity.banned) throw refusal("banned");
    return { kept: await services.players.mergeGuest(guestKey, identity) };
  },
  async "update-player"(request, services) {
    const { player, banned } = requireProfile(await authenticateWrite(request.key, services));
    if (banned) throw refusal("banned");
    return { profile: await services.players.update(player, request) };
  },
  async "pairing-code"({ key }, services) {
    const shown = await services.players.pairingCode(requireProfile(await authenticateWrite(key, services)));
    return { shownCode: { ...shown, address: services.address() } };
  },
  async "recovery-code"({ key }, services) {
    return {
      recoveryCode: await services.players.newRecoveryCode(requireProfile(await authenticateWrite(key, services))),
    };
  },
  async "revoke-device"({ key, id }, services) {
    await services.players.revoke(await authenticateWrite(key, services), id);
  },
  async "delete-player"({ key }, services) {
    await services.erasures.erase((await authenticateWrite(key, services)).player.id);
  },

  async "push-status"({ key }, { players, push }) {
    return { push: await push.status((await players.authenticate(key)).deviceId) };
  },
  async subscribe({ key, subscription, language }, { players, push, limits }) {
    limits?.messages.spend(WRITE_COST);
    await push.subscribe(requireProfile(await players.authorize(key)).deviceId, subscription, language);
  },
  async unsubscribe({ key }, { players, push, limits }) {
    limits?.messages.spend(WRITE_COST);
    await push.unsubscribe((await players.authenticate(key)).deviceId);
  },
};

/** Authenticates a request that writes to the database, and charges the write to the caller's address. */
async function authenticateWrite(key: string, { players, limits }: Services): Promise<Identity> {
  const identity = await players.authenticate(key);
  limits?.address.messages.spend(WRITE_COST);
  return identity;
}
