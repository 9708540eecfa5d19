// What a phone does to a page, in Firefox and WebKit. Their drivers cannot freeze a tab or deliver a push.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createPlayer, joinClub } from "../../src/client/index.ts";
import { deployRelease, staticHost } from "../browser/static-host.ts";
import { safariWakeLock, setHidden, shareSheet } from "../phone.ts";
import { clubOf } from "../server/clubs.ts";
import { closing, playSeat, relayTo, server, until } from "../server/harness.ts";
import { openFirefox } from "./firefox.ts";
import { visit } from "./player.ts";
import { openWebKit } from "./webkit.ts";

const poll = (read) => expect.poll(read, { timeout: 120_000, interval: 100 });

/** In the service worker: a message from the page acts as a click on a notification, and is told what that did. */
function clickOnMessage() {
  addEventListener("message", async ({ data: { address }, ports }) => {
    if (!address) return;
    const done = [];
    WindowClient.prototype.focus = async () => done.push("focus");
    WindowClient.prototype.navigate = async () => done.push("navigate");
    clients.openWindow = async () => done.push("openWindow");
    const notification = { close() {}, data: { address } };
    await new Promise((waitUntil) =>
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })),
    );
    ports[0].postMessage(done);
  });
}

function clickNotification() {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.controller.postMessage({ address: "#/t/K7M2QX" }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

describe.each([
  ["Firefox", openFirefox],
  ["WebKit", openWebKit],
])("%s", { timeout: 400_000 }, (_name, openBrowser) => {
  test("in a club, a tap keeps the screen on, the link is shared, and a phone that slept is seated", async () => {
    const running = await server();
    const [{ club }] = await clubOf([running.url], 1);
    const player = await createPlayer(running.url, { name: "Ben" });
    const bensOtherDevice = closing(await joinClub(running.url, club.code, player));
    const network = await relayTo(running);
    const page = await visit(openBrowser, network.url, { player });
    await page.evaluate(safariWakeLock);
    await page.evaluate(shareSheet);
    await page.evaluate((hash) => location.assign(hash), `#/c/${club.code}/invite`);
    await poll(() => page.evaluate(() => window.wakeLocks)).toEqual({ held: 0, refused: 1 });

    await page.evaluate(() => (window.shareError = "NotAllowedError"));
    await page.press('button[aria-label^="Share"]');
    await page.sees('.share-field [role="alert"]', "Copy the link instead");
    expect(await page.evaluate(() => window.shared[0].url)).toContain(club.code);
    await poll(() => page.evaluate(() => window.wakeLocks.held)).toBe(1);
    await page.press("button", "Copy");
    await page.sees("button", "Copied");

    // The first game is played for the phone, which is out of reach until the second has been seated.
    await club.startNight({ rounds: 2, breakSeconds: 0, clockSeconds: 120 });
    await page.sees(".hand");
    const tables = await Promise.all([club, bensOtherDevice].map(async (each) => closing(await each.sit())));
    bensOtherDevice.close();
    await page.evaluate(setHidden, true);
    network.ports = [];
    network.cut();
    await until(club, ({ members }) => members.filter(({ here }) => here).length === 1);
    await Promise.all(tables.map((table) => playSeat(table)));
    const { night } = await until(club, ({ night }) => night.round === 2);
    expect(night.tables[0].players).toContain(player.id);

    network.ports = [running.port];
    await page.evaluate(setHidden, false);
    await page.sees("h1", "Round 2 of 2");
    await page.sees(".hand .rank");
  });

  test("an update arrives while the page works offline, and a notification leaves a game alone", async () => {
    const host = closing(await staticHost());
    appendFileSync(join(host.folder, "push-worker.js"), `\n(${clickOnMessage})();`);
    const page = await visit(openBrowser, `${host.url}/`);
    await poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    host.disconnect();
    await page.reload();
    expect(await page.evaluate(clickNotification)).toEqual(["focus", "navigate"]);
    await page.press("button", "Play a bot");
    await poll(() => page.evaluate(clickNotification)).toEqual(["openWindow"]);
    await page.press('a[aria-label="Home"]');

    deployRelease(host, "second");
    await host.reconnect();
    await page.evaluate(setHidden, false);
    await page.sees("button", "new version");
    host.disconnect();
    await page.press("button", "new version");
    // A driver fails a script during which the page reloads, and polling tries again.
    await poll(() => page.evaluate(() => document.documentElement.dataset.release)).toBe("second");
    await page.sees("a", "Continue your game");
  });
});
