import { Server } from "boardgame.io/dist/cjs/server.js";
import { Detonator } from "../peer/game.ts";

const { appServer } = await Server({ games: [Detonator], origins: false }).run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`boardgame.io is ready at http://127.0.0.1:${appServer.address().port}`);
