import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { clubLink, invitationLink, pairingCode, playerOverview, revokeDevice, signIn } from "../../src/client/index.ts";
import { clubOf, playNight } from "../server/clubs.ts";
import { closing, host, relayTo, server, until as untilState } from "../server/harness.ts";
import { longTest } from "../sizes.ts";
import { until } from "./anns-table.ts";
import { autoplay, scratch } from "./command.ts";

async function thursdays(size) {
  const { url } = await server();
  const members = await clubOf([url], size);
  const [{ club }] = members;
  return { url, members, club, link: clubLink(url, club.code), home: scratch() };
}

const says = (command, text) => until(() => expect(command.output.stdout).toMatch(text));
const type = (command, line) => command.child.stdin.write(`${line}\n`);
const namesIn = (club) => club.state.members.map(({ name }) => name).sort();

longTest("a night is played from its first round to its podium, and each game is saved", async () => {
  const { members, club, link, home } = await thursdays(4);
  const bob = home.start(["club", link, "--name", "Bob"]);
  autoplay(bob);
  await says(bob, "Here now (5): Bob, Player 1, Player 2, Player 3, Player 4.");
  await club.startNight({ rounds: 3, breakSeconds: 0 });
  await Promise.all(members.map((each) => playNight(each)));
  await says(bob, "The night is over. First: ");
  type(bob, "review");
  await says(bob, /The night is over.*Accuracy: \d+/s);
  bob.child.stdin.end();
  const { status, stdout, stderr } = await bob.ended;
  const { id } = club.state.members.find(({ name }) => name === "Bob");
  const { place, points } = club.state.night.standings.find((each) => each.id === id);
  expect([status, stdout.match(/^Round \d of 3, Thursdays$/gm).length, stdout.match(/^Games won/gm).length]).toEqual([
    0, 3, 3,
  ]);
  expect(stdout).toMatch(new RegExp(`${place}\\. Bob \\(you\\) +${points} points, 3 games`));
  expect(stderr).toContain("3 games are saved");
  expect((await club.games()).flatMap(({ seats }) => seats).filter(({ gone }) => gone)).toEqual([]);
});

test("someone who sits out is not seated, can watch, and comes back in", async () => {
  const { members, club, link, home } = await thursdays(2);
  const bob = home.start(["join", link, "--name", "Bob"]);
  type(bob, "start\n  OUT ");
  await says(bob, /Only an organiser.*Bob \(sitting out\)/s);
  await club.startNight({ rounds: 2 });
  await says(bob, "Round 1 of 2: 1 table still playing.");
  expect(club.state.night.tables[0].players).toHaveLength(2);
  for (const each of members) closing(await each.club.sit());
  type(bob, "watch");
  await says(bob, "You are watching");
  type(bob, "club\nin");
  await says(bob, "The next round will seat you.");
  expect(bob.output.stdout).not.toContain("Your hand");
});

test("someone who leaves their game is asked whether they are out for the night", async () => {
  const { members, club, link, home } = await thursdays(2);
  const bob = home.start(["club", link, "--name", "Bob"]);
  await says(bob, "Here now (3)");
  await club.startNight({ rounds: 2 });
  const tables = await Promise.all(members.map(async (each) => closing(await each.club.sit())));
  // The terminal shows a hand on its own turn, so whoever sits before Bob moves first.
  const bobsSeat = tables[0].state.seats.findIndex(({ name }) => name === "Bob");
  for (let seat = 0; seat < bobsSeat; seat++) {
    const table = tables.find(({ state }) => state.seat === seat);
    const { game } = await untilState(table, (state) => state.game?.view.turn === seat);
    await table.play(game.view.legalMoves[0]);
  }
  await says(bob, "Your hand");
  type(bob, "leave\nyes");
  await says(bob, "You left your game. Are you out for the night?");
  type(bob, " No ");
  await says(bob, "The next round will seat you.");
});

test("an organiser signs in from another device, starts a night in Russian, and stays in the club after resigning", async () => {
  const { url, members, club, link, home } = await thursdays(2);
  const { code } = await pairingCode(url, members[0]);
  const ann = home.start(["club", link, "--sign-in", code.toLowerCase(), "--rules", "jokers", "--lang", "ru"]);
  type(ann, "начать\n99\n1");
  await until(() => expect(members[1].club.state.myTable).not.toBeNull());
  const played = playNight(members[1]);
  await says(ann, /Так не получится.*Тур 1 из 1, Thursdays/s);
  expect([club.state.night.rules.jokers, namesIn(club)]).toEqual([true, ["Player 1", "Player 2"]]);
  type(ann, "уйти\nда");
  await played;
  await says(ann, "Вечер окончен. Первое место: Player 2.");
});

