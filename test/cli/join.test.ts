import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { hostTable, invitationLink, seatLink } from "../../src/client/index.ts";
import { spawnServer } from "../server/process.ts";
import { startRelay } from "../server/relay.ts";
import { autoplay, scratch } from "./command.ts";
import { openTerminal } from "./pseudo-terminal.ts";

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A table that Ann has opened elsewhere, and a link to it through a line that can be cut. */
async function annsTable(seats, options = {}) {
  const home = scratch();
  const server = await spawnServer(join(home.folder, "tables.db"), ["--quick-bots", "--no-rate-limit"]);
  const relay = await startRelay(server.port);
  const ann = await hostTable(server.url, { name: "Ann", seats, ...options });
  onTestFinished(async () => {
    ann.close();
    relay.close();
    await server.stop();
  });
  const seated = (count) => until(() => expect(ann.state.seats.filter(Boolean)).toHaveLength(count));
  return { home, relay, ann, seated, link: invitationLink(relay.url, ann.code) };
}

test("a whole game is played beside another person and a bot, and its record is kept", async () => {
  const { home, ann, seated, link } = await annsTable(3);
  const bob = home.start(["join", link, "--name", "Bob"]);
  autoplay(bob);
  await seated(2);
  ann.onChange(() => {
    if (ann.view?.turn === 0 && !ann.state.game.pending) ann.play(ann.view.legalMoves[0]).catch(() => {});
  });
  await ann.start();
  await until(() => expect(bob.output.stdout).toContain("Games won"));
  bob.child.stdin.end();
  const { status, stdout, stderr } = await bob.ended;
  expect([status, stdout.includes("does not check out")]).toEqual([0, false]);
  await until(() => expect(ann.state.record).not.toBeNull());
  expect(JSON.parse(readFileSync(/replay "?(.+?)"? --review/.exec(stderr)[1], "utf8"))).toEqual(ann.state.record);
});

test("the seat comes back after a dropped line, and after the command is run again", async () => {
  const { home, relay, ann, seated, link } = await annsTable(2, { dealer: 0 });
  const first = openTerminal(home, ["join", link, "--name", "Bob"]);
  await first.shows(/1\. Ann \(host\)\s+2\. Bob \(you\)/);
  await seated(2);
  await ann.start();
  await first.shows("Your turn");

  const ports = relay.ports.splice(0);
  relay.cut();
  await first.shows("The connection is lost");
  first.type(/turn: .*? with (?:your )?(\w+)/.exec(first.text())[1]);
  relay.ports.push(...ports);
  await first.shows("Waiting for Ann");
  await until(() => expect(ann.view.history).toHaveLength(1));
  first.pty.kill("SIGKILL");

  await ann.play(ann.view.legalMoves[0]);
  const second = openTerminal(home, ["join", link]);
  await second.shows(/Bob .* you[\s\S]*Your turn/);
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
  expect((await bob.ended).stdout).toContain("only after they have been away for two minutes");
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
  expect(await home.run(["join", invitationLink(relay.url, "AAAAAA")])).toEqual(failure("no table with that code"));
  relay.ports.length = 0;
  expect(await home.run(["join", link])).toEqual(failure("cannot be reached"));
});
