import { hostTable, joinTable, type OnlineTable } from "../../dist/client/index.js";
import { serveArguments } from "../../test/server/process.ts";
import { anyOf, type BenchTable, type Contender, SEATS, spawnGauged } from "./contender.ts";

function shown(seat: OnlineTable, moves: number): Promise<void> | undefined {
  // The move that settles a game brings all the rest with it.
  const caughtUp = (): boolean => (seat.view?.history.length ?? -1) >= moves;
  if (caughtUp()) return;
  return new Promise((resolve) => {
    const stop = seat.onChange(() => {
      if (!caughtUp()) return;
      stop();
      resolve();
    });
  });
}

async function deal(url: string): Promise<BenchTable> {
  const host = await hostTable(url, { name: "Host", seats: SEATS });
  const seats = [host];
  while (seats.length < SEATS) seats.push(await joinTable(url, host.code, { name: "Guest" }));
  await host.start();
  await Promise.all(seats.map((seat) => shown(seat, 0)));
  let moves = 0;
  return {
    get over() {
      return host.view?.turn === null;
    },
    async move() {
      const mover = seats[host.view?.turn as number];
      moves++;
      await Promise.all([mover.play(anyOf(mover.view?.legalMoves ?? [])), ...seats.map((seat) => shown(seat, moves))]);
    },
    close() {
      for (const seat of seats) seat.close();
    },
  };
}

/** `detonator serve` on a SQLite file, played through the package's own client. A backup would blur other figures. */
export async function startOurs(database: string, name = "Detonator, durable", backups = "off"): Promise<Contender> {
  const server = await spawnGauged(serveArguments(database, ["--no-rate-limit", "--backups", backups]));
  return { ...server, name, deal: () => deal(server.url) };
}
