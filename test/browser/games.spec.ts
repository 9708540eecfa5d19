import { readFileSync } from "node:fs";
import { formatRecord, parseRecord, winnerOf } from "../../src/index.ts";
import { packGame } from "../../src/rules/record/link.ts";
import {
  button,
  downloadText,
  expect,
  fromMenu,
  importText,
  link,
  makeOwnMove,
  movesShown,
  savedRecord,
  test,
} from "./player.ts";
import { earlyTurn, finishedGame, saveOf } from "./positions.ts";

const game = finishedGame();
const { record } = saveOf(game);
const collection = readFileSync("test/fixtures/my-games-v1.json", "utf8");
const analysed = (page) => expect(page.locator('.review[data-done="true"]')).toBeVisible({ timeout: 90_000 });

test("a finished game opens in review, and can be played on from any move", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(game) } });
  await link(page, "Review").click();
  await analysed(page);
  await expect(page.locator(".board .holding .card:not(.back)")).toHaveCount(10);
  await page.getByLabel("All hands open").check();
  await expect(page.locator(".board .holding .card:not(.back)")).toHaveCount(30);
  await page.locator(".stepper").focus();
  for (let move = 0; move < 4; move++) await page.keyboard.press("ArrowRight");
  await button(page, "Play on from here").click();
  const onward = await savedRecord(page);
  expect(onward.moves.slice(0, 4)).toEqual(record.moves.slice(0, 4));
  expect(onward.assisted).toBe(true);
});

test("leaving a review ends its workers", async ({ visit }) => {
  const slowWorkers = () => {
    Worker.prototype.postMessage = () => {};
  };
  const page = await visit(`shared/${packGame(record)}`, { before: slowWorkers });
  await expect(page.getByText(`Analysing: 0 of ${record.moves.filter(({ seat }) => seat === 0).length}`)).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await link(page, "Home").click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("links share a game and challenge a friend; a deal seen before is assisted", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(game, { names: ["Аня", "Ben", "Cleo"] }) } });
  await button(page, "Share").click();
  const routeIn = async (label) => (await page.getByLabel(label).inputValue()).split("#/")[1];
  const [shared, challenge] = [await routeIn("Link to this game"), await routeIn("Challenge a friend")];

  const friend = await visit(challenge);
  await expect(friend.getByText(/^Аня (won|lost) with these cards/)).toBeVisible();
  await button(friend, "Play this deal").click();
  const theirs = await savedRecord(friend);
  expect([theirs.deck, theirs.dealer, theirs.bots, theirs.assisted]).toEqual([
    record.deck,
    record.dealer,
    record.bots,
    undefined,
  ]);

  const peeker = await visit(shared);
  await button(peeker, "Share").click();
  const copy = parseRecord(await downloadText(peeker, () => button(peeker, "Download the record").click()));
  expect(copy.moves).toEqual(record.moves);
  await peeker.evaluate((route) => location.assign(`#/${route}`), challenge);
  await button(peeker, "Play this deal").click();
  expect((await savedRecord(peeker)).assisted).toBe(true);

  await expect((await visit(shared.slice(0, -30))).locator(".warning")).toContainText("cut short or damaged");
});

test("the daily deal is the same for everyone on one date, and counts once", async ({ visit }) => {
  const pages = [];
  for (const [timezoneId, now] of [
    ["Pacific/Auckland", "2031-03-01T00:10+13:00"],
    ["America/Adak", "2031-03-01T23:50-10:00"],
  ]) {
    const page = await visit("", { timezoneId });
    await page.clock.setFixedTime(now);
    await link(page, "Daily deal").click();
    await button(page, "Play this deal").click();
    pages.push(page);
  }
  const [one, other] = await Promise.all(pages.map(savedRecord));
  expect([one.deck, one.dealer, one.bots]).toEqual([other.deck, other.dealer, other.bots]);
  const [page] = pages;
  await makeOwnMove(page);
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expect(link(page, "Review")).toBeVisible();
  await link(page, "Home").click();
  await link(page, "Daily deal").click();
  await expect(page.getByText("You have seen this deal before")).toBeVisible();
  await expect(page.locator(".game-list")).toContainText("Lost");
});

