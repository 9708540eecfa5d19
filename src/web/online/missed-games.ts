// Online games reach My games whether or not this browser was there when they ended.

import {
  type FinishedGame,
  finishedGames,
  leaveAgain,
  type OnlineTable,
  playerGames,
  shortCode,
} from "../../client/index.ts";
import { MISSING_SEAT_LIFE } from "../../table/table.ts";
import { deleteGame } from "../archive/archive.ts";
import { archiveDeparture, archiveFetchedGame, knownGameIds } from "../archive/online-games.ts";
import { amendSeat, forgetSeat, keepSeat, leftSeats, type MySeat, mySeats } from "../network/my-seats.ts";
import { SERVER_URL } from "../network/server.ts";
import { setNotice } from "../platform/notices.ts";
import { myKey } from "../player/me.ts";
import { checkSeats } from "./seat-status.ts";

type Fetch = (options: { have(id: string): boolean }) => Promise<FinishedGame[]>;

const walkedOutOf = ({ code, round }: FinishedGame): MySeat | undefined =>
  mySeats.peek().find((seat) => seat.leftIn === round && shortCode(seat.code) === shortCode(code));

async function keep(game: FinishedGame): Promise<void> {
  const { id, record, at, seat, excused } = game;
  const left = walkedOutOf(game);
  if (!left) return archiveFetchedGame({ ...record, played: { at, seat, online: true, excused } });
  // The game is stored already as one that was left. Marking it as deleted stops a spectator's copy from being added.
  await deleteGame(id);
  amendSeat(left.token, () => ({ leftIn: 0 }));
}

/** False if the server did not answer or the games could not be stored: they are then asked for again next time. */
async function collect(fetch: Fetch): Promise<boolean> {
  try {
    const owner = myKey();
    const known = await knownGameIds();
    const games = await fetch({ have: (id) => known.has(id) }).catch(() => null);
    for (const game of games ?? []) {
      // Someone who has signed out meanwhile must leave no games behind.
      if (myKey() !== owner) return false;
      await keep(game);
    }
    return games !== null;
  } catch {
    setNotice("archive", true);
    return false;
  }
}

/** Fetches the games of the player and of all this browser's seats, and only then forgets the seats that are done with. */
export async function collectMissedGames(): Promise<void> {
  // If the server does not answer, this is tried again at the next visit.
  await leaveAgain(SERVER_URL, leftSeats.peek()).catch(() => {});
  const key = myKey();
  if (key) await collect((options) => playerGames(SERVER_URL, { key, ...options }));
  const seats = mySeats.peek();
  if (seats.length === 0 || !(await collect((options) => finishedGames(SERVER_URL, seats, options)))) return;
  for (const { token, leftIn } of seats) if (leftIn === 0) forgetSeat(token);
  const expired = seats.filter(({ missingSince = Date.now() }) => Date.now() - missingSince > MISSING_SEAT_LIFE);
  for (const [token, { status }] of await checkSeats(expired)) if (status === "gone") forgetSeat(token);
}

/** The game on the table is left to its screen, which knows the portraits too. */
export async function collectGamesAt(table: OnlineTable): Promise<void> {
  const isEarlier = ({ round }: FinishedGame): boolean => round !== table.state.game?.round;
  if (table.token) await collect(async (options) => (await table.finishedGames(options)).filter(isEarlier));
}

/** Gives up the seat. The cards of a game under way are still secret, so it is kept as a departure. */
export function noteLeaving({ code, token, state: { game, seat } }: OnlineTable): void {
  const underWay = game !== null && !game.result;
  // A club opens its tables with the key alone, but the game must still be known for one that was left.
  keepSeat({ code, token });
  amendSeat(token, () => ({ leftIn: underWay ? game.round : 0, missingSince: Date.now() }));
  if (!underWay || seat === null) return;
  const players = game.seats.map(({ name, bot }) => ({ name, bot }));
  const departure = { at: Date.now(), players, seat, moves: game.view.history.length };
  archiveDeparture(departure).catch(() => setNotice("archive", true));
}
