// Which seat `join` takes, and how it is kept for next time.

import {
  finishedGames,
  invitationLink,
  joinTable,
  type OnlineTable,
  type SeatClaim,
  seatLink,
  shortCode,
} from "../../client/index.ts";
import { checkName } from "../../protocol/names.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { MISSING_SEAT_LIFE } from "../../table/table.ts";
import { shellWord } from "../files/saves.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import { DEFAULT_NAME } from "../screen/names.ts";
import type { OnlineGames } from "./online-games.ts";
import { asKeptPlayer, type KeptSeat, keepSeat, keptPlayer, keptSeat, type TableAddress } from "./storage.ts";

export interface Seated {
  table: OnlineTable;
  /** The command that takes the seat again. */
  wayBack: string;
}

/**
 * Takes the seat of the link's own token, or else one taken before from here, or else the kept player's, or else a
 * free one.
 */
export async function takeSeat(
  address: TableAddress,
  name: string | undefined,
  linkToken: string | null,
  games: OnlineGames,
): Promise<Seated> {
  const { url, code, bot } = address;
  const found = keptSeat(address, name);
  const kept = linkToken && linkToken !== found?.token ? null : found;
  const seat: KeptSeat = kept ?? {
    name: name ?? keptPlayer(url, name)?.name ?? DEFAULT_NAME,
    token: linkToken ?? "",
    notes: [],
    missing: [],
  };
  // A seat that came with its own link is not written down: it could displace another.
  const keep = (): boolean => {
    try {
      if ((seat.token || seat.missing.length > 0) && (kept || !linkToken)) keepSeat(address, seat);
      return !linkToken;
    } catch {
      return false;
    }
  };
  const dealMemory = {
    load: () => seat.notes,
    save(_code: string, notes: KeptSeat["notes"]) {
      seat.notes = notes;
      keep();
    },
    leftSeats: {
      load: () => seat.left ?? [],
      save(seats: SeatClaim[]) {
        seat.left = seats;
        keep();
      },
    },
  };
  const enter = (token: string): Promise<OnlineTable> => joinTable(url, code, { name: seat.name, token, dealMemory });
  const enterAfresh = (): Promise<OnlineTable> =>
    asKeptPlayer(url, bot ? undefined : name, (key) => joinTable(url, code, { name: seat.name, key, bot, dealMemory }));

  try {
    const table = linkToken
      ? await enter(linkToken)
      : ((await resume(address, seat, enter, games)) ?? (await enterAfresh()));
    seat.token = table.token;
    const link = keep() ? invitationLink(url, table.code) : seatLink(url, table.code, table.token);
    return { table, wayBack: `detonator join ${shellWord(link)}${name ? ` --name ${shellWord(name)}` : ""}` };
  } catch (error) {
    if (!(error instanceof DetonatorError)) throw error;
    throw new DetonatorError(error.code, t.join.cannotJoin(shortCode(code), url, describeError(error)));
  }
}

/** Tries each token kept for a seat, latest first. The others stay as missing, until their games are safe and long after. */
async function resume(
  { url, code }: TableAddress,
  seat: KeptSeat,
  enter: (token: string) => Promise<OnlineTable>,
  games: OnlineGames,
): Promise<OnlineTable | null> {
  const known = seat.token ? [{ token: seat.token, since: Date.now() }, ...seat.missing] : seat.missing;
  let table: OnlineTable | null = null;
  for (const { token } of known) {
    table ??= await enter(token).catch((error: DetonatorError) => {
      if (error.code !== "bad-token") throw error;
      return null;
    });
  }
  const missing = known.filter(({ token }) => token !== table?.token);
  const claims = missing.map(({ token }) => ({ code, token }));
  const collected = await games.collect((options) => finishedGames(url, claims, options));
  seat.token = table?.token ?? "";
  seat.missing = missing.filter(({ since }) => !collected || Date.now() - since < MISSING_SEAT_LIFE);
  return table;
}

export function readName(typed: string): string {
  try {
    return checkName(typed);
  } catch (error) {
    throw new DetonatorError("usage", describeError(error as DetonatorError));
  }
}
