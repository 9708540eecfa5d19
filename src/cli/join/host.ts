// `detonator host`: opens an online table, and sits at it as `join` does.
import { type DealMemory, type DealNote, hostTable, invitationLink, seatLink } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Rules } from "../../rules/house-rules.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import { DEFAULT_NAME } from "../screen/names.ts";
import { join } from "./join.ts";
import { asKeptPlayer, chooseServer, keepSeat, keptPlayer } from "./storage.ts";
import { readName } from "./take-seat.ts";

export interface HostOptions {
  server?: string;
  name?: string;
  seats?: number;
  rules?: Rules;
  /** Seconds for each turn. */
  clock?: number;
  plain?: boolean;
}

export async function host({ server, name: typed, seats = 2, rules, clock, plain }: HostOptions): Promise<void> {
  const url = chooseServer(server);
  const given = typed === undefined ? undefined : readName(typed);
  const name = given ?? keptPlayer(url, given)?.name ?? DEFAULT_NAME;
  const settings = { name, seats, rules, ...(clock && { pace: "clock" as const, clockSeconds: clock }) };
  let notes: DealNote[] = [];
  const dealMemory: DealMemory = {
    load: () => notes,
    save(_code, latest) {
      notes = latest;
    },
  };
  const table = await asKeptPlayer(url, given, (key) => hostTable(url, { ...settings, key, dealMemory })).catch(
    (error) => {
      if (!(error instanceof DetonatorError)) throw error;
      throw new DetonatorError(error.code, t.join.cannotHost(url, describeError(error)));
    },
  );
  const { code, token } = table;
  table.close();
  let link = invitationLink(url, code);
  try {
    keepSeat({ url, code }, { name, token, notes, missing: [] });
  } catch {
    link = seatLink(url, code, token);
  }
  await join(link, { name: given, plain });
}
