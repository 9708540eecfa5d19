// Who is let in to a table, and as whom. To anyone else, a club's table is the same as none.
import { refusal } from "../../protocol/errors.ts";
import { checkName } from "../../protocol/names.ts";
import type { JoinRequest } from "../../protocol/requests.ts";
import { hashText } from "../../rules/random.ts";
import type { Profile } from "../../table/profile.ts";
import { holderOf } from "../log/seat.ts";
import { seatOf } from "../log/state.ts";
import type { Bearer, Pass } from "../players/index.ts";
import { type LoadedTable, opening } from "../room/index.ts";
import type { Identity } from "../store/index.ts";
import type { Services } from "./handler.ts";

export interface Admission {
  table: LoadedTable;
  /** Null for a spectator. */
  holder: string | null;
  /** Only if the server made it. */
  token?: string;
  /** Null unless a key let them in, or a token that was issued under one. */
  pass: Pass | null;
}

type Asked<Type> = JoinRequest & { type: Type };
type Caller = (Identity & { key: string }) | null;

export const callerBy = async (key: string | undefined, { players }: Services): Promise<Caller> =>
  key === undefined ? null : { ...(await players.admit(key)), key };

export async function admit(request: JoinRequest, services: Services): Promise<Admission> {
  if (request.type === "resume") return resume(request, services);
  const caller = await callerBy(request.key, services);
  if (request.type === "host") return host(request, caller, services);

  const { table, profile } = await tableFor(request.code, caller, services);
  if (request.type === "watch") return admitted(table, null, caller, services);
  if (request.bot) return seatBot(table, request);
  const own = caller && (await services.seating.ownSeat(table, caller.player.id));
  if (own) return admitted(table, own, caller, services);
  const holder = profile ? holderOf(profile.id) : hashText(request.token);
  await table.room.sit(holder, profile?.name ?? checkName(request.name), { portrait: profile?.portrait });
  return admitted(table, seatOf(table.room.state, holder) === null ? null : holder, caller, services);
}

/** The seat is no player's, so a club could never put out whoever holds it. */
async function seatBot(table: LoadedTable, { token, name }: Asked<"join">): Promise<Admission> {
  if (table.room.state.club) throw refusal("club-table");
  const holder = hashText(token);
  await table.room.sit(holder, checkName(name), { external: true });
  return { table, holder: seatOf(table.room.state, holder) === null ? null : holder, pass: null };
}

/** The table that a code opens for someone, with the profile that they have there if they have a key. */
export async function tableFor(
  code: string,
  caller: Caller,
  { rooms, clubs, limits }: Services,
): Promise<{ table: LoadedTable; profile: Profile | null }> {
  const table = await rooms.find(code);
  const club = table?.room.state.club;
  // Members guess nothing, so a whole school can sit down at once.
  const member = club && caller && (await clubs.member(club, caller.player.id));
  if (table && member) return { table, profile: member };

  // A right guess is paid for too, or it would still be told from a wrong one past the limit.
  limits?.address.wrongCodes.spend();
  if (!table || club || !rooms.admits(table, code)) throw refusal("no-such-table");
  limits?.address.wrongCodes.refund();
  return { table, profile: caller?.player ?? null };
}

/** The seat that a token holds, or null. A good token is let in even when a neighbour has used up the guesses. */
export async function seatFor(table: LoadedTable | null, token: string, { seating }: Services): Promise<Bearer | null> {
  const bearer = table && (await seating.bearerOf(table, token));
  return table && bearer && seatOf(table.room.state, bearer.holder) !== null ? bearer : null;
}

async function host(
  { token, name, settings, club }: Asked<"host">,
  caller: Caller,
  services: Services,
): Promise<Admission> {
  const { rooms, clubs, limits } = services;
  const profile = club ? caller && (await clubs.member(club, caller.player.id)) : caller?.player;
  if (club && !profile) throw refusal("no-such-club");
  const holder = profile ? holderOf(profile.id) : hashText(token);
  const event = opening(holder, profile?.name ?? checkName(name), settings, { portrait: profile?.portrait, club });
  limits?.address.tables.spend();
  return admitted(await rooms.open(event), holder, caller, services);
}

async function resume({ code, token, key }: Asked<"resume">, services: Services): Promise<Admission> {
  const { rooms, seating, limits } = services;
  const table = await rooms.find(code);
  const seat = await seatFor(table, token, services);
  if (table && seat) {
    const { holder, playerId, deviceId } = seat;
    return { table, holder, pass: playerId && deviceId ? { playerId, deviceId, clubId: table.room.state.club } : null };
  }

  // The key says why the token is void, or gives a new one for a seat that is still the player's.
  const caller = await callerBy(key, services);
  const club = table?.room.state.club;
  const isMember = club && caller && (await services.clubs.member(club, caller.player.id));
  const own = table && caller && (!club || isMember) && (await seating.ownSeat(table, caller.player.id));
  if (table && own) return admitted(table, own, caller, services);
  if (isMember) throw refusal("bad-token");
  limits?.address.wrongCodes.spend();
  const isKnown = table && (club ? (await seating.bearerOf(table, token)).deviceId : rooms.admits(table, code));
  throw refusal(isKnown ? "bad-token" : "no-such-table");
}

async function admitted(
  table: LoadedTable,
  holder: string | null,
  caller: Caller,
  { seating }: Services,
): Promise<Admission> {
  if (!caller) return { table, holder, pass: null };
  const pass = { playerId: caller.player.id, deviceId: caller.deviceId, clubId: table.room.state.club };
  if (holder === null) return { table, holder, pass };
  return { table, holder, pass, token: await seating.issueToken(table, holder, caller.key, caller) };
}
