import { readFileSync } from "node:fs";
import { readXlsx } from "hucre/xlsx";
import {
  createClub,
  createPlayer,
  deletePlayer,
  joinClub,
  playerOverview,
  revokeDevice,
  updatePlayer,
} from "../../src/client/index.ts";
import { club as english } from "../../src/text/en/page/club.ts";
import { clubRounds as englishRounds } from "../../src/text/en/page/club-rounds.ts";
import { club as russian } from "../../src/text/ru/page/club.ts";
import { clubRounds as russianRounds } from "../../src/text/ru/page/club-rounds.ts";
import { expectAccessible } from "./accessible.ts";
import { test as base, button, expect, fromMenu, link, playToEnd, startServer, tapNext } from "./player.ts";

const test = base.extend({
  /** Founds a club by the library. The first name is the organiser's, and each member is connected until the test ends. */
  gather: async ({ server }, use) => {
    const clubs = [];
    await use(async (names, name = "Thursdays") => {
      const members = [];
      for (const each of names) {
        const player = await createPlayer(server.url, { name: each });
        const { key } = player;
        const club = await (members[0]
          ? joinClub(server.url, members[0].club.code, { key })
          : createClub(server.url, { key, name }));
        clubs.push(club);
        members.push({ player, club });
      }
      return members;
    });
    for (const club of clubs) club.close();
  },
});

const enter = (visit, { player, club }, place = "", options = {}) =>
  visit(`c/${club.code}${place}`, { realTime: true, stored: { player }, ...options });

const heading = (page, name) => page.getByRole("heading", { name });
const confirm = (page, name) => button(page.getByRole("dialog", { name }), name).click();
const back = (page) => page.locator(".bar > a").click();

async function arrive(visit, code, name, options = {}) {
  const page = await visit(`c/${code}`, { realTime: true, ...options });
  await page.getByLabel("Your name").fill(name);
  return page;
}

/** A night of one round, in which everyone takes their seat and bots finish the games. */
async function briefNight(members) {
  const [{ club }] = members;
  await club.startNight({ rounds: 1, roundMinutes: 0.05 });
  const tables = await Promise.all(members.map((each) => each.club.sit()));
  await expect.poll(() => club.state.night.finished).toBe(true);
  for (const table of tables) table.close();
}

/** Each sheet of the season's workbook, as objects by heading. */
async function exportedSheets(page, label = english.exportResults) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  const { sheets } = await readXlsx(readFileSync(await download.path()));
  return sheets.map(({ rows: [headings, ...rows] }) =>
    rows.map((row) => Object.fromEntries(headings.map((heading, column) => [heading, row[column]]))),
  );
}

const sumOfPoints = (rows) => rows.reduce((sum, row) => sum + row.Points, 0);

/** A game of two at the winner's table, which the loser leaves at once. */
async function walkover(winner, loser) {
  const counted = winner.club.state.recentGames[0]?.number ?? 0;
  const hosted = await winner.club.hostTable({ seats: 2 });
  const joined = await loser.club.joinTable(hosted.code);
  await hosted.start();
  await joined.leave();
  await expect.poll(() => winner.club.state.recentGames[0]?.number).toBe(counted + 1);
  for (const table of [hosted, joined]) table.close();
}

test("nine phones play a night of three rounds, with one late, one leaving, and a big screen", async ({
  visit,
  gather,
}) => {
  const members = await gather(["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"]);
  const [{ club }] = members;
  const phones = await Promise.all(members.map((member) => enter(visit, member)));
  const late = await arrive(visit, club.code, "Ivo");
  const wall = await enter(visit, members[0], "/screen", { viewport: { width: 1280, height: 720 } });
  for (const page of [...phones, wall]) await expect(heading(page, "Here now: 8")).toBeVisible();
  for (const other of members.slice(1)) other.club.close();

  const visited = new Map([...phones, late].map((page) => [page, new Set()]));
  for (const [page, codes] of visited) {
    page.on("framenavigated", (frame) => frame.url().includes("/t/") && codes.add(frame.url().split("/").at(-1)));
  }
  await club.startNight({ rounds: 3, roundMinutes: 0.25, breakSeconds: 3 });
  await button(late, "Join the club").click();
  await expect(late.getByText("You join the next one")).toBeVisible();
  await expect(heading(wall, /Round . of 3/)).toBeVisible();
  await expect(wall.locator(".wall-round .named", { hasText: "Hana" })).toBeVisible();
  await expect(wall.locator(".card")).toHaveCount(0);

  const leaver = phones.pop();
  await expect(heading(leaver, /Round . of 3.* left/)).toBeVisible();
  await leaver.close();
  // Ben wanders off to the ratings, and Cleo reloads.
  await back(phones[1]);
  await link(phones[1], "Ratings").click();
  await phones[2].reload();

  const stayers = [...phones, late];
  let taps = 0;
  while (!club.state.night.finished) {
    for (const page of stayers) taps += Number(await tapNext(page));
    await wall.waitForTimeout(500);
  }
  expect(taps).toBeGreaterThan(0);

  const { standings } = club.state.night;
  const standing = (name) => standings.find(({ id }) => id === club.state.members.find((one) => one.name === name).id);
  for (const page of phones) expect(visited.get(page).size).toBe(3);
  expect(visited.get(late).size).toBe(standing("Ivo").games);
  expect(standing("Ivo").games).toBeLessThan(3);
  expect(standing("Hana").games).toBeLessThan(3);
  expect(standing("Hana").points).toBe(0);

  const winner = club.state.members.find(({ id }) => id === standings[0].id).name;
  await Promise.all(stayers.map((page) => link(page, "See the podium").click()));
  for (const page of [...stayers, wall]) await expect(page.locator(".podium li").first()).toContainText(winner);
});

