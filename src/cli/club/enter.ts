// Who enters a club: the player kept here, one from another device, or a new one.
import { createInterface } from "node:readline/promises";
import { type Club, clubName, createPlayer, joinClub, signIn } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { MAX_NAME_LENGTH, nameFits } from "../../table/names.ts";
import { causeOf } from "../files/disk.ts";
import { type KeptPlayer, keepPlayer, keptPlayer, rememberServer } from "../join/storage.ts";
import { t } from "../language/languages.ts";
import { printable } from "../terminal/printable.ts";

export interface Entered {
  club: Club;
  url: string;
  key: string;
}

/** What the player's list of devices calls this one. */
const DEVICE = "Terminal";

export async function enter(url: string, code: string, name?: string, signInCode?: string): Promise<Entered> {
  const kept = signInCode === undefined ? keptPlayer(url, name) : null;
  if (kept) {
    try {
      const club = await joinClub(url, code, { key: kept.key });
      keep(url, kept, () => {});
      return { club, url, key: kept.key };
    } catch (error) {
      if ((error as DetonatorError).code !== "bad-key") throw error;
      if (!name) throw new DetonatorError("bad-key", t.club.keyRefused(kept.name));
    }
  }
  // Asked first, since a wrong link must not make a player or use up a code.
  const title = await clubName(url, code);
  const player =
    signInCode === undefined
      ? await createPlayer(url, { name: name ?? (await askName(title)), device: DEVICE })
      : await signIn(url, { code: signInCode, device: DEVICE });
  keep(url, player, (cause) => {
    throw new DetonatorError("unwritable", t.club.keyNotKept(cause));
  });
  return { club: await joinClub(url, code, { key: player.key }), url, key: player.key };
}

function keep(url: string, player: KeptPlayer, failed: (cause: string) => void): void {
  rememberServer(url);
  try {
    keepPlayer(url, player);
  } catch (error) {
    failed(causeOf(error));
  }
}

async function askName(title: string): Promise<string> {
  if (!process.stdin.isTTY) throw new DetonatorError("usage", t.club.needsName);
  const reader = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D close it, and the question is then never answered.
  const leave = (): never => process.exit(0);
  reader.on("close", leave);
  let typed = await reader.question(`${printable(t.club.askName(title, MAX_NAME_LENGTH))} `);
  while (!nameFits(typed)) typed = await reader.question(`${t.club.askNameAgain(MAX_NAME_LENGTH)} `);
  reader.off("close", leave).close();
  return typed;
}
