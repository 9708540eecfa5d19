// Tables at the server of `floor-server.ts`, where a move is only a number.
import { fileURLToPath } from "node:url";
import { io, type Socket } from "socket.io-client";
import { type BenchTable, type Contender, SEATS, spawnGauged } from "./contender.ts";

/** About as many as a game of four has. */
const MOVES = 100;

let lastTableId = 0;

const next = (socket: Socket, event: string): Promise<unknown> => new Promise((resolve) => socket.once(event, resolve));

async function deal(url: string): Promise<BenchTable> {
  const options = { transports: ["websocket"], forceNew: true, auth: { tableId: ++lastTableId } };
  const seats = Array.from({ length: SEATS }, () => io(url, options));
  await Promise.all(seats.map((socket) => next(socket, "connect")));
  let moves = 0;
  return {
    get over() {
      return moves === MOVES;
    },
    async move() {
      const mover = seats[moves++ % SEATS];
      await Promise.all(seats.map((seat) => (seat === mover ? seat.emitWithAck("move", moves) : next(seat, "moved"))));
    },
    close() {
      for (const seat of seats) seat.close();
    },
  };
}

export async function startFloor(database: string): Promise<Contender> {
  const script = fileURLToPath(new URL("floor-server.ts", import.meta.url));
  const server = await spawnGauged([...process.execArgv, script, database]);
  return { ...server, name: "The floor", deal: () => deal(server.url) };
}
