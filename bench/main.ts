// `npm run bench` runs the usual sections, and `npm run bench -- rules command` runs those named.
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";

const SECTIONS: Record<string, () => Promise<{ run(): Promise<void> }>> = {
  rules: () => import("./rules.ts"),
  page: () => import("./page/index.ts"),
  "page-invitations": () => import("./page/invitations.ts"),
  "page-sync": () => import("./page/sync.ts"),
  pace: () => import("./pace.ts"),
  records: () => import("./records.ts"),
  puzzles: () => import("./puzzles.ts"),
  command: () => import("./command.ts"),
  server: () => import("./server/moves.ts"),
  "server-load": () => import("./server/load.ts"),
  "server-stored": () => import("./server/stored.ts"),
  backup: () => import("./server/backup.ts"),
  clubs: () => import("./server/clubs.ts"),
  names: () => import("./names.ts"),
  wide: () => import("./wide/index.ts"),
  networks: () => import("./networks.ts"),
  bots: () => import("./bots.ts"),
  programs: () => import("./programs.ts"),
  "arena-statistics": () => import("./arena-statistics.ts"),
  ratings: () => import("./ratings.ts"),
  strength: () => import("./strength/section.ts"),
  soak: () => import("./server/soak.ts"),
};
/** The soak takes half an hour, so it runs only when it is named. */
const USUAL = Object.keys(SECTIONS).filter((name) => name !== "soak");

const { values, positionals } = parseArgs({ options: { section: { type: "string" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));

if (values.section) {
  await (await SECTIONS[values.section]()).run();
} else if (unknown) {
  console.error(`There is no section "${unknown}". The sections are: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exitCode = 2;
} else {
  console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  for (const name of positionals.length > 0 ? positionals : USUAL) {
    console.log(`\n## ${name}\n`);
    // A process each, so that no section inherits another's heap or compiled code.
    // Production mode turns the peer's development checks off.
    const { status } = spawnSync(process.execPath, [...process.execArgv, process.argv[1], "--section", name], {
      stdio: "inherit",
      env: { ...process.env, NODE_ENV: "production" },
    });
    if (status !== 0) process.exitCode = 1;
  }
}
