// What a move costs the server, beside boardgame.io's server running the same game.
import { join } from "node:path";
import { figure, printTable } from "../measure.ts";
import { costsOfMove, inTempFolder, ROUNDS } from "./contender.ts";
import { startFloor } from "./floor.ts";
import { startOurs } from "./ours.ts";
import { startPeer } from "./peer.ts";

const LOADS = [
  { atOnce: 100, games: 100 },
  { atOnce: 10, games: 30 },
  { atOnce: 1, games: 10 },
];

export function run(): Promise<void> {
  return inTempFolder(async (folder) => {
    const contenders = [
      await startOurs(join(folder, "server.db")),
      await startPeer(),
      await startFloor(join(folder, "floor.db")),
    ];
    const rows = [["Tables at once", ...contenders.map(({ name }) => `${name} (µs a move)`), "Ratio", "Floor's ratio"]];
    for (const { atOnce, games } of LOADS) {
      const [ours, peer, floor] = await costsOfMove(contenders, games, atOnce);
      rows.push([String(atOnce), ...[ours, peer, floor, ours / peer, floor / peer].map((cost) => figure(cost))]);
    }
    await Promise.all(contenders.map(({ stop }) => stop()));
    printTable(rows);
    console.log(`
Processor time (user and system) of the server's process, over whole four-seat games of random moves at full speed,
with four WebSockets a table on loopback. Median of ${ROUNDS} rounds taken in turn, after one of warming up. Detonator
commits each move to SQLite with an fsync; one table alone has no other to share a commit with.
The floor is Socket.IO and such a commit, with small messages and no game. Target: ratios of 0.35, 0.35 and 0.6.`);
  });
}
