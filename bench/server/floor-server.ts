// The least that a durable server on our libraries can cost: Socket.IO and a shared SQLite commit with an fsync, with
// small messages and no game.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Database from "libsql";
import { Server, type Socket } from "socket.io";
import { GroupCommit } from "../../src/server/store/group-commit.ts";

const file = new Database(process.argv[2]);
file.exec("pragma journal_mode = wal; pragma synchronous = full");
file.exec("create table moves (table_id integer, number integer, primary key (table_id, number))");
const insert = file.prepare("insert into moves values (?, ?)");

const commits = new GroupCommit<{ tableId: number; number: number }>(async (moves) => {
  file.exec("begin immediate");
  for (const { tableId, number } of moves) insert.run([tableId, number]);
  file.exec("commit");
  return new Set(moves.map(({ tableId }) => tableId));
});

const http = createServer();
const tables = new Map<number, Socket[]>();
new Server(http, { serveClient: false }).on("connection", (socket) => {
  const { tableId } = socket.handshake.auth;
  const sockets = tables.get(tableId) ?? [];
  tables.set(tableId, sockets);
  sockets.push(socket);
  socket.on("disconnect", () => tables.delete(tableId));
  socket.on("move", async (number, answer) => {
    await commits.add({ tableId, number });
    for (const other of sockets) if (other !== socket) other.emit("moved", number);
    answer(number);
  });
});
await once(http.listen(0, "127.0.0.1"), "listening");
console.log(`The floor is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}`);
