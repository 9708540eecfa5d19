import { readFileSync } from "node:fs";
import { formatRecord, parseRecord } from "../../src/index.ts";
import { button, downloadText, expect, fromMenu, importText, link, movesShown, savedRecord, test } from "./player.ts";
import { earlyTurn, finishedGame, saveOf } from "./positions.ts";

const game = finishedGame();
const { record } = saveOf(game);
const collection = readFileSync("test/fixtures/my-games-v1.json", "utf8");
const analysed = (page) => expect(page.locator('.review[data-done="true"]')).toBeVisible({ timeout: 90_000 });

test("a finished game opens in review, and can be played on from any move", async ({ visit }) => {
  const page = await visit("game", { stored: { game: saveOf(game) } });
  await link(page, "Review").click();
  await analysed(page);
  const points = await page.locator(".chart polyline").first().getAttribute("points");
  expect(points.split(" ")).toHaveLength(game.moveCount + 1);
  await expect(page.locator(".board .holding .card:not(.back)")).toHaveCount(30);
  await page.getByLabel("Show").selectOption("As you saw it");
  await expect(page.locator(".board .holding .card:not(.back)")).toHaveCount(10);

  await page.locator(".finding").first().click();
  await expect(page.locator(".stepper")).toContainText(
    /(Inaccuracy|Mistake|Blunder) \(−\d+ points of winning chance\)\. Better: /,
  );
  await button(page, "To the deal").click();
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
  const page = await visit("game", { stored: { game: saveOf(game) }, before: slowWorkers });
  await link(page, "Review").click();
  await expect(page.getByText(`Analysing: 0 of ${game.moveCount}`)).toBeVisible();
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

test("the daily deal is the same for everyone, and counts once", async ({ visit }) => {
  const pages = [
    await visit("daily", { timezoneId: "Pacific/Auckland" }),
    await visit("daily", { timezoneId: "America/Adak" }),
  ];
  for (const page of pages) await button(page, "Play this deal").click();
  const [one, other] = await Promise.all(pages.map(savedRecord));
  expect([one.deck, one.dealer, one.bots]).toEqual([other.deck, other.dealer, other.bots]);
  const [page] = pages;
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

test("version 1 rows in the browser's database are listed and opened", async ({ visit }) => {
  const page = await visit("games");
  await expect(page.getByText("Games that you finish")).toBeVisible();
  await page.evaluate(
    async (rows) => {
      const settled = (request, event) =>
        new Promise((resolve) => request.addEventListener(event, () => resolve(request.result)));
      const writing = (await settled(indexedDB.open("detonator"), "success")).transaction("games", "readwrite");
      for (const [key, value] of rows) writing.objectStore("games").put(value, key);
      await settled(writing, "complete");
    },
    JSON.parse(readFileSync("test/fixtures/browser-database-v1.json", "utf8")),
  );
  await page.reload();
  await expect(page.locator(".game-list li")).toHaveCount(4);
  await page.locator(".game-list a[href]").first().click();
  await expect(page.locator(".board")).toBeVisible();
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
  await expect(page.locator(".board")).toBeVisible();
  await page.goBack();
  const unfinished = earlyTurn(3);
  await importText(page, formatRecord(saveOf(unfinished).record));
  await expect(page.locator(".hand")).toBeVisible();
  expect(await movesShown(page)).toBe(unfinished.moveCount);
});
