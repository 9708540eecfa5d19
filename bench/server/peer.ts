// boardgame.io's server. Its seats speak its protocol over bare sockets, which asks no more of it than its own client.
import { fileURLToPath } from "node:url";
import { io } from "socket.io-client";
import { type PeerTable, peerMoves } from "../peer/game.ts";
import { anyOf, type BenchTable, type Contender, SEATS, spawnGauged } from "./contender.ts";

interface State {
  G: PeerTable;
  ctx: { currentPlayer: string; gameover?: unknown };
  _stateID: number;
}

async function post(url: string, body: object): Promise<Record<string, string>> {
  const headers = { "Content-Type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

async function sit(url: string, matchID: string, playerID: string) {
  const joined = await post(`${url}/games/detonator/${matchID}/join`, { playerID, playerName: "Guest" });
  const credentials = joined.playerCredentials;
  const socket = io(`${url}/detonator`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, playerID, credentials, SEATS);
  let state = await new Promise<State>((resolve) => socket.once("sync", (_, info) => resolve(info.state)));
  return {
    socket,
    state: () => state,
    updated: async () => {
      state = await new Promise<State>((resolve) => socket.once("update", (_, next) => resolve(next)));
    },
    lay() {
      const { move, args } = anyOf(peerMoves(state.G, Number(playerID)));
      const action = { type: "MAKE_MOVE", payload: { type: move, args, playerID, credentials } };
      socket.emit("update", action, state._stateID, matchID, playerID);
    },
  };
}

async function deal(url: string): Promise<BenchTable> {
  const { matchID } = await post(`${url}/games/detonator/create`, { numPlayers: SEATS });
  const seats: Awaited<ReturnType<typeof sit>>[] = [];
  while (seats.length < SEATS) seats.push(await sit(url, matchID, String(seats.length)));
  return {
    get over() {
      return seats[0].state().ctx.gameover !== undefined;
    },
    async move() {
      seats[Number(seats[0].state().ctx.currentPlayer)].lay();
      await Promise.all(seats.map((seat) => seat.updated()));
    },
    close() {
      for (const { socket } of seats) socket.close();
    },
  };
}

export async function startPeer(): Promise<Contender> {
  const server = await spawnGauged([...process.execArgv, fileURLToPath(new URL("peer-server.ts", import.meta.url))]);
  return { ...server, name: "boardgame.io, in memory", deal: () => deal(server.url) };
}
