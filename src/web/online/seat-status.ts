// What the server says of this browser's seats. It can hide a seat, but never make the browser forget one at once.
import { shortCode, type TableStatus, tableStatuses } from "../../client/index.ts";
import { amendSeat, type MySeat, mySeats } from "../network/my-seats.ts";
import { SERVER_URL } from "../network/server.ts";

/** Those that the player has not given up. */
export const heldSeats = (): MySeat[] => mySeats.value.filter((seat) => seat.leftIn === undefined);

export const seatsAt = (code: string): MySeat[] =>
  heldSeats().filter((seat) => shortCode(seat.code) === shortCode(code));

export function noteStatus(token: string, status: TableStatus["status"]): void {
  if (status === "unavailable") return;
  amendSeat(token, ({ missingSince = Date.now(), finishedSince = Date.now() }) =>
    status === "gone"
      ? { missingSince }
      : { missingSince: undefined, finishedSince: status === "over" ? finishedSince : undefined },
  );
}

/** Asks how some seats stand, and notes it. The answer is by token, and is empty with no connection. */
export async function checkSeats(seats: MySeat[]): Promise<Map<string, TableStatus>> {
  const statuses = await tableStatuses(SERVER_URL, seats).catch(() => []);
  const news = new Map(statuses.map((status, index) => [seats[index].token, status]));
  for (const [token, { status }] of news) noteStatus(token, status);
  return news;
}
