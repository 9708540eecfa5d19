import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { invitationLink, joinTable, shortCode } from "../../src/client/index.ts";
import { hashText } from "../../src/rules/random.ts";
import { finishAndDealAgain, playFirstMoves } from "../first-moves.ts";
import { closing } from "../server/harness.ts";
import { swappableServer } from "../server/swappable.ts";
import { longTest } from "../sizes.ts";
import { annsTable, until } from "./anns-table.ts";

/** The JSON files in one of the command's data folders, wherever this system puts it. */
const filesIn = (home, folder) =>
  readdirSync(home.folder, { recursive: true })
    .filter((path) => path.split(/[\\/]/).at(-2) === folder && path.endsWith(".json"))
    .map((path) => join(home.folder, path));
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const saves = (home) => filesIn(home, "games").map(read);
const tokenIn = (home) => read(filesIn(home, "seats")[0]).token;

test("a game that ended while I was away is saved once, and stays deleted", async () => {
  const { home, server, ann, link } = await annsTable(2);
  await home.run(["join", link]);
  await ann.start();
  const record = await finishAndDealAgain(server.url, ann, tokenIn(home));

  expect((await home.run(["join", link])).stderr).toContain("game is saved");
  await home.run(["join", link]);
  expect(saves(home)).toEqual([record]);
  rmSync(filesIn(home, "games")[0]);
  await home.run(["join", link]);
  expect(saves(home)).toEqual([]);
});

test("a game that ended while my line was down is saved when it is back", async () => {
  const { home, server, relay, ann, link } = await annsTable(2);
  const bob = home.start(["join", link]);
  await until(() => expect(bob.output.stdout).toContain("(you)"));
  await ann.start();
  const ports = relay.ports.splice(0);
  relay.cut();
  const record = await finishAndDealAgain(server.url, ann, tokenIn(home));
  relay.ports.push(...ports);
  await until(() => expect(saves(home)).toEqual([record]));
});

longTest("a game that I left is saved once it is over", async () => {
  const { home, ann, link } = await annsTable(3);
  await home.run(["join", link]);
  await ann.start();
  await home.run(["join", link], "resign\ny\n");
  const stop = playFirstMoves(ann);
  await until(() => expect(ann.state.record).not.toBeNull());
  stop();
  await ann.rematch();
  await home.run(["join", link]);
  await home.run(["join", link]);
  expect(saves(home)).toMatchObject([{ resigned: [1] }]);
});

longTest("a seat outlasts an empty database, and one in which it had not been taken", async () => {
  const server = closing(await swappableServer());
  const { home, ann, link } = await annsTable(3, { server });
  await server.backUpAs("old");
  await home.run(["join", link, "--name", "Bob"]);
  const token = tokenIn(home);
  ann.close();
  await server.restartOn("empty");
  expect((await home.run(["join", link])).status).toBe(1);
  await server.restartOn("old");
  await home.run(["join", link]);
  expect(tokenIn(home)).not.toBe(token);
  await server.restartOn("right");
  expect((await home.run(["join", link])).stdout).toContain("2. Bob (you)");
  expect(tokenIn(home)).toBe(token);
});

test("a seat and a save of release 1.0 are found by either form of the code", async () => {
  const { home, server, relay, ann, link } = await annsTable(2);
  await home.run(["join", link, "--name", "Bob"]);
  const [file] = filesIn(home, "seats");
  const { token } = read(file);
  await ann.start();
  const record = await finishAndDealAgain(server.url, ann, token);
  await home.run(["join", link]);

  const shortLink = invitationLink(relay.url, shortCode(ann.code));
  const folder = join(file, "..");
  for (const name of readdirSync(folder)) rmSync(join(folder, name));
  const name = [shortLink, "bob"].map((text) => hashText(text).slice(0, 16)).join("-");
  writeFileSync(join(folder, `${name}.json`), JSON.stringify({ version: 1, name: "Bob", token, notes: [] }));
  for (const each of [link, shortLink]) expect((await home.run(["join", each])).stderr).toContain("Your seat is kept");
  expect(saves(home)).toEqual([record]);
});

test("a link opens as a chat app leaves it", async () => {
  const { home, link } = await annsTable(2);
  for (const typed of [`${link}.`, `(${link})`]) {
    expect((await home.run(["join", typed])).stdout).toContain("2. Player (you)");
  }
});

test("a spectator can sit down when a seat frees", async () => {
  const { home, server, ann, link } = await annsTable(2);
  const cat = await joinTable(server.url, ann.code, { name: "Cat" });
  const bob = home.start(["join", link, "--name", "Bob"]);
  await until(() => expect(bob.output.stdout).toContain("you are watching"));
  await cat.leave();
  await until(() => expect(bob.output.stdout).toContain("Type sit"));
  bob.child.stdin.end("sit\n");
  expect(await bob.ended).toMatchObject({
    stdout: expect.stringContaining("2. Bob (you)"),
    stderr: expect.stringContaining("Your seat is kept"),
  });
});
