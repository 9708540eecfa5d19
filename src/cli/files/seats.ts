// Online seats, kept so that the same command takes the same seat back.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { hashText } from "../../rules/random.ts";
import { dataFolder, replaceFile } from "./disk.ts";

const seatSchema = v.object({
  name: v.string(),
  token: v.string(),
  /** What the server promised before each deal. */
  notes: v.array(v.object({ round: v.number(), commitment: v.string(), share: v.string(), accepted: v.boolean() })),
});

export type KeptSeat = v.InferOutput<typeof seatSchema>;

const key = (text: string): string => hashText(text).slice(0, 16);
const fileName = (link: string, name: string): string => `${key(link)}-${key(name.toLowerCase())}.json`;

/** The seat last taken by this link under a name, or under any name if none is given. */
export function keptSeat(link: string, name: string | undefined): KeptSeat | null {
  try {
    const folder = dataFolder("seats");
    const file = name ? fileName(link, name) : readdirSync(folder).find((each) => each.startsWith(key(link)));
    return file ? v.parse(seatSchema, JSON.parse(readFileSync(join(folder, file), "utf8"))) : null;
  } catch {
    return null;
  }
}

/** The token is a secret, so only its owner may read the file. Throws if it cannot be written. */
export function keepSeat(link: string, seat: KeptSeat): void {
  replaceFile(join(dataFolder("seats"), fileName(link, seat.name)), JSON.stringify({ version: 1, ...seat }), 0o600);
}

export function forgetSeat(link: string, name: string): void {
  rmSync(join(dataFolder("seats"), fileName(link, name)), { force: true });
}
