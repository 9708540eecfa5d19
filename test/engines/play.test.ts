import { describe, expect, test } from "vitest";
import { earlyTurn, finishedGame, saveOf } from "../browser/positions.ts";
import { guest, playSeat, serverProcess, tempDatabase, until } from "../server/harness.ts";
import { openFirefox } from "./firefox.ts";
import { visit } from "./player.ts";
import { openWebKit } from "./webkit.ts";

const serve = () => serverProcess(tempDatabase(), ["--quick-bots"]);

async function expectSameAfterReload(page) {
  const table = async () => [await page.moves(), await page.texts(".hand .rank"), await page.texts(".pile .card")];
  const before = await table();
  await page.reload();
  await page.sees('.hand[data-turn="true"]');
  expect(await table()).toEqual(before);
}

describe.each([
  ["Firefox", openFirefox],
  ["WebKit", openWebKit],
])("%s", { timeout: 400_000 }, (_name, openBrowser) => {
  test("a game against the hard bot outlasts a reload, and ends in My games", async () => {
    const page = await visit(openBrowser, (await serve()).url);
    await page.press('button[aria-label="Settings"]');
    await page.press("label", "Hard");
    await page.press('button[aria-label="Close"]');
    await page.press("button", "Play a bot");
    await page.play(6);
    await expectSameAfterReload(page);
    await page.play();
    await page.sees(".result a[href]", "Review");
    expect((await page.texts(".result td:last-child")).sort()).toEqual(["0", "1"]);
    expect(await page.texts(".notice")).toEqual([]);

    await page.press('a[aria-label="Home"]');
    await page.press("a", "My games");
    await page.sees(".game-list li", "(Hard)");
  });

  test("an online game outlasts a reload, and its deal checks out", async () => {
    const { url } = await serve();
    const page = await visit(openBrowser, url);
    await page.press("a", "Friends");
    await page.press("label", "Your name");
    await page.type("Ada");
    await page.press("button", "Open a table");
    await page.sees(".code");
    const friend = await guest(url, (await page.texts(".code"))[0]);
    await page.sees(".lobby-seat", "East");
    await page.press(".segments label", "2");
    await page.sees(".lobby-seat:nth-child(2):last-child");
    await until(friend, ({ seats }) => seats.length === 2);
    expect(friend.state.seats.map(({ name }) => name)).toEqual(["Ada", "East"]);
    await page.press("button", "Deal");

    const friendsGame = playSeat(friend);
    await page.play(6);
    await expectSameAfterReload(page);
    await Promise.all([page.play(), friendsGame]);
    await page.sees('button[aria-label*="it holds"]');
    expect(await page.moves()).toBe(friend.state.record.moves.length);
    expect(await page.texts(".result td:last-child")).toEqual(friend.state.seats.map(({ score }) => String(score)));
  });

  test("on a shared device a slide opens a hand, a tap does not, and switching away covers it", async () => {
    const game = saveOf(earlyTurn(), { people: 2 });
    const page = await visit(openBrowser, `${(await serve()).url}/#/game`, { game });
    await page.press(".knob");
    await page.press(".hand-slider");
    expect(await page.texts(".hand")).toEqual([]);
    const [from, to] = await page.evaluate(() => {
      const { left, right, top, height } = document.querySelector(".hand-slider").getBoundingClientRect();
      return [left + height / 2, right - height / 2].map((x) => ({
        x: Math.round(x),
        y: Math.round(top + height / 2),
      }));
    });
    await page.drag(from, to);
    await page.sees(".hand");
    await page.switchAwayAndBack();
    await page.sees(".cover h2", "Pass the device to Ada");
  });

  test("a finished game is reviewed", async () => {
    const game = finishedGame();
    const page = await visit(openBrowser, `${(await serve()).url}/#/game`, { game: saveOf(game) });
    await page.press("a[href]", "Review");
    await page.sees('.review[data-done="true"]');
    expect(await page.texts(".sum dd")).toHaveLength(4);
    expect(await page.texts(".board .holding .card:not(.back)")).toHaveLength(10);
    await page.press(".moments .link, .moments .panel > .button");
    await page.sees(".stepper .options", "%");
  });
});
