// Who is let in to a table, and to which seat. A club's table answers a non-member as if it did not exist.
import { refusal } from "../../protocol/errors.ts";
import { checkName } from "../../protocol/names.ts";
import type { JoinRequest, RequestOf } from "../../protocol/requests.ts";
import { hashText } from "../../rules/random.ts";
import type { Portrait, Profile } from "../../table/profile.ts";
import { holderOf } from "../log/seat.ts";
import { seatOf } from "../log/state.ts";
import type { Credential } from "../players/index.ts";
import { type LoadedTable, openEvent, openSeat } from "../room/index.ts";
import type { Identity } from "../store/index.ts";
import type { Services } from "./handler.ts";

export interface Admission {
  table: LoadedTable;
  /** Null for a spectator. */
  holder: string | null;
  /** The seat's token, if the server issued it. Someone with no key uses the token that they sent. */
  token?: string;
  /** Null for a spectator with no key. */
  credential: Credential | null;
}

/** The player whose key came with the request. */
type Caller = Identity & { key: string };

export async function admit(request: JoinRequest, services: Services): Promise<Admission> {
  if (request.type === "resume") return resume(request, services);
  const caller = await callerBy(request.key, services);
  if (request.type === "host") return host(request, caller, services);
  if (request.type === "join") return join(request, caller, services);
  const { table } = await findTable(request.code, caller, services);
  return caller ? admitByKey(table, null, caller, services) : { table, holder: null, credential: null };
}

async function host(request: RequestOf<"host">, caller: Caller | null, services: Services): Promise<Admission> {
  const { rooms, clubs, limits } = services;
  const { settings, club } = request;
  const member = club && caller ? await clubs.member(club, caller.player.id) : null;
  if (club && !member) throw refusal("no-such-club");
  const { holder, name, portrait } = newcomer(request, caller, member);
  const event = openEvent(holder, name, settings, { portrait, club });
  limits?.address.tables.spend();
  const table = await rooms.open(event);
  return caller ? admitByKey(table, holder, caller, services) : admitNewcomer(table, request.token, services);
}

async function join(request: RequestOf<"join">, caller: Caller | null, services: Services): Promise<Admission> {
  const { table, member } = await findTable(request.code, caller, services);
  // A program's seat is never its owner's, so a club could not remove it.
  if (request.bot && member) throw refusal("club-table");
  const player = request.bot ? null : caller;
  const own = player && (await services.seats.ofPlayer(table, player.player.id));
  if (own) return admitByKey(table, own, player, services);

  if (member) checkNoFormerSeat(table, member, services);
  const { holder, name, portrait } = newcomer(request, player, member);
  await table.room.sit(holder, name, request.bot ? { external: true } : { portrait });
  if (!player) return admitNewcomer(table, request.token, services);
  return admitByKey(table, seatOf(table.room.state, holder) === null ? null : holder, player, services);
}

/** A member who played a game with their own absent former player could never be merged with them. */
function checkNoFormerSeat({ room: { state } }: LoadedTable, member: Profile, { clubs }: Services): void {
  if (openSeat(state) === null) return;
  const formerIds = clubs.possibleFormerIds(state.club as string, member.id);
  if (formerIds.some((id) => seatOf(state, holderOf(id)) !== null)) throw refusal("namesake-seated");
}

async function resume({ code, token, key }: RequestOf<"resume">, services: Services): Promise<Admission> {
  const { rooms, seats, limits } = services;
  const table = await rooms.find(code);
  // This comes before any limit, so a valid token gets in even when a neighbour has used up the address's guesses.
  const admission = table && (await admitByToken(table, token, services));
  if (admission?.holder) return admission;

  // A key either explains why the token is not valid, or gets a new one for a seat that is still the player's.
  const caller = await callerBy(key, services);
  const club = table?.room.state.club;
  const isMember = club && caller && (await services.clubs.member(club, caller.player.id));
  const own = table && caller && (!club || isMember) && (await seats.ofPlayer(table, caller.player.id));
  if (own) return admitByKey(table, own, caller, services);
  if (isMember) throw refusal("bad-token");
  limits?.address.wrongCodes.spend();
  const mayKnowOfTable = table && (club ? admission : rooms.admits(table, code));
  throw refusal(mayKnowOfTable ? "bad-token" : "no-such-table");
}

const callerBy = async (key: string | undefined, { players }: Services): Promise<Caller | null> =>
  key === undefined ? null : { ...(await players.authorize(key)), key };

/** The table that a code opens for the caller. At a club's table, `member` is their profile in that club. */
async function findTable(
  code: string,
  caller: Caller | null,
  { rooms, clubs, limits }: Services,
): Promise<{ table: LoadedTable; member: Profile | null }> {
  const table = await rooms.find(code);
  const club = table?.room.state.club;
  // Members are not guessing, so they are not limited and a whole school can sit down at once.
  const member = club && caller && (await clubs.member(club, caller.player.id));
  if (table && member) return { table, member };

  // A right guess must pass the limit too. Otherwise someone past the limit could still tell it from a wrong one.
  limits?.address.wrongCodes.spend();
  if (!table || club || !rooms.admits(table, code)) throw refusal("no-such-table");
  limits?.address.wrongCodes.refund();
  return { table, member: null };
}

/** How the log records someone who sits down. A guest has no profile, and goes by the name that they typed. */
function newcomer(
  { token, name }: RequestOf<"host" | "join">,
  caller: Caller | null,
  member: Profile | null,
): { holder: string; name: string; portrait?: Portrait } {
  const holder = caller ? holderOf(caller.player.id) : hashText(token);
  const profile = member ?? (caller?.isGuest ? null : caller?.player);
  return { holder, name: profile?.name ?? checkName(name), portrait: profile?.portrait };
}

/** `holder` is null for a spectator. */
async function admitByKey(
  table: LoadedTable,
  holder: string | null,
  { player, deviceId, key }: Caller,
  { seats }: Services,
): Promise<Admission> {
  const credential: Credential = { type: "device", playerId: player.id, deviceId, clubId: table.room.state.club };
  if (holder === null) return { table, holder, credential };
  return { table, holder, credential, token: await seats.issueToken(table, holder, key, deviceId) };
}

/** Null unless the token is valid. If its seat has been left or freed, it admits only a spectator. */
async function admitByToken(table: LoadedTable, token: string, { seats }: Services): Promise<Admission | null> {
  const found = await seats.findToken(table, token);
  if (!found) return null;
  const { holder, playerId, deviceId } = found;
  const { state } = table.room;
  const credential: Credential =
    deviceId === null ? { type: "token", ...found } : { type: "device", playerId, deviceId, clubId: state.club };
  return { table, holder: seatOf(state, holder) === null ? null : holder, credential };
}

/** The token is looked up like any other, so that one which has been revoked cannot get its seat back by joining. */
const admitNewcomer = async (table: LoadedTable, token: string, services: Services): Promise<Admission> =>
  (await admitByToken(table, token, services)) ?? { table, holder: null, credential: null };
