// What a player may read about themselves.
import { involves, isCurrent } from "../../club/members.ts";
import { mergedMembers } from "../../club/merged.ts";
import { isRunning } from "../../club/tournament.ts";
import { refusal } from "../../protocol/errors.ts";
import type { Account, Device, PlayerOverview } from "../../protocol/player-replies.ts";
import type { FinishedGame, Reply } from "../../protocol/replies.ts";
import type { Identity } from "../store/index.ts";
import type { Services } from "./handler.ts";
import { statusAt, TABLE_COST } from "./table-requests.ts";

const MOST_OPEN_SEATS = 100;
const SEATS_A_PAGE = 200;

async function devicesOf(
  { player, deviceId }: Identity,
  { players }: Services,
): Promise<Omit<Account, "clubs" | "devices" | "hasCopy"> & { devices: Device[] }> {
  const account = await players.store.account(player.id);
  if (!account) throw refusal("bad-key");
  const devices = account.devices.map((device) => ({ ...device, current: device.id === deviceId }));
  return { profile: player, ...account, devices };
}

export async function overviewOf(identity: Identity, services: Services): Promise<PlayerOverview> {
  const { limits } = services;
  const { profile, devices, hasRecoveryCode } = await devicesOf(identity, services);
  const clubs = (await services.clubs.statesFor(profile.id)).map(({ id, code, name, open, night }) => ({
    id,
    code,
    name,
    open,
    nightRunning: isRunning(night),
  }));
  const open = await services.seats.store.open(profile.id, Date.now(), MOST_OPEN_SEATS);
  limits?.address.messages.spend((clubs.length + open.length) * TABLE_COST);
  const seats: PlayerOverview["seats"] = [];
  for (const { code, holder, club } of open) {
    const isOutsider = club !== null && !clubs.some(({ id }) => id === club);
    if (isOutsider || seats.some((seat) => seat.code === code)) continue;
    const status = await statusAt(code, async () => holder, services);
    if (status.status !== "gone") seats.push({ ...status, club });
  }
  return { profile, isGuest: identity.isGuest, devices, hasRecoveryCode, clubs, seats };
}

export async function accountOf(identity: Identity, services: Services): Promise<Account> {
  const { store } = services.clubs;
  const { id: playerId } = identity.player;
  const clubs: Account["clubs"] = [];
  for (const { id } of await store.clubsOf(playerId)) {
    services.limits?.address.messages.spend(TABLE_COST);
    const state = await store.load(id);
    const member = state && mergedMembers(state).find((each) => each.id === playerId);
    if (!state || !member) continue;
    clubs.push({
      id,
      name: isCurrent(member) ? state.name : null,
      member,
      headToHead: await store.headToHead(state, playerId),
      merges: state.merges.filter((merge) => involves(merge, playerId)),
      mergeRequests: state.mergeRequests.filter((request) => involves(request, playerId)),
    });
  }
  const account = await devicesOf(identity, services);
  const subscribed = await services.players.store.subscriptions(playerId);
  const devices = account.devices.map((device) => ({ ...device, notifications: subscribed.get(device.id) ?? null }));
  return { ...account, devices, clubs, hasCopy: await services.copies.exists(playerId) };
}

export async function ownTables(
  playerId: string,
  from: number,
  { seats, limits }: Services,
): Promise<Reply<"own-tables">["ownTables"]> {
  const page = await seats.store.page(playerId, from, SEATS_A_PAGE);
  limits?.address.messages.spend(page.length / 10);
  return { tables: await seats.store.played(playerId, page), more: page.length === SEATS_A_PAGE };
}

/** `wanted` are tables' long codes, each with a game's id. */
export async function ownGames(
  playerId: string,
  wanted: [string, string][],
  services: Services,
): Promise<FinishedGame[]> {
  const { store, seats, limits } = services;
  limits?.address.messages.spend(wanted.length);
  const games: FinishedGame[] = [];
  for (const code of new Set(wanted.map(([table]) => table))) {
    const ids = wanted.flatMap(([table, id]) => (table === code ? id : []));
    for (const seat of await seats.store.at(playerId, code)) games.push(...(await store.games(seat, seat.holder, ids)));
  }
  return games;
}