test("a version 1 export comes in whole, once, and goes out as it came", async ({ visit }) => {
  const page = await visit("games");
  await importText(page, `\uFEFF${collection.replaceAll("\n", "\r\n")}`);
  await expect(page.getByRole("status")).toHaveText("Games added: 4. Already here: 0.");
  await expect(page.locator(".wins").first().locator("tbody tr")).toHaveText(["Medium–0 of 1–", "People1 of 2––"]);
  await expect(page.locator(".wins").last()).toContainText("Wins with assistance");

  const changed = collection.replaceAll('"assisted":true', '"assisted":false');
  await importText(page, changed);
  await expect(page.getByRole("status")).toHaveText("Games added: 0. Already here: 4.");
  const exported = JSON.parse(await downloadText(page, () => button(page, "Export all").click()));
  expect(exported.games).toHaveLength(4);
  expect(exported.games).toEqual(expect.arrayContaining(JSON.parse(collection).games));
});

/** Opens My games on rows that an earlier release left in the browser's database. */
async function visitWithRows(visit, rows) {
  const page = await visit("games");
  await expect(page.getByText("Games that you finish")).toBeVisible();
  await page.evaluate(async (rows) => {
    const settled = (request, event) =>
      new Promise((resolve) => request.addEventListener(event, () => resolve(request.result)));
    const writing = (await settled(indexedDB.open("detonator"), "success")).transaction("games", "readwrite");
    for (const [key, value] of rows) writing.objectStore("games").put(value, key);
    await settled(writing, "complete");
  }, rows);
  await page.reload();
  return page;
}

test("version 1 rows in the browser's database are listed and opened", async ({ visit }) => {
  const page = await visitWithRows(visit, JSON.parse(readFileSync("test/fixtures/browser-database-v1.json", "utf8")));
  await expect(page.locator(".game-list li")).toHaveCount(4);
  await page.locator(".game-list a[href]").first().click();
  await expect(page.locator(".board")).toBeVisible();
});

test("a version 1 summary no longer names someone who gave up as the winner", async ({ visit }) => {
  const winner = winnerOf(game);
  const left = { ...saveOf(game, { people: 3 }).record, resigned: [winner], played: { at: 1798761600000 } };
  const summary = { id: "old", at: left.played.at, names: left.players, bots: left.bots, me: null, winner, won: null };
  const page = await visitWithRows(visit, [
    ["summary/old", { ...summary, assisted: false, online: false, moves: game.moveCount }],
    ["record/old", JSON.stringify(left)],
  ]);
  await expect(page.locator(".game-list b")).toHaveText("Nobody wins · Ada, Ben, Cleo");
  await page.locator(".game-list a").click();
  await button(page, "To the end").click();
  await expect(page.locator(".stepper")).toContainText("Nobody wins");
});

test("a bad file changes nothing and says why", async ({ visit }) => {
  const page = await visit("games");
  const illegal = { ...record, moves: record.moves.with(4, record.moves[0]) };
  const files = [
    ["", /it is empty/],
    [collection.slice(0, -200), /not valid JSON/],
    [JSON.stringify({ ...record, version: 9 }), /newer release/],
    [collection.replace('"version":1', '"version":"1"'), /"version" must be the number 1/],
    [collection.replace('"moves":12', '"moves":null'), /Game 4: .* wrong "moves"/],
    [JSON.stringify({ ...record, moves: [], bots: undefined, rules: { jumpIn: true } }), /share a device/],
    [JSON.stringify({ format: "detonator-games", version: 1, games: [record, illegal] }), /Game 2: Move 5 /],
  ];
  for (const [text, why] of files) {
    await importText(page, text);
    await expect(page.getByRole("status")).toContainText(why);
  }
  await page.reload();
  await expect(page.getByText("Games that you finish")).toBeVisible();
});

test("one record opens in review if it is finished, and goes on if it is not", async ({ visit }) => {
  const page = await visit("games");
  await importText(page, formatRecord(record).toLowerCase());
  await button(page, "Yes, I played as ada").click();
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  const unfinished = earlyTurn(3);
  await importText(page, formatRecord({ ...saveOf(unfinished).record, event: "Club night", played: { seat: 2 } }));
  await expect(page.locator(".hand")).toBeVisible();
  const { event, played } = await savedRecord(page);
  expect([event, played]).toEqual(["Club night", undefined]);
  expect(await movesShown(page)).toBe(unfinished.moveCount);
});

