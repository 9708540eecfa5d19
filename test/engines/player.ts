// What a player does with a page, in terms of the few things that both drivers can do.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { tempFolder } from "../server/harness.ts";

/** A phone held upright, or as near as WebKit's window goes. */
const SIZE = { width: 450, height: 850 };
const SCREENSHOTS = "test-results/engines";
const NEXT_PRESS = '.target, body:not(:has(.target)) .hand[data-turn="true"] .rank[data-effect]';

const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

/** In the page: the middle of the first such element, if it stays one, is at rest and nothing covers it. */
async function placeOf(selector, text) {
  const element = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = middle().join();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const [x, y] = middle();
  const steady = before === `${x},${y}` && element.matches(selector);
  return steady && element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** In the page. WebDriver reports no errors, so the page notes its own, where they outlast a reload. */
function noteFaults() {
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, ({ message, reason, blockedURI }) => {
      sessionStorage.faults = `${sessionStorage.faults ?? ""}${type}: ${message ?? reason ?? blockedURI}\n`;
    });
  }
}

/** Opens the first screen in a new browser. An error in the page fails the test, and its last screen is kept. */
export async function visit(openBrowser, url, stored = {}) {
  const browser = await openBrowser(tempFolder(), SIZE);
  onTestFinished(() => browser.close());
  // These run last to first.
  onTestFinished(async ({ task }) => {
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${task.fullTestName.replace(/\W+/g, "-")}.png`), await browser.screenshot());
    expect(await browser.evaluate(() => sessionStorage.faults ?? "")).toBe("");
  });

  const texts = (selector) =>
    browser.evaluate((all) => [...document.querySelectorAll(all)].map(({ textContent }) => textContent), selector);
  const sees = (selector, text = "") =>
    eventually(async () => expect(await texts(selector), selector).toContainEqual(expect.stringContaining(text)));
  const moves = () => browser.evaluate(() => Number(document.querySelector(".table").dataset.moves));

  async function press(selector, text = "") {
    const place = await eventually(async () => {
      const found = await browser.evaluate(placeOf, selector, text);
      expect(found, `a place to press ${selector} ${text}`).not.toBeNull();
      return found;
    });
    await browser.click(place);
  }

  async function reload() {
    await browser.reload();
    await browser.evaluate(noteFaults);
    await sees("main");
  }

  /** Plays until the game is over, or it is the player's turn after so many moves. */
  async function play(limit = Number.POSITIVE_INFINITY) {
    // A press returns before the deal that it asks for has come.
    await sees(".table");
    while ((await texts(".result:not([hidden])")).length === 0) {
      const made = await moves();
      const place = await browser.evaluate(placeOf, NEXT_PRESS, "");
      // The last press may be drawn between two looks, and then the place belongs to a turn that is over.
      if (!place || (await moves()) !== made) await new Promise((resolve) => setTimeout(resolve, 50));
      else if (made >= limit) return;
      else await browser.click(place);
    }
  }

  await browser.goto(url);
  await browser.evaluate(
    (values) => {
      for (const [key, value] of Object.entries(values))
        localStorage.setItem(`detonator.${key}`, JSON.stringify(value));
    },
    { speed: "fast", sound: false, ...stored },
  );
  await reload();
  return { ...browser, texts, sees, moves, press, reload, play };
}
