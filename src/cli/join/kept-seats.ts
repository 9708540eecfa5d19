// Online seats, kept so that the same command takes the same seat back.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { invitationLink, shortCode } from "../../client/index.ts";
import { dealNoteSchema } from "../../protocol/fair-deal.ts";
import { hashText } from "../../rules/random.ts";
import { dataFolder, replaceFile } from "../files/disk.ts";

const seatSchema = v.object({
  name: v.string(),
  token: v.string(),
  /** The process that last played a bot's seat. */
  pid: v.optional(v.number()),
  /** What the server promised before each deal. */
  notes: v.array(dealNoteSchema),
  /** Tokens that the server has refused, and since when. It may have been on the wrong database. */
  missing: v.optional(v.array(v.object({ token: v.string(), since: v.number() })), []),
  /** Seats here that were left. They are left again if a restored backup brings one back. */
  left: v.optional(v.array(v.object({ code: v.string(), token: v.string() }))),
});

export type KeptSeat = v.InferOutput<typeof seatSchema>;

export interface TableAddress {
  url: string;
  code: string;
  /** Bots' seats are kept apart, so that a person and a bot never take each other's. */
  bot?: boolean;
}

export const fileKey = (text: string): string => hashText(text).slice(0, 16);
/** The same for both forms of a code. */
const tableKey = ({ url, code, bot }: TableAddress): string =>
  (bot ? "bot-" : "") + fileKey(invitationLink(url, shortCode(code)));
const fileName = (address: TableAddress, name: string): string =>
  `${tableKey(address)}-${fileKey(name.toLowerCase())}.json`;

/** The seat last taken at a table under a name, or under any name if none is given. */
export function keptSeat(address: TableAddress, name: string | undefined): KeptSeat | null {
  try {
    const folder = dataFolder("seats");
    const file = name
      ? fileName(address, name)
      : readdirSync(folder).find((each) => each.startsWith(tableKey(address)));
    return file ? v.parse(seatSchema, JSON.parse(readFileSync(join(folder, file), "utf8"))) : null;
  } catch {
    return null;
  }
}

/** The token is a secret, so only its owner may read the file. Throws if it cannot be written. */
export function keepSeat(address: TableAddress, seat: KeptSeat): void {
  replaceFile(
    join(dataFolder("seats"), fileName(address, seat.name)),
    JSON.stringify({ version: 1, ...seat, ...(address.bot && { pid: process.pid }) }),
    0o600,
  );
}
