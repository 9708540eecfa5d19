import { invitationLink, joinTable, type OnlineTable, parseInvitation, seatLink } from "../client/index.ts";
import { DetonatorError, quoted } from "../rules/errors.ts";
import { checkName } from "../table/online/identity.ts";
import { causeOf } from "./files/disk.ts";
import { saveInDataFolder, shellWord } from "./files/saves.ts";
import { forgetSeat, type KeptSeat, keepSeat, keptSeat } from "./files/seats.ts";
import { sitAt } from "./game/loop.ts";
import { OnlineVenue } from "./game/online-venue.ts";
import { printable } from "./printable.ts";
import { chooseTerminal } from "./screen/terminal.ts";

export interface JoinOptions {
  name?: string;
  plain?: boolean;
}

interface Place {
  url: string;
  code: string;
}

export async function join(typedLink: string, options: JoinOptions): Promise<void> {
  const { url, code, token } = parseInvitation(typedLink) ?? {};
  if (!url || !code) {
    const example = "http://127.0.0.1:7777/#/t/K7M2QX";
    throw new DetonatorError("usage", `${quoted(typedLink)} is not a whole invitation link, such as ${example}`);
  }
  const name = options.name === undefined ? undefined : readName(options.name);
  const openTerminal = await chooseTerminal(options.plain);
  const { table, wayBack } = await takeSeat({ url, code }, name, token ?? null);
  const lastRecord = keepRecords(table);

  const terminal = openTerminal();
  try {
    await sitAt(new OnlineVenue(table), terminal);
  } finally {
    terminal.close();
    table.close();
  }
  if (lastRecord()) console.error(lastRecord());
  if (table.token && table.state.closedBecause !== "left") console.error(`Your seat is kept. To come back: ${wayBack}`);
}

function readName(typed: string): string {
  try {
    return checkName(typed);
  } catch (error) {
    throw new DetonatorError("usage", (error as Error).message);
  }
}

/** Takes the seat of the link's own token, or else the one taken before from here, or else a free one. */
async function takeSeat(
  { url, code }: Place,
  name: string | undefined,
  linkToken: string | null,
): Promise<{ table: OnlineTable; wayBack: string }> {
  const link = invitationLink(url, code);
  const found = keptSeat(link, name);
  const kept = linkToken && linkToken !== found?.token ? null : found;
  const seat: KeptSeat = kept ?? { name: name ?? (linkToken ? "" : "Player"), token: linkToken ?? "", notes: [] };
  // A seat that came with its own link is not written down: it could displace another.
  const keep = (): boolean => {
    try {
      if (seat.token && (kept || !linkToken)) keepSeat(link, seat);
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
  };

  let table: OnlineTable;
  try {
    table = await joinTable(url, code, { name: seat.name, token: seat.token, dealMemory });
  } catch (error) {
    if (!(error instanceof DetonatorError)) throw error;
    if (error.code === "bad-token" && kept && !linkToken) {
      forgetSeat(link, seat.name);
      return takeSeat({ url, code }, seat.name, null);
    }
    throw new DetonatorError(error.code, `Cannot join table ${code} at ${url}. ${error.message}`);
  }
  seat.token = table.token;
  const named = name ? ` --name ${shellWord(name)}` : "";
  return { table, wayBack: `detonator join ${shellWord(keep() ? link : seatLink(url, code, table.token))}${named}` };
}

/** Saves each game that ends while the player is there. The function returned says how the last save went. */
function keepRecords(table: OnlineTable): () => string | null {
  let savedRound = table.state.record ? table.state.game?.round : undefined;
  let report: string | null = null;
  table.onChange(() => {
    const { record, game } = table.state;
    if (!record || game?.round === savedRound) return;
    savedRound = game?.round;
    try {
      const path = printable(shellWord(saveInDataFolder(record).path));
      report = `The last game is saved. To go over it: detonator replay ${path} --review`;
    } catch (error) {
      report = `The last game could not be saved on this computer: ${causeOf(error)}.`;
    }
  });
  return () => report;
}
