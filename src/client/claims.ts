// Asking about seats without sitting in them.

import { SECRET_PATTERN } from "../protocol/codes.ts";
import { refusal } from "../protocol/errors.ts";
import { batches, MAX_GAMES_ASKED } from "../protocol/limits.ts";
import type { FinishedGame, TableStatus } from "../protocol/replies.ts";
import type { SeatClaim } from "../protocol/requests.ts";
import { MAX_CLAIMS } from "../protocol/schemas.ts";
import { refusalDetails } from "../text/en/refusals.ts";
import type { Ask } from "./connection.ts";
import { parseInvitation } from "./links.ts";
import type { FinishedGamesOptions } from "./types.ts";

/** Each claim as the server reads it, or null for one that can be nobody's seat. */
function normalized(seats: readonly SeatClaim[]): (SeatClaim | null)[] {
  const isClaim = (seat: SeatClaim): boolean => typeof seat?.code === "string" && typeof seat.token === "string";
  if (!Array.isArray(seats) || ![...seats].every(isClaim)) {
    throw refusal("bad-message", refusalDetails.notClaims);
  }
  return seats.map((seat) => {
    const code = parseInvitation(seat.code)?.code;
    const token = seat.token.trim().toLowerCase();
    return code && SECRET_PATTERN.test(token) ? { code, token } : null;
  });
}

export const possibleClaims = (seats: readonly SeatClaim[]): SeatClaim[] =>
  normalized(seats).filter((claim) => claim !== null);

export function gamesHeld(options: FinishedGamesOptions | undefined): (id: string) => boolean {
  const have = options?.have ?? (() => false);
  if (typeof have !== "function") throw refusal("bad-message", refusalDetails.notFunction("have"));
  return have;
}

export async function askStatuses(ask: Ask, seats: readonly SeatClaim[]): Promise<TableStatus[]> {
  const claims = normalized(seats);
  const possible = claims.filter((claim) => claim !== null);
  const found: TableStatus[] = [];
  for (const some of batches(possible, MAX_CLAIMS)) {
    found.push(...(await ask({ type: "status", claims: some })).statuses);
  }
  let next = 0;
  return claims.map((claim, index) =>
    claim ? found[next++] : { code: seats[index].code, status: "gone", seat: null, names: [] },
  );
}

export async function askToLeaveAgain(ask: Ask, seats: readonly SeatClaim[]): Promise<void> {
  for (const claims of batches(possibleClaims(seats), MAX_CLAIMS)) await ask({ type: "leave-again", claims });
}

export async function askFinishedGames(
  ask: Ask,
  seats: readonly SeatClaim[],
  options?: FinishedGamesOptions,
): Promise<FinishedGame[]> {
  const [have, possible] = [gamesHeld(options), possibleClaims(seats)];
  const games: FinishedGame[] = [];
  for (const claims of batches(possible, MAX_CLAIMS)) {
    const { gameIds } = await ask({ type: "game-ids", claims });
    for (const [index, all] of gameIds.entries()) {
      const missing = all.filter((id) => !have(id));
      for (const ids of batches(missing, MAX_GAMES_ASKED)) {
        games.push(...(await ask({ type: "games", ...claims[index], ids })).games);
      }
    }
  }
  return games;
}
