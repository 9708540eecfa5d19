// Answers to what a player asks about themselves, and about a seat's passing to another device.
import { type OnlineError, refusal } from "../../protocol/errors.ts";
import type { PlayerRequest } from "../../protocol/player-requests.ts";
import type { Reply } from "../../protocol/replies.ts";
import { callerBy, seatFor, tableFor } from "./admission.ts";
import { TABLE_COST } from "./claims.ts";
import { accountOf, overviewOf, ownGames, ownTables } from "./own-data.ts";
import type { Services } from "./services.ts";

/** What a change to a player costs, in messages. */
const CHANGE_COST = 10;

export async function answerPlayer(request: PlayerRequest, services: Services): Promise<Reply> {
  const { players, seating, rooms, limits } = services;
  switch (request.type) {
    case "create-player":
      limits?.address.players.spend();
      return { profile: await players.create(request.key, request, request.device) };
    case "sign-in": {
      // A guess is paid for first, or a right one would still get in past the limit.
      limits?.address.wrongCodes.spend();
      const profile = await players.signIn(request.key, request.code, request.device).catch((error: OnlineError) => {
        if (error.code !== "bad-sign-in-code") limits?.address.wrongCodes.refund();
        throw error;
      });
      limits?.address.wrongCodes.refund();
      return { profile };
    }
    case "ask-for-seat": {
      const { table } = await tableFor(request.code, await callerBy(request.key, services), services);
      limits?.address.messages.spend(CHANGE_COST);
      return { shownCode: await seating.ask(table, request.token) };
    }
    case "give-seat": {
      limits?.address.messages.spend(CHANGE_COST);
      const table = await rooms.find(request.code);
      const seat = await seatFor(table, request.token, services);
      if (!table || !seat) throw refusal("bad-token");
      await seating.give(table, seat, request.typed);
      return {};
    }
  }

  const identity = await players.authenticate(request.key);
  const { player } = identity;
  switch (request.type) {
    case "overview":
      return { overview: await overviewOf(identity, services) };
    case "account":
      return { account: await accountOf(identity, services) };
    case "own-tables":
      return { ownTables: await ownTables(player.id, request.from, services) };
    case "own-games":
      return { games: await ownGames(player.id, request.games, services) };
    case "adopt-seats":
      limits?.address.messages.spend(request.claims.length * TABLE_COST);
      for (const { code, token } of request.claims) {
        const table = await rooms.find(code);
        if (table) await seating.adopt(table, token, player.id);
      }
      return {};
  }

  limits?.address.messages.spend(CHANGE_COST);
  switch (request.type) {
    case "update-player":
      if (identity.banned) throw refusal("banned");
      return { profile: await players.update(player, request) };
    case "pairing-code":
      return { shownCode: { ...(await players.pairingCode(identity)), address: services.address } };
    case "recovery-code":
      return { recoveryCode: await players.newRecoveryCode(identity) };
    case "revoke-device":
      await players.revoke(identity, request.id);
      return {};
    case "delete-player":
      await services.erasures.erase(player.id);
      return {};
  }
}