longTest("the player is made once and kept, another name is another player, and a wrong link makes none", async () => {
  const { url, club, link, home } = await thursdays(1);
  expect(await home.run(["club", link])).toMatchObject({ status: 2, stderr: expect.stringContaining("--name") });
  const wrong = await home.run(["club", clubLink(url, "K7M2QXW4HB9T"), "--name", "Eve"]);
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining("opens no club") });
  for (const flags of [["--name", "Bob"], [], ["--name", "Cat"], ["--name", " bob "]]) {
    expect((await home.run(["club", link, ...flags])).status).toBe(0);
  }
  expect(namesIn(club)).toEqual(["Bob", "Cat", "Player 1"]);
  expect((await home.run(["club", link])).stdout).toContain("Here now (2): Bob, Player 1.");
  expect(readdirSync(home.folder, { recursive: true }).filter((path) => path.includes("player-"))).toHaveLength(2);
});

test("its code signs another device in, which can sign the terminal out", async () => {
  const { url, link, home } = await thursdays(1);
  const bob = home.start(["club", link, "--name", "Bob"]);
  type(bob, "device");
  await says(bob, "#/me/");
  const phone = await signIn(url, { code: /#\/me\/(\S+)/.exec(bob.output.stdout)[1] });
  const { devices } = await playerOverview(url, phone);
  await revokeDevice(url, { key: phone.key, id: devices.find(({ label }) => label === "Terminal").id });
  expect(await bob.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("signed out") });
  expect(await home.run(["club", link])).toMatchObject({ status: 1, stderr: expect.stringContaining("--sign-in") });
  const table = await host(url);
  expect((await home.run(["join", invitationLink(url, table.code)])).stdout).toContain("(you)");
});

test("join opens a club's table for a member, and for nobody else", async () => {
  const { url, club, link, home } = await thursdays(1);
  const { code } = closing(await club.hostTable({ seats: 3 }));
  expect((await home.run(["join", invitationLink(url, code)])).status).toBe(1);
  await home.run(["club", link, "--name", "Bob"]);
  for (const tableLink of [invitationLink(url, code), `${link}/t/${code}`]) {
    expect((await home.run(["join", tableLink])).stdout).toContain("2. Bob (you)");
  }
});

test("the terminal comes back by itself after a restart of the server, and is seated", async () => {
  const first = await server();
  const [{ club }] = await clubOf([first.url], 1);
  const bob = scratch().start(["club", clubLink(first.url, club.code), "--name", "Bob"]);
  await says(bob, "Here now (2)");
  await first.close();
  await says(bob, "The connection is lost");
  await server({ port: first.port, database: first.database });
  autoplay(bob);
  await until(() => club.startNight({ rounds: 1 }));
  await playNight({ club });
  await says(bob, "The night is over");
  expect(bob.output.stdout).toContain("Your hand");
});

test("neither a club's name nor a member's can steer the terminal", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const [{ club }] = await clubOf([running.url], 1);
  relay.towardsClient = (text) =>
    text.replace(/Thursdays|Player 1/g, (name) => "\\u001b[2J".padEnd(name.length, "x").slice(0, name.length));
  const { stdout } = await scratch().run(["club", clubLink(relay.url, club.code), "--name", "Bob"]);
  expect(stdout).toContain("[2");
  expect(stdout).not.toContain("\x1b");
});

test("a voided round takes the terminal back to the club, where an organiser starts the next", async () => {
  const { club, link, home } = await thursdays(1);
  const bob = home.start(["club", link, "--name", "Bob"]);
  const { members } = await untilState(club, (state) => state.members.filter(({ here }) => here).length === 2);
  await club.setOrganiser(members.find(({ name }) => name === "Bob").id, true);
  await club.startNight({ rounds: 1 });
  await says(bob, "You are seated");
  await club.voidRound();
  await says(bob, /Round 1 was voided.*Type start when everyone is back/s);
  type(bob, "start");
  await says(bob, /was voided.*You are seated/s);
});

test("a returning member is asked whether they are their namesake, and an organiser confirms it", async () => {
  const { members, club, link, home } = await thursdays(2);
  members[1].club.close();
  const bob = home.start(["club", link, "--name", "Bob"]);
  const state = await untilState(club, (now) => now.members.length === 3);
  await club.setOrganiser(state.members.find(({ name }) => name === "Bob").id, true);
  const back = scratch().start(["club", link, "--name", "player 2"]);
  await says(back, "Player 2 is already in this club. Is that you?");
  type(back, "Yes");
  await says(bob, "player 2 2 says they are Player 2.");
  type(bob, "y");
  await says(back, "Here now (3): Bob, Player 1, Player 2.");
});
