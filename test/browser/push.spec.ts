import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { createClub, createPlayer, hostTable, joinClub, joinTable } from "../../src/client/index.ts";
import { pushStatus, unsubscribeFromPush } from "../../src/client/push.ts";
import { startServer } from "../../src/server/server.ts";
import { setHidden } from "../phone.ts";
import { SECOND, startPushService } from "../server/push-service.ts";
import { PLAIN_HOST } from "./chromium.ts";
import { test as base, button, expect, link, tapNext } from "./player.ts";

const test = base.extend({
  /** A server that posts to a mock, and a player there. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  world: async ({}, use) => {
    const [service, folder] = [await startPushService(), mkdtempSync(join(tmpdir(), "detonator-push-"))];
    const settings = {
      database: join(folder, "games.db"),
      logger: pino({ level: "silent" }),
      pushTestOptions: service.trial,
    };
    const { url, close } = await startServer({ port: 0, host: "127.0.0.1", ...settings });
    await use({ url, service, player: await createPlayer(url, { name: "Ben" }) });
    await close();
    service.close();
    rmSync(folder, { recursive: true, force: true });
  },
});

/** Stands in for the browser's push service, so that no real one is contacted. It hands out `offers` in turn. */
function stubPush(offers) {
  const count = (name) => Number(localStorage.getItem(name));
  const held = () => {
    const stored = JSON.parse(localStorage.getItem("held"));
    return (
      stored && {
        expirationTime: stored.expirationTime ?? null,
        options: { applicationServerKey: new Uint8Array(stored.serverKey).buffer },
        toJSON: () => offers[stored.number],
        unsubscribe: async () => localStorage.removeItem("held"),
      }
    );
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("held", JSON.stringify({ number: count("made"), serverKey: [...applicationServerKey] }));
    localStorage.setItem("made", count("made") + 1);
    return held();
  };
  const ask = Notification.requestPermission;
  Notification.requestPermission = () => {
    localStorage.setItem("asked", count("asked") + 1);
    return ask.call(Notification);
  };
}

async function arrive(visit, { url, service, player }, options = {}) {
  const devices = [0, 1, 2].map(() => service.newDevice());
  const before = `(${stubPush})(${JSON.stringify(devices.map(({ subscription }) => subscription))})`;
  const device = { serviceWorkers: "allow", permissions: ["notifications"] };
  return { devices, page: await visit("me", { url, stored: { player }, before, ...device, ...options }) };
}

const toggle = (page) => page.getByRole("checkbox", { name: /Notify me/ });
const stored = (page, name) => page.evaluate((key) => localStorage.getItem(key), name);
const isSubscribed = async ({ url, player }) => (await pushStatus(url, player)).subscribed;

async function turnOn(page) {
  await toggle(page).check();
  await expect.poll(() => stored(page, "detonator.notified")).not.toBeNull();
}

/** Ben leads in a slow game that he is not at. Resolves with its code. */
async function giveTurn({ url, service, player }) {
  const ada = await hostTable(url, { name: "Ada", seats: 2, pace: "slow", dealer: 0 });
  const ben = await joinTable(url, ada.code, { key: player.key });
  await ada.start();
  ben.close();
  await expect.poll(() => ada.state.seats[1].away).toBe(true);
  ada.close();
  service.pass(15 * SECOND);
  return ada.code;
}

async function moveOnAnotherDevice({ url, player }, code) {
  const table = await joinTable(url, code, { key: player.key });
  await table.play(table.view.legalMoves[0]);
  table.close();
}

/** The part of the device's notification centre. `calls` lists what the service worker has asked of the browser. */
async function centreOf(page, { url }) {
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.calls = [];
    navigator.setAppBadge = async (badge) => self.calls.push({ badge });
    // Only a real click lets a worker bring a window forward.
    WindowClient.prototype.focus = async () => self.calls.push("focus");
    self.clients.openWindow = async (opened) => self.calls.push({ opened });
    self.shownCount = 0;
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (title, options) => show(title, options).then(() => self.shownCount++);
  });
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await devTools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body, silent, tag }) => ({
        title,
        body,
        silent,
        tag,
      })),
    );
  return {
    worker,
    shown,
    expectShown: (...addresses) =>
      expect.poll(async () => (await shown()).map(({ tag }) => tag).sort()).toEqual(addresses.sort()),
    /** Resolves once the message is shown, so that no test reads the list while it is being changed. */
    async deliver(message) {
      const shownCount = () => worker.evaluate(() => self.shownCount);
      const before = await shownCount();
      const data = JSON.stringify(message);
      await devTools.send("ServiceWorker.deliverPushMessage", { origin: url, registrationId, data });
      await expect.poll(shownCount).toBeGreaterThan(before);
    },
    calls: () => worker.evaluate(() => self.calls.splice(0)),
    /** Clicks the notification that is shown or, with none, the last again. */
    click: () =>
      worker.evaluate(async () => {
        self.clicked = (await self.registration.getNotifications())[0] ?? self.clicked;
        const event = new NotificationEvent("notificationclick", { notification: self.clicked });
        await new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
        return self.calls.splice(0).filter((call) => call.badge === undefined);
      }),
  };
}

