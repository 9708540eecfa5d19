// What people do to a server in the soak: tables, club nights, leaving and coming back.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Club,
  createClub,
  createPlayer,
  hostTable,
  joinClub,
  joinTable,
  type OnlineError,
  type OnlineTable,
  watchTable,
} from "../../dist/client/index.js";
import { anyOf } from "./contender.ts";

/** A move takes up to this long. */
const THINK_MS = 400;
const CLUB_SIZE = 9;
/** An abandoned table stays in memory while its clock plays the game out, so the clock is short. */
const PACES = [{ pace: "relaxed" }, { pace: "clock", clockSeconds: 5 }] as const;

export const done = { moves: 0, tables: 0, nights: 0, returns: 0 };

/** Closes whatever `job` has opened, however it ends. */
async function closingAfter(job: (keep: <Open extends Club | OnlineTable>(open: Open) => Open) => Promise<void>) {
  const opened: (Club | OnlineTable)[] = [];
  try {
    await job((open) => {
      opened.push(open);
      return open;
    });
  } finally {
    for (const each of opened) each.close();
  }
}

/** Plays at random until the game is over, or has so many moves. */
async function play(table: OnlineTable, untilMove = Number.POSITIVE_INFINITY): Promise<void> {
  while (!table.state.game?.result && !table.state.closedBecause && (table.view?.history.length ?? 0) < untilMove) {
    await sleep(randomInt(THINK_MS));
    const move = anyOf(table.view?.legalMoves ?? []);
    if (!move) continue;
    await table.play(move).then(
      () => done.moves++,
      (error: OnlineError) => {
        if (!["stale-move", "game-over"].includes(error.code)) throw error;
      },
    );
  }
}

/** Two people, a spectator, and up to two bots. One person leaves and returns, and one table in four is then abandoned. */
export const friendlyGame = (url: string): Promise<void> =>
  closingAfter(async (keep) => {
    const seats = randomInt(2, 5);
    const host = keep(await hostTable(url, { name: "Host", seats, ...anyOf(PACES) }));
    const guest = keep(await joinTable(url, host.code, { name: "Guest" }));
    keep(await watchTable(url, host.code));
    if (seats > 2) await host.seatBot(2, "hard");
    await host.start();
    await Promise.all([play(host, 20), play(guest, 20)]);
    guest.close();
    const returned = keep(await joinTable(url, host.code, { name: "Guest", token: guest.token }));
    done.returns++;
    if (randomInt(4) > 0) await Promise.all([play(host), play(returned)]);
    done.tables++;
  });

async function playNight(club: Club, number: number): Promise<void> {
  for (let last: string | null = null; ; await sleep(THINK_MS)) {
    const { night, myTable } = club.state;
    if (night && night.number > number && night.finished) return;
    if (myTable === null || myTable === last) continue;
    last = myTable;
    await closingAfter(async (keep) => play(keep(await club.joinTable(myTable))));
  }
}

/** New players found a club, and play nights of two rounds in it for as long as `more` says. */
export const clubNights = (url: string, more: () => boolean): Promise<void> =>
  closingAfter(async (keep) => {
    const newKey = async (number: number): Promise<string> => (await createPlayer(url, { name: `P${number}` })).key;
    const own = keep(await createClub(url, { key: await newKey(0), name: "Soak" }));
    const clubs = [own];
    while (clubs.length < CLUB_SIZE)
      clubs.push(keep(await joinClub(url, own.code, { key: await newKey(clubs.length) })));
    do {
      const last = own.state.night?.number ?? -1;
      await own.startNight({ rounds: 2, breakSeconds: 2 });
      await Promise.all(clubs.map((club) => playNight(club, last)));
      done.nights++;
    } while (more());
  });
