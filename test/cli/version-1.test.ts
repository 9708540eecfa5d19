// A data folder as version 1 left it: a finished online game, a seeded game under way, and a seat at a table.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { hashText } from "../../src/rules/random.ts";
import files from "../fixtures/data-folder-v1.json" with { type: "json" };
import table from "../fixtures/server-v1-seats.json" with { type: "json" };
import { guest, serverProcess } from "../server/harness.ts";
import { DATA_FOLDER, scratch } from "./command.ts";

const [, finished, unfinished, keptSeat] = Object.keys(files);

function oldHome() {
  const home = scratch();
  const pathOf = (name) => join(home.folder, DATA_FOLDER, name);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), text);
  }
  return { ...home, pathOf };
}

test("a version 1 game that was saved from an online table is replayed to its end", async () => {
  const home = oldHome();
  const { status, stdout } = await home.run(["replay", home.pathOf(finished), "--json"]);
  const { players, moves } = JSON.parse(files[finished]);
  expect(status).toBe(0);
  const laid = moves.map(({ seat, card }) => ({ seat, card }));
  expect(JSON.parse(stdout)).toMatchObject({ players, moves: laid, winner: 1 });
});

test("a version 1 game under way is found, and goes on in its own file", async () => {
  const home = oldHome();
  await home.run(["play", "--resume"], "\n4\n");
  const before = JSON.parse(files[unfinished]);
  expect(home.record(join(DATA_FOLDER, unfinished))).toEqual({
    ...before,
    moves: [...before.moves, { seat: 1, card: "4C" }],
  });
});

test("a seeded deal that was played in version 1 is still known", async () => {
  const home = oldHome();
  await home.run(["play", "--humans", "Ann,Bob", "--seed", "a", "--save", "again.json"]);
  expect(home.record("again.json")).toMatchObject({ deck: JSON.parse(files[unfinished]).deck, assisted: true });
});

/** What Bob is told when he comes back to his seat, with this in its file, and Ada then leaves. */
async function comeBack(seatText) {
  const home = oldHome();
  const database = join(home.folder, "server.db");
  copyFileSync(new URL("../fixtures/server-v1-seats.db", import.meta.url), database);
  const { url } = await serverProcess(database);
  // Version 1 named the file after the invitation, and the server now has another port.
  const invitation = `${url}/#/t/${table.code}`;
  const [before, now] = [table.invitation, invitation].map((link) => hashText(link).slice(0, 16));
  home.write(join(DATA_FOLDER, keptSeat.replace(before, now)), seatText);

  const bob = home.start(["join", invitation]);
  const says = (text) => vi.waitFor(() => expect(bob.output.stdout).toContain(text), { timeout: 30_000 });
  await says("You lay JH.");
  const ada = await guest(url, table.seatLink);
  expect(ada.view.history).toHaveLength(table.moves);
  await ada.leave();
  await says("Games won");
  bob.child.stdin.end();
  return (await bob.ended).stdout;
}

test("a version 1 seat is taken back by the same command", async () => {
  expect(await comeBack(files[keptSeat])).not.toContain("does not check out");
});

test("the server is held to the promise that version 1 noted", async () => {
  const [{ commitment }] = JSON.parse(files[keptSeat]).notes;
  expect(await comeBack(files[keptSeat].replace(commitment, "0".repeat(64)))).toContain("does not check out");
});