/** Ben's page with notifications on, and one shown for his turn. */
async function notifiedOfTurn(visit, world, options) {
  const { page, devices } = await arrive(visit, world, options);
  await turnOn(page);
  const code = await giveTurn(world);
  const [message] = await devices[0].messages(1);
  const centre = await centreOf(page, world);
  await centre.deliver(message);
  await centre.expectShown(message.address);
  return { page, device: devices[0], code, message, centre };
}

const goTo = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);
const showAgain = (page) => page.evaluate(setHidden, false);
const expectBusy = (page) =>
  expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held.some(({ name }) => /busy/.test(name))))
    .toBe(true);

test("a turn is shown, counted on the badge, and opens its table", async ({ visit, world }) => {
  const { page, devices } = await arrive(visit, world);
  await expect(toggle(page)).not.toBeChecked();
  expect(await stored(page, "asked")).toBeNull();
  await turnOn(page);
  await giveTurn(world);
  const [message] = await devices[0].messages(1);

  const centre = await centreOf(page, world);
  for (const silent of [false, true]) {
    await centre.deliver(message);
    await expect
      .poll(centre.shown)
      .toMatchObject([{ title: "Your turn", body: "Your game with Ada is waiting.", silent }]);
  }
  expect(await centre.calls()).toEqual([{ badge: 1 }, { badge: 1 }]);

  expect(await centre.click()).toEqual(["focus"]);
  await expect(page.locator(".hand")).toBeVisible();
  await centre.expectShown();
  await page.goto("about:blank");
  await expect.poll(() => centre.worker.evaluate(async () => (await self.clients.matchAll()).length)).toBe(0);
  expect(await centre.click()).toEqual([{ opened: `${world.url}/${message.address}` }]);
});

test("a notification goes when its table or its night is opened, and the badge when the move is made", async ({
  visit,
  world,
}) => {
  const { page, device, code, centre } = await notifiedOfTurn(visit, world);
  await page.evaluate(() => {
    navigator.setAppBadge = async (count) => (window.badge = count);
  });
  await goTo(page, `t/${code}`);
  await centre.expectShown();
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);
  while (await page.evaluate(() => window.badge)) await tapNext(page);

  const [ada, cleo] = await Promise.all(["Ada", "Cleo"].map((name) => createPlayer(world.url, { name })));
  const club = await createClub(world.url, { key: ada.key, name: "Thursdays" });
  (await joinClub(world.url, club.code, world.player)).close();
  const other = await joinClub(world.url, club.code, cleo);
  await expect.poll(() => club.state.members.filter(({ here }) => here).length).toBe(2);
  await club.startNight({ rounds: 2 });
  world.service.pass(3 * SECOND);
  await centre.deliver((await device.messages(2))[1]);
  await centre.expectShown(`#/c/${club.code}`);
  await goTo(page, `c/${club.code}`);
  await centre.expectShown();
  for (const each of [club, other]) each.close();
});

test("a turn played on another device goes with the next push, or when the page is next shown", async ({
  visit,
  world,
}) => {
  const { page, device, code, centre } = await notifiedOfTurn(visit, world);
  const second = await giveTurn(world);
  await centre.deliver((await device.messages(2))[1]);
  await centre.expectShown(`#/t/${code}`, `#/t/${second}`);

  await moveOnAnotherDevice(world, code);
  const third = await giveTurn(world);
  await centre.deliver((await device.messages(3))[2]);
  await centre.expectShown(`#/t/${second}`, `#/t/${third}`);

  await moveOnAnotherDevice(world, second);
  await showAgain(page);
  await centre.expectShown(`#/t/${third}`);
  await button(page, "Sign out").click();
  await button(page.getByRole("dialog"), "Sign out").click();
  await centre.expectShown();
});

