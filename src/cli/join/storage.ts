// What this computer keeps for online play: its seats, its players' keys, and the server that it last used.
// Each seat and each player has a file of its own, so that no secret is ever written over.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { invitationLink, shortCode } from "../../client/index.ts";
import { serverAddress } from "../../client/links.ts";
import { dealNoteSchema } from "../../protocol/fair-deal.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { hashText } from "../../rules/random.ts";
import { dataFolder, replaceFile } from "../files/disk.ts";
import { describeError } from "../language/describe-error.ts";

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

const playerSchema = v.object({ id: v.string(), name: v.string(), key: v.string(), usedAt: v.number() });

export type KeptPlayer = Omit<v.InferOutput<typeof playerSchema>, "usedAt">;

const prefixOf = (url: string): string => `player-${fileKey(url)}-`;

function readPlayer(path: string): v.InferOutput<typeof playerSchema>[] {
  try {
    return [v.parse(playerSchema, JSON.parse(readFileSync(path, "utf8")))];
  } catch {
    return [];
  }
}

/** The player last used on a server under a name, or under any name if none is given. */
export function keptPlayer(url: string, name: string | undefined): KeptPlayer | null {
  try {
    const folder = dataFolder("seats");
    const players = readdirSync(folder)
      .filter((file) => file.startsWith(prefixOf(url)))
      .flatMap((file) => readPlayer(join(folder, file)))
      .sort((one, other) => other.usedAt - one.usedAt);
    return players.find((player) => !name || player.name.toLowerCase() === name.toLowerCase()) ?? null;
  } catch {
    return null;
  }
}

/** The key is a secret, so only its owner may read the file. Throws if it cannot be written. */
export function keepPlayer(url: string, { id, name, key }: KeptPlayer): void {
  const path = join(dataFolder("seats"), `${prefixOf(url)}${fileKey(id)}.json`);
  replaceFile(path, JSON.stringify({ version: 1, id, name, key, usedAt: Date.now() }), 0o600);
}

/** Acts with the kept player's key, if there is one that the server still knows, and otherwise with none. */
export async function asKeptPlayer<Result>(
  url: string,
  name: string | undefined,
  act: (key: string | undefined) => Promise<Result>,
): Promise<Result> {
  const key = keptPlayer(url, name)?.key;
  return act(key).catch((error) => (key && error.code === "bad-key" ? act(undefined) : Promise.reject(error)));
}

const OWN_COMPUTER = "http://127.0.0.1:7777";

const lastServerPath = (): string => join(dataFolder("seats"), "last-server");

function lastServer(): string {
  try {
    return serverAddress(readFileSync(lastServerPath(), "utf8"));
  } catch {
    return OWN_COMPUTER;
  }
}

/** The one that was typed, or else the one last played on, or else this computer's. */
export function chooseServer(typed: string | undefined): string {
  try {
    return typed === undefined ? lastServer() : serverAddress(typed);
  } catch (error) {
    throw new DetonatorError("usage", describeError(error as DetonatorError));
  }
}

export function rememberServer(url: string): void {
  try {
    replaceFile(lastServerPath(), url, 0o600);
  } catch {
    // The next code then needs --server.
  }
}
