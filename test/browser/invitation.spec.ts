// What a newcomer's invitation has to wait for, counted in files, bytes and connections. The benchmark has the times.
import { gzipSync } from "node:zlib";
import { createClub, createPlayer, hostTable } from "../../dist/client/index.js";
import { startRelay } from "../server/relay.ts";
import { button, expect, test } from "./player.ts";

const KINDS = {
  table: {
    route: async (url, key) => {
      const table = await hostTable(url, { key, seats: 4 });
      table.close();
      return `t/${table.code}`;
    },
    wrongRoute: "t/K7M2QX",
    action: "Sit down",
    inside: ".code",
  },
  club: {
    route: async (url, key) => {
      const club = await createClub(url, { key, name: "Thursdays" });
      club.close();
      return `c/${club.code}`;
    },
    wrongRoute: "c/K7M2QXK7M2QX",
    action: "Join the club",
    inside: ".club-places",
  },
};

/** Notes the code that had arrived when the form was first there. */
function noteCodeBeforeForm() {
  new MutationObserver(() => {
    if (!document.querySelector("form input")) return;
    window.codeBeforeForm ??= performance
      .getEntriesByType("resource")
      .filter(({ name }) => /\.(js|css)$/.test(name) && !name.includes("/index-"))
      .map(({ name }) => name);
  }).observe(document, { subtree: true, childList: true });
}

/** The server seems not to answer on any WebSocket until `window.letThrough()`, and the page does not give up. */
function holdSockets() {
  const { send } = WebSocket.prototype;
  const held = new Promise((resolve) => (window.letThrough = resolve));
  WebSocket.prototype.send = function (data) {
    held.then(() => send.call(this, data));
  };
  const later = setTimeout;
  window.setTimeout = (callback, ms, ...rest) => later(callback, ms >= 2000 ? ms * 100 : ms, ...rest);
}

const count = (text, part) => text.split(part).length - 1;

for (const [kind, { route, wrongRoute, action, inside }] of Object.entries(KINDS)) {
  const invite = async ({ url }) => route(url, (await createPlayer(url, { name: "Ada" })).key);

  test(`a ${kind}'s form needs few files, and its press needs no file or connection`, async ({ visit, server }) => {
    const relay = await startRelay(server.port);
    relay.delay = 50;
    const page = await visit(await invite(server), { url: relay.url, realTime: true, before: noteCodeBeforeForm });
    await page.getByLabel("Your name").fill("Ben");
    const code = await page.evaluate(() => window.codeBeforeForm);
    // With the question whether there is a server, that is as many as a browser asks for at once.
    expect(code.length).toBeLessThanOrEqual(5);
    const sizes = await Promise.all(code.map(async (name) => gzipSync(await (await fetch(name)).arrayBuffer())));
    expect(Buffer.concat(sizes).length).toBeLessThanOrEqual(44_000);

    await expect.poll(() => count(relay.heard, '40{"sid"')).toBe(2);
    await page.waitForLoadState("networkidle");
    relay.requests = "";
    await button(page, action).click();
    await page.locator(inside).waitFor();
    expect(relay.requests).not.toMatch(/socket\.io|\.js |\.css /);
    relay.close();
  });

  test(`a newcomer can type and press before the ${kind} is found`, async ({ visit, server }) => {
    const page = await visit(await invite(server), { realTime: true, before: holdSockets });
    await expect(page.getByRole("heading", { name: `Finding the ${kind}` })).toBeVisible();
    await page.getByLabel("Your name").fill("Ben");
    await button(page, action).dblclick();
    await page.evaluate(() => window.letThrough());
    await page.locator(inside).waitFor();
    await expect(page.getByText(/^Ben/)).toHaveCount(1);
  });

  test(`the form goes if there turns out to be no such ${kind}`, async ({ visit }) => {
    const page = await visit(wrongRoute, { realTime: true, before: holdSockets });
    await page.getByLabel("Your name").fill("Ben");
    await page.evaluate(() => window.letThrough());
    await expect(page.getByRole("alert").getByText(new RegExp(`no ${kind}`))).toBeVisible();
    await expect(page.getByLabel("Your name")).toHaveCount(0);
  });
}

test("screens that need no server load none of the online code", async ({ visit }) => {
  const page = await visit();
  for (const route of ["new", "games", "daily", "rules", "ladder"]) {
    await page.evaluate((route) => (location.hash = `#/${route}`), route);
    await page.locator("main.page").waitFor();
    await page.goBack();
    await page.locator("main.home").waitFor();
  }
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.join(" ")).toContain("/setup-");
  expect(loaded.join(" ")).not.toContain("/online-");
});