test("by Safari's rules, notifications do not pile up, and a new one goes after 30 seconds", async ({
  visit,
  world,
}) => {
  const { page, code, message, centre } = await notifiedOfTurn(visit, world);
  // Safari finds notifications by their tag, but files each under an id of its own.
  await centre.worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = (title, options) => show(title, { ...options, tag: `id ${options.data.at}` });
  });
  for (const at of [message.at + 1, message.at + 2]) {
    await centre.deliver({ ...message, at });
    await centre.expectShown(`id ${at}`);
  }

  await page.clock.install();
  await page.evaluate(() => {
    const [close, shownAt] = [Notification.prototype.close, Date.now()];
    Notification.prototype.close = function () {
      if (Date.now() - shownAt >= 30_000) close.call(this);
      else window.ignored = true;
    };
  });
  await goTo(page, `t/${code}`);
  await expect.poll(() => page.evaluate(() => window.ignored)).toBe(true);
  await page.clock.fastForward(31 * SECOND);
  await centre.expectShown();
});

test("a click never takes a tab away from a game or the big screen", async ({ visit, world }) => {
  const { page, code, message, centre } = await notifiedOfTurn(visit, world);
  const newWindow = [{ opened: `${world.url}/${message.address}` }];
  const timed = await hostTable(world.url, { key: world.player.key, seats: 2, pace: "clock", clockSeconds: 60 });
  await timed.start();
  const club = await createClub(world.url, { key: world.player.key, name: "Thursdays" });
  for (const [route, screen] of [
    [`t/${timed.code}`, ".hand"],
    [`c/${club.code}/screen`, ".wall"],
  ]) {
    await goTo(page, route);
    await page.locator(screen).waitFor();
    await expectBusy(page);
    expect(await centre.click()).toEqual(newWindow);
    expect(page.url()).toContain(route);
  }
  for (const each of [timed, club]) each.close();

  const spare = await page.context().newPage();
  await spare.goto(`${world.url}/#/rules`);
  await page.bringToFront();
  expect(await centre.click()).toEqual(["focus"]);
  await expect(spare.locator(".hand")).toBeVisible();
  expect(page.url()).toContain("/screen");

  // The tab that has the table already is brought forward, though another is free.
  await goTo(page, "rules");
  await expect.poll(() => page.evaluate(async () => JSON.stringify(await navigator.locks.query()))).toContain(code);
  expect(await centre.click()).toEqual(["focus"]);
  expect(page.url()).toContain("#/rules");
});

test("the installed app, which has one window, stays in its game and offers a link", async ({ visit, world }) => {
  const { page, code, centre } = await notifiedOfTurn(visit, world);
  await page.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query === "(display-mode: standalone)" ? "all" : query);
  });
  await page.reload();
  await goTo(page, "");
  await button(page, "Play a bot").click();
  await expectBusy(page);
  expect(await centre.click()).toEqual(["focus"]);
  await expect(page.locator(".notice")).toContainText("Your game with Ada is waiting.");
  expect(page.url()).toContain("#/game");
  await link(page, "Go there").click();
  await expect(page).toHaveURL(new RegExp(code));
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a subscription that has ended or expired is renewed at the next visit, until it is turned off", async ({
  visit,
  world,
}) => {
  const { page, devices } = await arrive(visit, world);
  const settled = () => page.evaluate(() => navigator.locks.request("detonator-push", () => {}));
  await turnOn(page);
  await unsubscribeFromPush(world.url, world.player);
  await page.reload();
  await expect.poll(() => isSubscribed(world)).toBe(true);
  expect(await stored(page, "made")).toBe("2");

  await page.evaluate(() => {
    localStorage.setItem("held", JSON.stringify({ ...JSON.parse(localStorage.held), expirationTime: Date.now() }));
    localStorage.setItem("detonator.language", '"ru"');
  });
  await page.reload();
  await expect.poll(() => stored(page, "made")).toBe("3");
  await settled();
  await giveTurn(world);
  expect(await devices[2].messages(1)).toMatchObject([{ title: "Ваш ход" }]);
  expect(await stored(page, "asked")).toBe("1");

  await page.getByRole("checkbox", { name: /Уведомлять меня/ }).uncheck();
  await expect.poll(() => stored(page, "held")).toBeNull();
  expect(await isSubscribed(world)).toBe(false);
});

test("where notifications cannot be had, a sentence says why", async ({ visit, world }) => {
  const onIphone = () => {
    delete window.PushManager;
    navigator.standalone = false;
  };
  for (const [sentence, options] of [
    [/blocked for this site/, { before: () => Object.defineProperty(Notification, "permission", { value: "denied" }) }],
    [/need an https address/, { url: world.url.replace("127.0.0.1", PLAIN_HOST), before: undefined }],
    [/add this page to the Home Screen/, { before: onIphone, hasTouch: true }],
  ]) {
    const { page } = await arrive(visit, world, options);
    await expect(page.getByText(sentence)).toBeVisible();
    await expect(toggle(page)).toHaveCount(0);
  }
});
