// The page on a static host, and a real server that must not be taken for one.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { button, expect, link, test } from "./player.ts";
import { answerAsServer, staticHost } from "./static-host.ts";

const explanation = (page) => page.getByText("need a Detonator server");
const friends = (page) => link(page, "Play with friends");
const goTo = (page, route) => page.evaluate((route) => (location.hash = `#/${route}`), route);

function noteForms() {
  new MutationObserver(() => {
    window.sawForm ||= document.querySelector("form") !== null;
  }).observe(document, { subtree: true, childList: true });
}

test("a static host offers only what works there, also with no network", async ({ visit }) => {
  const host = await staticHost();
  const stored = { seats: [{ code: "K7M2QX", token: "a".repeat(32) }] };
  const page = await visit("t/K7M2QX", { url: host.url, stored, before: noteForms, serviceWorkers: "allow" });
  await expect(page.getByRole("alert").getByText("This link does not work on this site")).toBeVisible();
  for (const route of ["c/K7M2QXK7M2QX", "c/new", "c/open", "me", "me/ABCD2345", "online"]) {
    await goTo(page, "");
    await friends(page).waitFor();
    await goTo(page, route);
    await expect(explanation(page)).toBeVisible();
  }
  await expect(page.getByText("This link does not work")).toHaveCount(0);
  expect(await page.evaluate(() => window.sawForm)).toBe(false);

  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  host.close();
  await goTo(page, "");
  await page.reload();
  await expect(friends(page)).toContainText("On this device");
  await expect(page.getByRole("list", { name: "My tables" })).toHaveCount(0);
  await friends(page).click();
  await expect(explanation(page)).toBeVisible();
  await link(page, "people and bots on this device").click();
  await expect(button(page, "Deal")).toBeVisible();
});

test("once there is something to lose, a static host says so once, and offers no switch", async ({ visit }) => {
  const host = await staticHost();
  const stored = { toldOfCopy: [], "progress-1.beaten": { goat: { at: 1 } } };
  const page = await visit("", { url: host.url, stored });
  await expect(page.getByRole("alert")).toContainText("cannot keep a lasting copy");
  await link(page, "Go there").click();
  await expect(button(page, "Export all")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Export your games now and then")).toBeVisible();
  await expect(page.getByRole("alert")).toBeEmpty();
  await goTo(page, "");
  await button(page, "Settings").click();
  await expect(page.getByLabel("Memory aid")).toBeVisible();
  await expect(page.getByLabel("Back up my progress")).toHaveCount(0);
  host.close();
});

test("a host that answers with the page for any path is a static one, until a server takes its place", async ({
  visit,
}) => {
  const host = await staticHost(undefined, { pageForAnyPath: true });
  rmSync(join(host.folder, "open-club"));
  const page = await visit("online", { url: host.url });
  await expect(explanation(page)).toBeVisible();
  answerAsServer(host);
  await page.reload();
  await expect(button(page, "Open a table")).toBeVisible();
  host.close();
});

test("a server that does not answer is not taken for a static host", async ({ visit, server }) => {
  const page = await visit("rules");
  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 404, body: "404 page not found" }),
    (route) => route.fulfill({ status: 502, body: "null" }),
    (route) => route.fulfill({ contentType: "text/html", body: "<title>Sign in to the Wi-Fi</title>" }),
  ];
  await goTo(page, "online");
  await button(page, "Open a table").waitFor();
  for (const fail of failures) {
    // With nothing stored, the screen waits for the answer.
    await page.evaluate(() => localStorage.removeItem("detonator.staticHost"));
    await page.route(`${server.url}/open-club`, fail);
    await page.reload();
    await expect(button(page, "Open a table")).toBeVisible();
  }
});
