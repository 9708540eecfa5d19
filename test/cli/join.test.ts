import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { invitationLink, seatLink } from "../../src/client/index.ts";
import { playFirstMoves } from "../first-moves.ts";
import { annsTable, until } from "./anns-table.ts";
import { autoplay } from "./command.ts";

test("a whole game is played beside another person and a bot, and its record is kept", async () => {
  const { home, ann, seated, link } = await annsTable(3);
  const bob = home.start(["join", link, "--name", "Bob"]);
  autoplay(bob);
  await seated(2);
  playFirstMoves(ann);
  await ann.start();
  await until(() => expect(bob.output.stdout).toContain("Games won"));
  bob.child.stdin.end();
  const { status, stdout, stderr } = await bob.ended;
  expect([status, stdout.includes("does not check out")]).toEqual([0, false]);
  await until(() => expect(ann.state.record).not.toBeNull());
  expect(JSON.parse(readFileSync(/replay "?(.+?)"? --review/.exec(stderr)[1], "utf8"))).toEqual(ann.state.record);
});

test("another name on the same computer is another seat, and a freed seat is taken afresh", async () => {
  const { home, ann, seated, link } = await annsTable(3);
  await home.run(["join", link, "--name", "Bob"]);
  const cat = home.start(["join", link, "--name", "Cat"]);
  await until(() => expect(cat.output.stdout).toContain("Cat (you)"));
  await seated(3);
  await ann.freeSeat(2);
  expect(await cat.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("no longer yours") });
  expect((await home.run(["join", link, "--name", "Cat"])).stdout).toContain("3. Cat (you)");
  expect((await home.run(["join", link, "--name", "bob"])).stdout).toContain("2. Bob (you)");
});

test("a seat link takes that seat, and a host can deal and leave", async () => {
  const { home, relay, ann } = await annsTable(2);
  const { status, stdout, stderr } = await home.run(
    ["join", seatLink(relay.url, ann.code, ann.token)],
    "start\nresign\ny\n",
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("starts the pile")]);
  expect(stderr).not.toContain("Your seat is kept");
  await until(() => expect(ann.state.closedBecause).toBe("unseated"));
});

test("a player who is away is pointed out, and cannot be replaced at once", async () => {
  const { home, ann, seated, link } = await annsTable(2, { dealer: 1 });
  const bob = home.start(["join", link]);
  await seated(2);
  await ann.start();
  ann.close();
  await until(() => expect(bob.output.stdout).toContain("Ann is away"));
  bob.child.stdin.end("bot\n");
  expect((await bob.ended).stdout).toContain("kept the table waiting for two minutes");
});

test("a name cannot steer the terminal, even if the server lets it through", async () => {
  const { home, relay, link } = await annsTable(2, { name: "Annnnnnnnn" });
  relay.towardsClient = (text) => text.replaceAll("Annnnnnnnn", "\\u001b[2Jx");
  const { stdout } = await home.run(["join", link]);
  expect(stdout).toContain("1. [2Jx (host)");
  expect(stdout).not.toContain("\x1b");
});

test("a table or a server that is not there is a failure, in one line", async () => {
  const { home, relay, link } = await annsTable(2);
  const failure = (cause) => ({ status: 1, stdout: "", stderr: expect.stringMatching(`^error: .*${cause}.*\n$`) });
  expect(await home.run(["join", invitationLink(relay.url, "AAAAAA")])).toEqual(
    failure("No table in use has that code"),
  );
  relay.ports.length = 0;
  expect(await home.run(["join", link])).toEqual(failure("cannot be reached"));
});

test("someone who joins after a deal with bots is told which seat they get, and the others are told too", async () => {
  const { home, ann, seated, link } = await annsTable(3, { dealer: 2 });
  const bob = home.start(["join", link, "--name", "Bob"]);
  await seated(2);
  await ann.start();
  const bot = ann.state.seats[2].name;
  const { stdout } = await home.run(["join", link, "--name", "Cat"]);
  expect(stdout).toMatch(new RegExp(`You play from the next deal on, in\\s+place\\s+of\\s+${bot}`));
  await until(() => expect(bob.output.stdout).toContain("Cat plays from the next deal on"));
});

test("a server of an older protocol is refused with the reason", async () => {
  const { home, relay, link } = await annsTable(2);
  relay.towardsClient = (text) => text.replace(/\["version",\d+\]/, '["version",1]');
  expect(await home.run(["join", link])).toMatchObject({ status: 1, stderr: expect.stringContaining("update") });
});
