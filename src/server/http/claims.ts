// What the holder of a seat's token may ask without sitting down.
import type { Logger } from "pino";
import { OnlineError } from "../../protocol/errors.ts";
import type { Reply, TableStatus } from "../../protocol/replies.ts";
import type { Query, SeatClaim } from "../../protocol/requests.ts";
import { hashText } from "../../rules/random.ts";
import { EMPTY_ROOM } from "../log/state.ts";
import type { Rooms } from "../room/index.ts";
import { statusOf } from "../room/index.ts";
import type { Store } from "../store/index.ts";
import type { ConnectionLimits } from "./limits.ts";

export interface ClaimServices {
  rooms: Rooms;
  store: Store;
  logger: Logger;
  /** Null when limits are off. */
  limits: ConnectionLimits | null;
}

/** What reading one table costs, in messages. */
const TABLE_COST = 2;

export async function answerClaims(request: Query, services: ClaimServices): Promise<Reply> {
  const { store, limits } = services;
  if (request.type === "games") {
    limits?.address.messages.spend(request.ids.length);
    const table = await store.find(request.code);
    return { games: table ? await store.games(table, hashText(request.token), request.ids) : [] };
  }
  limits?.address.messages.spend(request.claims.length * TABLE_COST);
  if (request.type === "status") return { statuses: await inTurn(request.claims, (claim) => status(claim, services)) };
  const gameIds = await inTurn(request.claims, async ({ code, token }) => {
    const table = await store.find(code);
    return table ? store.gameIds(table, hashText(token)) : [];
  });
  return { gameIds };
}

/** One at a time, so that one request never takes all the connections to the database. */
async function inTurn<Answer>(claims: SeatClaim[], answer: (claim: SeatClaim) => Promise<Answer>): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const claim of claims) answers.push(await answer(claim));
  return answers;
}

async function status({ code, token }: SeatClaim, { rooms, logger }: ClaimServices): Promise<TableStatus> {
  try {
    return statusOf(code, (await rooms.find(code))?.room.state ?? EMPTY_ROOM, hashText(token));
  } catch (err) {
    if (err instanceof OnlineError) throw err;
    // One damaged log says nothing of the other tables.
    logger.error({ err }, "table failed");
    return { code, status: "unavailable", seat: null, names: [] };
  }
}
