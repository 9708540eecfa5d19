// Saves each online game once, whether or not the player was there when it ended.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FinishedGame, OnlineTable } from "../../client/index.ts";
import { type GameRecord, parseRecord } from "../../rules/record/record.ts";
import { gameId } from "../../table/game-id.ts";
import { causeOf, dataFolder } from "../files/disk.ts";
import { savedGames, saveInDataFolder, shellWord } from "../files/saves.ts";
import { t } from "../language/languages.ts";
import { printable } from "../terminal/printable.ts";

/** The path of a file that marks a game as saved. It outlives the save, so that a game that was deleted does not come back. */
const markOf = (id: string): string => join(dataFolder("seats"), `saved-${id}`);

function idsIn(path: string): string[] {
  try {
    return [gameId(parseRecord(readFileSync(path, "utf8")))];
  } catch {
    return [];
  }
}

export class OnlineGames {
  #paths: string[] = [];
  #failure: string | null = null;
  /** The ids of the saves that were there at the start, which may have no marker file. */
  #earlierIds: Set<string> | undefined;
  #collecting: Promise<unknown> = Promise.resolve();

  /** Saves each game as it ends, and those that were missed whenever the table is reached again. */
  follow(table: OnlineTable): void {
    let lastMoment = "";
    let lastRecord: GameRecord | null = null;
    const look = (): void => {
      const { connection, game, record } = table.state;
      const moment = `${connection}/${game?.round}`;
      if (moment !== lastMoment && connection === "connected" && table.token) {
        this.#collecting = this.collect((options) => table.finishedGames(options));
      }
      if (record && record !== lastRecord) this.#save(record);
      [lastMoment, lastRecord] = [moment, record];
    };
    table.onChange(look);
    look();
  }

  /** Resolves with false if a game could not be fetched or saved. */
  async collect(fetch: (options: { have(id: string): boolean }) => Promise<FinishedGame[]>): Promise<boolean> {
    const games = await fetch({ have: (id) => existsSync(markOf(id)) }).catch(() => null);
    return games?.map(({ record }) => this.#save(record)).every(Boolean) ?? false;
  }

  /** Resolves once the games that were last asked for have come. */
  async settled(): Promise<void> {
    await this.#collecting;
  }

  /** Prints where the games were saved. */
  farewell(): void {
    const last = this.#paths.at(-1);
    if (last)
      console.error(t.join.saved(this.#paths.length, `detonator replay ${printable(shellWord(last))} --review`));
    if (this.#failure) console.error(t.join.unsaved(this.#failure));
  }

  #save(record: GameRecord): boolean {
    const id = gameId(record);
    try {
      if (existsSync(markOf(id))) return true;
      this.#earlierIds ??= new Set(savedGames().flatMap(idsIn));
      if (!this.#earlierIds.has(id)) this.#paths.push(saveInDataFolder(record).path);
      writeFileSync(markOf(id), "");
      return true;
    } catch (error) {
      this.#failure = causeOf(error);
      return false;
    }
  }
}
