import { packGame } from "../../src/rules/record/link.ts";
import { button, downloadText, expect, fromMenu, importText, link, makeOwnMove, savedRecord, test } from "./player.ts";
import { earlyTurn, gameWhere, saveOf } from "./positions.ts";

/** The challenger won and moved first, so a try that is given up at once always has the same moves: none. */
const { record } = saveOf(gameWhere(2, (view) => view.winner === 0 && view.dealer === 1));
const challenge = `challenge/${packGame(record)}`;
const rows = (page) => page.locator(".game-list li");
const open = (page, route) => page.evaluate((path) => location.assign(`#/${path}`), route);

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

async function tryAndGiveUp(page) {
  const isDaily = page.url().includes("daily");
  await button(page, "Play this deal").click();
  // The daily deal cannot be given up before a move.
  if (isDaily) await makeOwnMove(page);
  await fromMenu(page, "Give up");
  await button(page, "Give up").click();
  await expect(link(page, "Review")).toHaveAttribute("href", /review/);
}

async function deleteNewest(page) {
  await open(page, "games");
  await button(page, "Delete this game").first().click();
  await button(page, "Delete").click();
  await expect(page.getByRole("status")).toHaveText("The game was deleted.");
}

test("every later try is kept and marked, from a tab opened earlier too", async ({ visit }) => {
  const page = await visit(challenge);
  const earlier = [await secondTab(page), await secondTab(page)];
  for (const tab of earlier) await expect(button(tab, "Play this deal")).toBeVisible();
  for (const tab of [page, ...earlier]) await tryAndGiveUp(tab);
  await open(page, "games");
  await expect(rows(page)).toHaveText([/Assisted$/, /Assisted$/, /0 moves$/]);
});

test("a finished game is stored once, and stays deleted, however often its table is opened", async ({ visit }) => {
  const page = await visit(challenge);
  await tryAndGiveUp(page);
  const tab = await secondTab(page);
  await page.reload();
  for (const each of [page, tab]) await expect(link(each, "Review")).toHaveAttribute("href", /review/);
  await open(page, "games");
  await expect(rows(page)).toHaveCount(1);

  await deleteNewest(page);
  await tab.reload();
  await expect(link(tab, "Review")).toHaveAttribute("href", /review/);
  await page.reload();
  await expect(page.getByText("Games that you finish")).toBeVisible();
});

test("an export carries every try, and the deals of deleted and unfinished ones", async ({ visit }) => {
  const page = await visit("daily");
  await tryAndGiveUp(page);
  await deleteNewest(page);
  for (let tries = 0; tries < 3; tries++) {
    await open(page, challenge);
    await tryAndGiveUp(page);
  }
  const unfinished = `challenge/${packGame({ ...record, deck: record.deck.toReversed(), moves: [], resigned: [0] })}`;
  await open(page, unfinished);
  await button(page, "Play this deal").click();
  await open(page, "games");

  const cleared = await visit("games");
  await importText(cleared, await downloadText(page, () => button(page, "Export all").click()));
  await expect(rows(cleared)).toHaveCount(3);
  for (const route of [unfinished, "daily", challenge]) {
    await open(cleared, route);
    await tryAndGiveUp(cleared);
    expect((await savedRecord(cleared)).assisted).toBe(true);
  }
  await open(cleared, "games");
  await expect(rows(cleared)).toHaveCount(6);
});

test("a challenge says what happened", async ({ visit }) => {
  const page = await visit("");
  for (const [change, text] of [
    [{}, "Ada won with these cards against these bots. Can you too?"],
    [{ assisted: true }, /^Ada won .* and had help: a hint/],
    [{ moves: record.moves.slice(0, 4), resigned: [0] }, /^Ada gave up/],
  ]) {
    await open(page, `challenge/${packGame({ ...record, ...change })}`);
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("a link to an unfinished game leads to no card and no download", async ({ visit }) => {
  const code = packGame(saveOf(earlyTurn()).record);
  for (const screen of ["shared", "challenge"]) {
    const page = await visit(`${screen}/${code}`);
    await expect(page.locator(".warning")).toHaveText("This game is not finished, so its cards stay hidden.");
    await expect(page.locator("main button, .card")).toHaveCount(0);
  }
});

test("links open as a chat app leaves them, and those made from there are clean", async ({ visit, server }) => {
  const page = await visit(`${challenge}).`);
  await expect(button(page, "Play this deal")).toBeVisible();
  await page.goto(`${server.url}/?ref=chat#/shared/${packGame(record)}»,`);
  await button(page, "Share").click();
  await expect(page.getByLabel("Link to this game")).toHaveValue(`${server.url}/#/shared/${packGame(record)}`);
});

test("a page left open overnight offers today's deal", async ({ visit }) => {
  const page = await visit("", { timezoneId: "UTC" });
  await page.clock.setFixedTime("2031-03-01T23:00Z");
  await link(page, "Daily deal").click();
  await tryAndGiveUp(page);
  const yesterdays = (await savedRecord(page)).deck;
  await page.goBack();
  await expect(page.getByText("You have seen this deal before")).toBeVisible();

  await page.clock.setFixedTime("2031-03-02T07:00Z");
  await expect(page.getByText("March 2, 2031")).toBeVisible();
  await button(page, "Play this deal").click();
  const { deck, assisted } = await savedRecord(page);
  expect(deck).not.toEqual(yesterdays);
  expect(assisted).toBeUndefined();
});
