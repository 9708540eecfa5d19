// Bringing a seat across to a device that has no way to it.
import { refusal } from "../protocol/errors.ts";
import { SEAT_CODE_LENGTH } from "../protocol/player-requests.ts";
import type { SeatClaim } from "../protocol/requests.ts";
import { secureSeed } from "../rules/random.ts";
import { optionalKey, readCode, readToken, readTypedCode } from "./links.ts";
import { expiring } from "./players.ts";
import { sendUntilAnswered, withConnection } from "./requests.ts";

/**
 * Returns a code to show. Once it is typed on the device that holds a seat, `token` holds that seat too, and
 * `tableStatuses` stops saying "gone". A club's table takes a member's `key`.
 */
export async function askForSeat(
  url: string,
  code: string,
  options?: { key?: string },
): Promise<{ code: string; token: string; expiresAt: number }> {
  const claim = { code: readCode(code).code, token: secureSeed() };
  const key = optionalKey(options?.key);
  return {
    ...expiring((await withConnection(url, (ask) => ask({ type: "ask-for-seat", ...claim, key }))).shownCode),
    token: claim.token,
  };
}

/** Lets the device that shows the code `typed` into this seat, and so see its hand. */
export async function giveSeat(url: string, seat: SeatClaim & { typed: string }): Promise<void> {
  const [{ code }, token, typed] = [readCode(seat?.code), readToken(seat?.token), readTypedCode(seat?.typed)];
  if (typed.length !== SEAT_CODE_LENGTH) throw refusal("bad-seat-code");
  await sendUntilAnswered(url, { type: "give-seat", code, token, typed });
}