const rows = (page) => page.locator(".game-list li");
const exportAll = (page) => downloadText(page, () => button(page, "Export all").click());

test("a single record counts only for the seat that I claim", async ({ visit }) => {
  const page = await visit("games");
  const winner = winnerOf(game);
  const friends = { ...saveOf(game, { people: 3 }).record, played: { at: 1798761600000, seat: winner, online: true } };
  await importText(page, formatRecord(friends));
  await button(page, "Close").click();
  await expect(page.getByText("Games that you finish")).toBeVisible();

  await importText(page, formatRecord(friends));
  await button(page, "No, it is not mine").click();
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toContainText(`${friends.players[winner]} wins`);
  await expect(page.locator(".wins")).toHaveCount(0);
  expect(JSON.parse(await exportAll(page)).games[0].played.seat).toBe(null);

  await button(page, "Delete this game").click();
  await button(page, "Delete").click();
  await expect(rows(page)).toHaveCount(0);
  await importText(page, formatRecord(friends));
  await button(page, `Yes, I played as ${friends.players[(winner + 1) % 3]}`).click();
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".wins tbody tr")).toHaveText("People–0 of 1–");

  await importText(page, formatRecord(friends));
  await expect(page.locator(".board")).toBeVisible();
});

test("a damaged date or seat becomes unknown, and the game is kept", async ({ visit }) => {
  const page = await visit("games");
  const [local, online, assisted, { departure }] = JSON.parse(collection).games;
  const games = [
    { ...local, played: { ...local.played, seat: 7 } },
    { ...online, played: { ...online.played, at: "yesterday" } },
    assisted,
    { departure: { ...departure, at: -1 } },
  ];
  await importText(page, JSON.stringify({ ...JSON.parse(collection), games }));
  await expect(rows(page)).toHaveCount(4);
  await expect(rows(page).filter({ hasText: "Date unknown" }).filter({ hasText: "Online" })).toHaveCount(2);
  await expect(rows(page).last()).toContainText(/^Ben wins.*2027/);
  await expect(page.locator(".wins").first().locator("tbody tr")).toHaveText("People1 of 2––");
  await importText(page, await exportAll(page));
  await expect(page.getByRole("status")).toHaveText("Games added: 0. Already here: 4.");
});

test("a record at the limit of size is reviewed, exported and imported again, digit for digit", async ({ visit }) => {
  const padded = (notes) => JSON.stringify({ ...record, notes }).replace("{", '{"serial":12345678901234567891,');
  const page = await visit("games");
  await importText(page, padded("x".repeat(2 ** 20 - padded("").length)));
  await button(page, "Yes, I played as Ada").click();
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  const other = await visit("games");
  await importText(other, await exportAll(page));
  await expect(rows(other)).toHaveCount(1);
  expect((await exportAll(other)).includes("12345678901234567891")).toBe(true);
});

test("playing on keeps my seat at a bot's move, and through a bot's eyes", async ({ visit }) => {
  const botsMove = record.moves.findIndex(({ seat }) => seat !== 0);
  const mine = await visit("game", { stored: { game: saveOf(game) } });
  await link(mine, "Review").click();
  await analysed(mine);
  await mine.getByLabel("Through the eyes of").selectOption("Ben");
  for (const page of [mine, await visit(`shared/${packGame(record)}`)]) {
    await page.getByRole("slider").fill(String(botsMove));
    await button(page, "Play on from here").click();
    await expect(page.locator(".hand")).toBeVisible();
    expect((await savedRecord(page)).bots.map(Boolean)).toEqual([false, true, true]);
  }
});

test("the browser is asked to keep storage after a game, and not before", async ({ visit }) => {
  const countRequests = () => {
    window.requests = 0;
    if (isSecureContext) navigator.storage.persist = async () => ++window.requests > 0;
  };
  const page = await visit("game", { stored: { game: saveOf(earlyTurn()) }, before: countRequests });
  await fromMenu(page, "Give up");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await button(page, "Give up").click();
  await expect.poll(() => page.evaluate(() => window.requests)).toBe(1);
});
