// The requests about tables: coming to one, playing at it, and asking about a seat without sitting down.
import { shortOf } from "../../protocol/codes.ts";
import { OnlineError, refusal } from "../../protocol/errors.ts";
import type { Reply, TableStatus } from "../../protocol/replies.ts";
import type { Command, JoinRequest, SeatClaim, TableRequest } from "../../protocol/requests.ts";
import type { LogEntry } from "../log/entries.ts";
import { applyEntry, EMPTY_ROOM, seatOf } from "../log/state.ts";
import { type LoadedTable, statusOf } from "../room/index.ts";
import type { StoredTable } from "../store/index.ts";
import { admit } from "./admission.ts";
import type { Context, Handlers, Place, Services } from "./handler.ts";

/** What reading one table costs, in messages. */
export const TABLE_COST = 2;

export const tableHandlers: Handlers<TableRequest["type"]> = {
  host: enterTable,
  join: enterTable,
  resume: enterTable,
  watch: enterTable,

  move: command,
  seen: command,
  deal: command,
  configure: command,
  bot: command,
  free: command,
  "stand-in": command,
  release: command,
  return: command,
  leave: command,
  async share(request, context) {
    await command(request, context);
    const { room, viewer } = tableOf(context);
    const held = room.state.next.shares[viewer.holder as string];
    return held?.share === request.share ? { receipt: held.receipt } : {};
  },
  react({ reaction }, context) {
    const { room, viewer } = tableOf(context);
    context.limits?.reactions.spend();
    room.react(viewer, reaction);
  },

  async status({ claims }, services) {
    services.limits?.address.messages.spend(claims.length * TABLE_COST);
    const status = ({ code, token }: SeatClaim): Promise<TableStatus> =>
      statusAt(code, (table) => holderAt(table, token, services), services);
    return { statuses: await inTurn(claims, status) };
  },
  async "leave-again"({ claims, leavers }, context) {
    const { rooms, seats, limits, place } = context;
    limits?.address.messages.spend((claims.length + (leavers ? 1 : 0)) * TABLE_COST);
    await inTurn(claims, async ({ code, token }) => {
      const table = await rooms.find(code);
      if (table) await leaveRestoredSeat(table, await holderAt(table, token, context), context);
    });
    if (place?.kind !== "table" || place.credential?.type !== "device") return;
    const { playerId } = place.credential;
    const table = { ...place.room.table, room: place.room };
    if (leavers?.includes(playerId)) await leaveRestoredSeat(table, await seats.ofPlayer(table, playerId), context);
  },
  async "game-ids"({ claims }, services) {
    const { store, limits } = services;
    limits?.address.messages.spend(claims.length * TABLE_COST);
    const gameIds = await inTurn(claims, async ({ code, token }) => {
      const table = await store.find(code);
      return table ? store.gameIds(table, await holderAt(table, token, services)) : [];
    });
    return { gameIds };
  },
  async games({ code, token, ids }, services) {
    const { store, limits } = services;
    limits?.address.messages.spend(ids.length);
    const table = await store.find(code);
    return { games: table ? await store.games(table, await holderAt(table, token, services), ids) : [] };
  },
};

function enterTable(request: JoinRequest, context: Context): Promise<Reply<JoinRequest["type"]>> {
  const { address, send } = context;
  return context.enter(async () => {
    const { table, holder, token, credential } = await admit(request, context);
    const welcome = { code: shortOf(table.code), longCode: table.code, address: address(), ...(token && { token }) };
    return [{ kind: "table", room: table.room, viewer: { holder, send }, credential }, { welcome }];
  });
}

export function tableOf({ place }: Context): Place & { kind: "table" } {
  if (place?.kind !== "table") throw refusal("not-seated");
  return place;
}

function command(request: Command, context: Context): Promise<void> {
  const { room, viewer } = tableOf(context);
  return room.command(viewer, request);
}

async function leaveRestoredSeat(table: LoadedTable, holder: string | null, { store, place }: Context): Promise<void> {
  if (seatOf(table.room.state, holder) === null) return;
  // Someone who is at the table on this connection, or who left and then sat down again, wants the seat.
  if (place?.kind === "table" && place.viewer.holder === holder) return;
  if (!hasEverLeft(await store.read(table, 0), holder)) await table.room.command({ holder }, { type: "leave" });
}

function hasEverLeft(entries: LogEntry[], holder: string | null): boolean {
  let state = EMPTY_ROOM;
  return entries.some((entry) => {
    const wasSeated = seatOf(state, holder) !== null;
    state = applyEntry(state, entry);
    return wasSeated && seatOf(state, holder) === null;
  });
}

/** No seat has the empty holder, so a token that is not valid finds nothing. */
const holderAt = async (table: StoredTable, token: string, { seats }: Services): Promise<string> =>
  (await seats.findToken(table, token))?.holder ?? "";

/** One at a time, so that one request never takes all the connections to the database. */
async function inTurn<Answer>(claims: SeatClaim[], answer: (claim: SeatClaim) => Promise<Answer>): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const claim of claims) answers.push(await answer(claim));
  return answers;
}

export async function statusAt(
  code: string,
  holderAt: (table: LoadedTable) => Promise<string>,
  { rooms, logger }: Services,
): Promise<TableStatus> {
  try {
    const table = await rooms.find(code);
    const holder = table ? await holderAt(table) : "";
    return statusOf(code, table?.room.state ?? EMPTY_ROOM, holder);
  } catch (err) {
    if (err instanceof OnlineError) throw err;
    // One damaged log says nothing of the other tables.
    logger.error({ err }, "table failed");
    return { code, status: "unavailable", seat: null, names: [] };
  }
}
