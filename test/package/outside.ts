// What the tests that work outside the checkout share.
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

// Neither Vitest's NODE_ENV nor what an outer `npm run` says of its own package may reach another folder.
const OUTER = /^(NODE_ENV|npm_(command|lifecycle_|package_|config_local_prefix))/;
export const ownEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER.test(name)));

export const ONLINE_GAME = `
import { createBot } from "detonator-game";
import { hostTable } from "detonator-game/client";
const table = await hostTable(process.argv[2], { name: "Ann", seats: 2 });
await table.seatBot(1, "expert");
await table.start();
while (table.view.winner === null) {
  if (table.view.turn === 0) await table.play(createBot("easy").choose(table.view));
  else await new Promise((resolve) => table.onChange(resolve));
}
console.log(table.view.winner);
table.close();
`;
