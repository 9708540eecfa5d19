import { expect, onTestFinished, test } from "vitest";
import { createClub, createPlayer, hostTable } from "../src/client/index.ts";
import { scratch } from "./cli/command.ts";
import { examples, run, startServer, USUAL_ADDRESS } from "./docs.ts";
import { COMMAND, envAt } from "./server/process.ts";

test("command-line.md: every command succeeds, in the order given", async () => {
  const home = scratch();
  const url = await startServer(home);
  const table = await hostTable(url, { name: "Host", seats: 2 });
  onTestFinished(() => table.close());
  const club = await createClub(url, { key: (await createPlayer(url, { name: "Host" })).key, name: "Thursdays" });
  onTestFinished(() => club.close());
  const commands = examples("command-line.md", "sh")
    .join("")
    .replaceAll(`${USUAL_ADDRESS}/#/c/K7M2QXW4HB9T`, `${url}/#/c/${club.code}`)
    .replaceAll(`${USUAL_ADDRESS}/#/t/K7M2QX`, `${url}/#/t/${table.code}`)
    .replaceAll(USUAL_ADDRESS, url);
  const script = `set -e; exec </dev/null; detonator() { "$NODE" "$COMMAND" "$@"; }\n${commands}`;
  const env = { ...envAt(home.folder), NODE: process.execPath, COMMAND };
  const { stdout } = await run("sh", ["-c", script], { cwd: home.folder, env });
  expect(stdout).toContain("Ann (you)");
  expect(stdout).toContain("Here now (2): Ann, Host.");
  expect(JSON.parse(stdout.trim().split("\n").at(-1))).toMatchObject({ winner: 1, resigned: [0] });
});