test("a club is founded, joined in one tap, and its night survives Back, a reload and a second tab", async ({
  visit,
}) => {
  const ada = await arrive(visit, "new", "Ada");
  await button(ada, "Continue").click();
  await ada.getByLabel("Name of the club").fill("<b>Thursdays</b>");
  await button(ada, "Found the club").click();
  const code = await ada.locator(".club-code").textContent();
  expect(code).toMatch(/^\w{4} \w{4} \w{4}$/);
  const ben = await arrive(visit, code.toLowerCase(), "Ben");
  await expect(heading(ben, "<b>Thursdays</b>")).toBeVisible();
  await button(ben, "Join the club").click();

  await button(ada, "Start a game night").click();
  for (const page of [ada, ben]) await expect(page.locator(".hand")).toBeVisible();
  await ada.goBack();
  await button(ada, "End after this round").click();
  await confirm(ada, "End after this round");
  await link(ada, "Go to my table").click();
  await ben.reload();
  const tab = await ben.context().newPage();
  await tab.goto(ben.url().split("/t/")[0]);
  await expect(tab.locator(".hand")).toBeVisible();
  await tab.close();
  await playToEnd(ada, ben);
  await link(ben, "See the podium").click();
  await expect(ben.locator('.podium [data-place="1"]')).toContainText("2 points");

  await link(ben, "Won by").click();
  await ben.getByRole("slider").fill("3");
  await ben.reload();
  await expect(ben.locator(".steps")).toContainText(/^3 \//);
  // The coach has judged Ada's game, though she opened no review.
  await expect
    .poll(() => ada.evaluate(() => localStorage.getItem("detonator.progress-1.reviews")), { timeout: 90_000 })
    .toContain("accuracy");
  await ben.goBack();
  await link(ben, "Settings").click();
  await button(ben, "Leave the club").click();
  await confirm(ben, "Leave the club");
  await expect(ben).toHaveURL(/#\/$/);
});

test("an organiser exports, voids, closes a season, looks after members and replaces the link", async ({
  visit,
  gather,
}) => {
  const members = await gather(["Ada", "=1+1", "Cleo"]);
  const [{ club }] = members;
  await briefNight(members);
  await briefNight(members);
  const [ada, cleo] = await Promise.all([enter(visit, members[0], "/games"), enter(visit, members[2])]);
  await button(ada, "Void the game 1").click();
  await confirm(ada, "Void the game");
  await expect(ada.locator('[data-voided="true"]')).toHaveCount(1);

  await back(ada);
  await link(ada, "Organise").click();
  await button(ada, "Close season 1").click();
  await confirm(ada, "Close season 1");
  await ada.getByLabel("Season").selectOption("Season 1");
  await expect(ada.locator('.podium [data-place="1"]')).toContainText("3 points");
  const [standings, games] = await exportedSheets(ada);
  expect(standings.map((row) => row.Player).sort()).toEqual(["=1+1", "Ada", "Cleo"]);
  expect([games.length, sumOfPoints(games), sumOfPoints(standings)]).toEqual([6, 3, 3]);

  await back(ada);
  await link(ada, "Ratings").click();
  await button(ada, "Cleo").click();
  await expect(ada.locator("dialog tbody tr")).toHaveCount(2);
  await ada.locator("dialog summary").click();
  await ada.getByLabel("Name in this club").fill("Clio");
  await button(ada, "Rename").click();
  await ada.getByRole("checkbox", { name: "Organiser" }).check();
  await expect(button(cleo, "Start a game night")).toBeVisible();
  await expect(cleo.locator(".club-faces")).toContainText("Clio");
  await button(ada, "Remove from the club").click();
  await confirm(ada, "Remove from the club");
  await expect(cleo.getByText("You are no longer a member")).toBeVisible();
  await cleo.reload();
  await button(cleo, "Join the club").click();
  await expect(cleo.getByText("An organiser has removed you")).toBeVisible();

  const old = club.code;
  await back(ada);
  await link(ada, "Organise").click();
  await ada.getByLabel("Name of the club").fill("Fridays");
  await button(ada, "Rename").click();
  await expect(heading(ada, "Fridays")).toBeVisible();
  await link(ada, "Organise").click();
  await button(ada, "Replace the link").click();
  await confirm(ada, "Replace the link");
  await expect.poll(() => club.code).not.toBe(old);
  await expect(ada).toHaveURL(new RegExp(club.code));
  await expect(ada.getByLabel("Invitation link")).toHaveValue(new RegExp(club.code));
  await expect((await visit(`c/${old}`)).getByText("It may have been replaced")).toBeVisible();
});

test("someone who leaves their game at a night is asked whether they are out for the night", async ({
  visit,
  gather,
}) => {
  const members = await gather(["Ada", "Ben", "Cleo"]);
  const page = await enter(visit, members[2]);
  await members[0].club.startNight({ rounds: 2, clockSeconds: 60 });
  const tables = await Promise.all(members.slice(0, 2).map(({ club }) => club.sit()));
  await expect(page.locator(".hand")).toBeVisible();
  await fromMenu(page, "Leave for good");
  await button(page, "Leave for good").click();
  await expect(page.getByText("You left your game. Are you out for the night?")).toBeVisible();
  await expect(link(page, "Go to my table")).toHaveCount(0);
  await button(page, "No, I'll play on").click();
  await expect(page.getByText("Your next table will open by itself.")).toBeVisible();
  for (const table of tables) table.close();
});

test("members open and join a table, and a league seats them", async ({ visit, gather }) => {
  const members = await gather(["Ada", "Ben"]);
  const [ada, ben] = await Promise.all(members.map((member) => enter(visit, member)));
  await button(ada, "Open a table").click();
  await link(ben, "Sit down").click();
  await expect(ada.locator(".chairs")).toContainText("Ben");
  await back(ada);
  await link(ada, "League").click();
  await button(ada, "Start a league").click();
  await confirm(ada, "Start a league");
  await link(ada, "Go to my table").click();
  await back(ben);
  await link(ben, "League: Your table").click();
  for (const page of [ada, ben]) await expect(heading(page, /Round 1 of 3.*League/)).toBeVisible();
});

test("the open club refuses a rude name, seats those who wait, and offers a lone player bots", async ({ visit }) => {
  await expect((await visit("c/open")).getByText("This server has no open club")).toBeVisible();
  const server = await startServer(["--quick-bots", "--no-rate-limit", "--public"]);
  try {
    const [ada, ben] = await Promise.all(
      ["Ada", "fuck"].map((name) => arrive(visit, "open", name, { url: server.url })),
    );
    for (const page of [ada, ben]) await button(page, "Join the club").click();
    await expect(ben.getByText("That name cannot be used")).toBeVisible();
    await ben.getByLabel("Your name").fill("Ben");
    await button(ben, "Change name and join").click();

    await link(ada, "Ratings").click();
    await button(ada, "Ben").click();
    await ada.getByRole("checkbox", { name: "Mute" }).check();
    expect(await ada.evaluate(() => localStorage.getItem("detonator.muted"))).toContain("Ben");
    await ada.goBack();

    await button(ada, "Quick play").click();
    await expect(ben.getByText("1 player waiting")).toBeVisible();
    await ada.reload();
    await expect(button(ada, "Stop waiting")).toBeVisible();
    await button(ben, "Quick play").click();
    await playToEnd(ada, ben);
    await button(ada, "Play again").click();
    await expect(button(ada, "Play bots")).toBeVisible();
    await expectAccessible(ada, "queue");
    await button(ada, "Play bots").click();
    await expect(ada.locator(".hand")).toBeVisible();
    await back(ben);
    await expect(link(ben, "Ada, Bot, Bot")).toBeVisible();
  } finally {
    await server.stop();
    server.remove();
  }
});

const LOOKS = [
  { colorScheme: "light", locale: "ru", viewport: { width: 320, height: 568 } },
  { colorScheme: "dark", locale: "en-GB", viewport: { width: 1440, height: 900 } },
];

for (const look of LOOKS) {
  test(`axe finds nothing on a club's screens in the ${look.colorScheme} theme`, async ({ visit, gather }) => {
    const [t, rounds] = look.locale === "ru" ? [russian, russianRounds] : [english, englishRounds];
    const names = ["Maximiliana Wolfgang", "Александра Щербакова", "W".repeat(20), "Bo", "Cleo", "Dev", "Eve"];
    const members = await gather(names, "The Thursday Night Pyrotechnical Society");
    const [{ club }] = members;
    const guest = await visit(`c/${club.code}`, look);
    await button(guest, t.join).waitFor();
    await expectAccessible(guest, "invited");
    await briefNight(members);
    await club.startLeague({ rounds: 2 });

    const page = await enter(visit, members[0], "", look);
    async function check(place, ready) {
      await page.evaluate((hash) => location.assign(hash), `#/c/${club.code}/${place}`);
      await page.locator(ready).first().waitFor();
      await expectAccessible(page, place || "front");
    }
    await check("", ".podium");
    await check("screen", ".wall .podium");
    await check("standings", ".ranking");
    await check("games", ".club-list");
    await check("league", ".club-cloth");
    await check("invite", ".club-code");
    await check("settings", "form");
    await check("members", ".ranking");
    await button(page, "Bo").click();
    await page.locator("dialog summary").click();
    await expectAccessible(page, "member");

    await club.startNight({ rounds: 2 });
    await page.locator(".table").waitFor();
    await check("", ".countdown");
    await expect(link(page, rounds.toMyTable)).toBeVisible();
    await check("screen", ".wall-round");
  });
}

test("a member sits a night out, pages back through the games, and is told when their device is signed out", async ({
  visit,
  gather,
  server,
}) => {
  const members = await gather(["Ada", "Ben", "Cleo"]);
  const [ada, ben, cleo] = members;
  for (let game = 0; game < 22; game++) await (game % 2 ? walkover(ben, ada) : walkover(ada, ben));
  const page = await enter(visit, cleo, "/games");
  await expect(page.locator(".club-list li")).toHaveCount(20);
  await button(page, "Older games").dblclick();
  await expect(page.locator(".club-list li")).toHaveCount(22);
  await expect(button(page, "Older games")).toHaveCount(0);
  await back(page);
  await link(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Sit out" }).check();
  await expect.poll(() => ada.club.state.members.find(({ id }) => id === cleo.player.id).sittingOut).toBe(true);
  await back(page);
  await ada.club.startNight({ rounds: 2 });
  expect(ada.club.state.night.tables.flatMap(({ players }) => players).sort()).toEqual(
    [ada.player.id, ben.player.id].sort(),
  );
  await expect(page.getByText("You are sitting out")).toBeVisible();
  await page.getByRole("checkbox", { name: "Sit out" }).uncheck();
  await expect(page.getByText("You join the next one")).toBeVisible();

  const { key } = cleo.player;
  const { devices } = await playerOverview(server.url, { key });
  await revokeDevice(server.url, { key, id: devices[0].id });
  await expect(page.getByText("It was signed out from another device")).toBeVisible();
});

test("names on the podium and in the standings are whole and distinct, in the page and in the workbook", async ({
  visit,
  gather,
  server,
}) => {
  const members = await gather(["Konstantinova", "Александра Щербакова", "W".repeat(20), "Бот", "Eve", "Finn"]);
  const [first, second, third, bot, ...erased] = members;
  for (const loser of [bot, ...erased]) await walkover(first, loser);
  for (const winner of [second, second, third]) await walkover(winner, bot);
  for (const { player } of erased) await deletePlayer(server.url, player);
  await first.club.closeSeason();

  const page = await enter(visit, first, "/standings", LOOKS[0]);
  await page.getByLabel(russian.seasons).selectOption(russian.season(1));
  await expect(page.locator(".podium li")).toHaveCount(3);
  const shown = await page.locator(".ranking bdi").allTextContents();
  expect(shown.slice(3).sort()).toEqual(["Бот 2", "Бывший игрок", "Бывший игрок 2"]);
  const cutShort = (all) => all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent);
  expect(await page.locator(".podium bdi, .ranking bdi").evaluateAll(cutShort)).toEqual([]);
  const [standings] = await exportedSheets(page, russian.exportResults);
  expect(standings.map((row) => row.Игрок)).toEqual(shown);
});

test("a league's clock is in hours, and the reviews of its game show the portraits of the table", async ({
  visit,
  gather,
  server,
}) => {
  const members = await gather(["Ada", "Ben"]);
  const [ada, ben] = members;
  for (const [{ player }, portrait] of [
    [ada, "penguin"],
    [ben, "lion"],
  ])
    await updatePlayer(server.url, { key: player.key, portrait });
  await ada.club.startLeague({ rounds: 1 });
  const table = await ben.club.sit("league");
  const page = await enter(visit, ada, `/t/${table.code}`);
  await expect(page.locator(".presence")).toContainText("24 h");
  await table.leave();
  table.close();

  async function expectPortraits(review) {
    const portraits = review.locator(".board .portrait");
    await expect(portraits).toHaveCount(2);
    expect((await portraits.evaluateAll((all) => all.map((each) => each.dataset.animal))).sort()).toEqual([
      "lion",
      "penguin",
    ]);
  }
  const [tab] = await Promise.all([page.context().waitForEvent("page"), link(page, "Review").click()]);
  await expectPortraits(tab);
  await expectPortraits(await enter(visit, ada, "/game/1"));
});

test("an organiser voids a round that was cut, and starts it again", async ({ visit, gather }) => {
  const members = await gather(["Ada", "Ben"]);
  const [ada, ben] = await Promise.all(members.map((member) => enter(visit, member)));
  await members[0].club.startNight({ rounds: 1 });
  for (const page of [ada, ben]) await expect(page.locator(".hand")).toBeVisible();
  await back(ada);
  await button(ada, "Void a round").click();
  await button(ada, "Void round 1").click();
  for (const page of [ada, ben]) await expect(page.getByText("Round 1 was voided")).toBeVisible();
  await expect(button(ben, "Void a round")).toHaveCount(0);
  const wall = await enter(visit, members[0], "/screen");
  await expect(wall.locator(".wall-crowd")).toContainText(/Round 1 was voided.*Ada.*Ben/);
  await button(ada, "Start the next round now (2 here)").click();
  for (const page of [ada, ben]) await expect(heading(page, /Round 2 of 2.* left/)).toBeVisible();
});

test("friends on new phones are asked who they are, confirmed together, and one is separated again", async ({
  visit,
  gather,
}) => {
  const [organiser, ...friends] = await gather(["Ada", "Alex", "Kim"]);
  for (const friend of friends) {
    await walkover(friend, organiser);
    friend.club.close();
  }
  const ada = await enter(visit, organiser);
  const phones = [];
  for (const [typed, name] of [
    [" ALEX ", "Alex"],
    ["kim", "Kim"],
  ]) {
    const page = await arrive(visit, organiser.club.code, typed);
    await button(page, "Join the club").click();
    await expect(page.getByRole("dialog", { name: `Are you ${name}?` })).toBeVisible();
    await button(page, "Yes, that's me").click();
    await expect(page.getByText(`When an organiser confirms that you are ${name}`)).toBeVisible();
    phones.push(page);
  }
  await expect(ada.getByText("ALEX 2 says they are Alex.")).toBeVisible();
  await expectAccessible(ada);
  await button(ada, "Confirm all 2").dblclick();
  const [alex] = phones;
  await link(alex, "Standings").click();
  const myRow = alex.locator('.ranking [aria-current="true"]');
  await expect(myRow).toHaveText(/Alex\s*1\s*2$/);
  const [standings, seats] = await exportedSheets(alex);
  expect(standings.map(({ Player }) => Player).sort()).toEqual(["Ada", "Alex", "Kim"]);
  expect(seats.map((row) => row["Player ID"])).toContain(
    standings.find(({ Player }) => Player === "Alex")["Player ID"],
  );

  await link(ada, "Organise").click();
  await button(ada.getByRole("listitem").filter({ hasText: "Alex" }), "Undo the merge").click();
  await confirm(ada, "Undo the merge");
  await expect(myRow).toHaveCount(0);

  await back(ada);
  await link(ada, "Ratings").click();
  await button(ada, "Alex 2").click();
  await ada.locator("dialog summary").press("Enter");
  await ada.getByLabel("Played here before as").selectOption("Alex");
  await button(ada, "Merge the two").click();
  await confirm(ada, "Merge the two");
  await expect(myRow).toHaveText(/Alex\s*1\s*2$/);
});
