// A player in the page: on two devices, revoked, recovered, and deleted; and the guest that comes before it.
import {
  createClub,
  createGuest,
  createPlayer,
  hostTable,
  joinClub,
  joinTable,
  newRecoveryCode,
  pairingCode,
  playerOverview,
  shortCode,
  signIn as signInByCode,
} from "../../src/client/index.ts";
import { swappableServer } from "../server/swappable.ts";
import { expectAccessible } from "./accessible.ts";
import { host, twoAtTable } from "./friends.ts";
import { button, downloadText, expect, link, playToEnd, startServer, test } from "./player.ts";
import { staticHost } from "./static-host.ts";

const SMALL = { viewport: { width: 320, height: 568 } };
const DARK = { colorScheme: "dark", viewport: { width: 1440, height: 900 } };

const go = (page, route) => page.evaluate((hash) => (location.hash = hash), `#/${route}`);
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(`detonator.${name}`)), key);
const confirm = (page, name) => button(page.getByRole("dialog"), name).click();
const myTables = (page) => page.getByRole("list", { name: "My tables" }).getByRole("link");
const shownCode = (page) => page.locator(".one-time-code b").textContent();
const UNKNOWN = "The server does not know you";

async function becomePlayer(page, name) {
  await go(page, "me");
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("radio", { name: "Penguin" }).check();
  await button(page, "Become a player").click();
  await expect(page.getByText("This device")).toBeVisible();
}

async function signIn(page, code) {
  await page.getByLabel("Device code or recovery code").fill(code);
  await button(page, "Sign in").click();
}

test("a seat and its game follow the player to a second device, until that is signed out", async ({ visit }) => {
  const { ada, ben, code } = await twoAtTable(visit, { ...SMALL, realTime: false }, { realTime: false });
  expect(await stored(ada, "player")).toBeNull();
  await becomePlayer(ada, "Ada");
  await expectAccessible(ada, "the player");
  await button(ada, "Add a device").click();
  const pairing = (await shownCode(ada)).replace(" ", "");
  await expectAccessible(ada, "adding a device");

  const laptop = await visit(`me/${pairing}`, DARK);
  await expect(laptop).toHaveURL(/#\/me$/);
  await expectAccessible(laptop, "the offer to sign in");
  expect(await stored(laptop, "player")).toBeNull();
  await button(laptop, "Sign in").click();
  await expect(laptop.getByRole("radio", { name: "Penguin" })).toBeChecked();
  await expectAccessible(laptop, "the player, dark");
  await expect(ada.getByRole("dialog").getByText(/^Added:/)).toBeVisible();
  await button(ada, "Close").click();

  await go(ada, "");
  await go(laptop, "");
  for (const page of [ada, laptop]) await expect(myTables(page)).toHaveText([/Your turn/]);
  await myTables(laptop).click();
  await playToEnd(laptop, ben);
  for (const page of [ada, laptop]) {
    await go(page, "games");
    await expect(page.locator(".game-list li")).toHaveText([/(Won|Lost) · Ben/]);
    await expect(page.getByText("The server keeps a copy of your games")).toBeVisible();
  }

  await go(laptop, `t/${code}`);
  await expect(laptop.locator(".result")).toBeVisible();
  const keysSynced = new Set([(await stored(laptop, "player")).key]);
  laptop.on("request", (request) => request.url().endsWith("/sync") && keysSynced.add(request.postDataJSON().key));
  await go(ada, "me");
  await button(ada, /^Sign out ./).click();
  await confirm(ada, "Sign out");
  await expect(ada.getByRole("list", { name: "Devices" }).getByRole("listitem")).toHaveCount(1);
  await expect(laptop.getByRole("heading", { name: "This device was signed out" })).toBeVisible();
  expect(await stored(laptop, "player")).toBeNull();
  await expect.poll(() => laptop.context().cookies()).toEqual([]);
  // Nothing of the player's went to a new guest's copy.
  expect(await stored(laptop, "guest")).toBeNull();
  expect(keysSynced.size).toBe(1);
});

test("signing in asks whose the guest's games are, and either sets them aside or merges them", async ({
  visit,
  server,
}) => {
  const player = await createPlayer(server.url, { name: "Grace" });
  const recovery = await newRecoveryCode(server.url, player);
  const { page, code } = await host(visit, SMALL);
  const tablesOfPlayer = async () =>
    (await playerOverview(server.url, player)).seats.map((seat) => shortCode(seat.code));
  async function signInAndAnswer(answer) {
    await go(page, "me");
    await button(page, "I play on another device already").click();
    await signIn(page, recovery);
    await expect(page.getByText("Are these your games?")).toBeVisible();
    await expectAccessible(page, "whose games they are");
    await button(page, answer).press("Enter");
    await expect(page.getByText("This device", { exact: true })).toBeVisible();
  }

  await signInAndAnswer("No, that was someone else");
  expect([await stored(page, "seats"), await tablesOfPlayer()]).toEqual([[], []]);
  await button(page, "Sign out").last().click();
  await confirm(page, "Sign out");
  await expect(myTables(page)).toHaveCount(1);

  await signInAndAnswer("Yes, they are mine");
  expect([await stored(page, "guest"), await tablesOfPlayer()]).toEqual([null, [code]]);
  await go(page, `t/${code}`);
  await expect(button(page, "Leave for good")).toBeVisible();
});

test("a guest whom the server does not know sits down with the same key", async ({ visit, server }) => {
  const guest = { key: "a".repeat(32), status: "active", seats: [] };
  const { page } = await host(visit, { stored: { guest } });
  expect(await stored(page, "guest")).toEqual(guest);
  expect(await playerOverview(server.url, guest)).toMatchObject({ isGuest: true, seats: [{ status: "lobby" }] });
});

test("a browser whose profile is not in the server's backup is a guest again, with its key", async ({
  visit,
  server,
}) => {
  const { key } = await createGuest(server.url);
  const page = await visit("me", { stored: { player: { id: "0".repeat(16), name: "Ada", portrait: "lion", key } } });
  await expect(button(page, "Become a player")).toBeVisible();
  await becomePlayer(page, "Ada");
  expect(await stored(page, "player")).toMatchObject({ name: "Ada", key });
});

test("revoking the device that made the recovery code says so first, and offers a new code", async ({
  visit,
  server,
}) => {
  const phone = await createPlayer(server.url, { name: "Ada", device: "Phone" });
  const laptop = await signInByCode(server.url, await pairingCode(server.url, phone));
  const page = await visit("me", { ...SMALL, stored: { player: laptop } });
  await button(page, "Sign out Phone").waitFor();
  // The page has loaded its list already, and must still learn of this.
  const old = await newRecoveryCode(server.url, phone);

  await button(page, "Sign out Phone").click();
  await expect(page.getByRole("dialog")).toContainText("the code will stop working");
  await expectAccessible(page, "revoking a device");
  await confirm(page, "Sign out and get a new code");
  await expect(page.locator(".recovery-code")).toBeInViewport();
  const code = await page.locator(".recovery-code").textContent();
  expect((await signInByCode(server.url, { code })).id).toBe(phone.id);
  await expect(signInByCode(server.url, { code: old })).rejects.toMatchObject({ code: "bad-sign-in-code" });
});

test("a recovery code signs in after the only device has signed out, and a player can be deleted", async ({
  visit,
}) => {
  const page = await visit("", SMALL);
  await becomePlayer(page, "Ada");
  await button(page, "Sign out").click();
  await expect(page.getByText("no way back")).toBeVisible();
  await confirm(page, "Cancel");
  await button(page, "Make a recovery code").click();
  const code = await page.locator(".recovery-code").textContent();
  await expectAccessible(page, "a recovery code");
  expect(await downloadText(page, () => button(page, "Download").click())).toContain(code);
  await button(page, "Sign out").click();
  await confirm(page, "Sign out");
  await expect(page.locator(".home")).toBeVisible();

  await page.reload();
  await go(page, "me");
  await button(page, "I play on another device already").click();
  await signIn(page, "not a code");
  await expect(page.locator("form [role=alert]")).not.toBeEmpty();
  // A second click on the same spot, sooner than a person could make it, would be taken for a stray one.
  await page.getByLabel("Device code or recovery code").fill(` ${code.toLowerCase()} `);
  await page.keyboard.press("Enter");
  const exported = await downloadText(page, () => button(page, "Export everything").click());
  expect(JSON.parse(exported).profile).toMatchObject({ name: "Ada", portrait: "penguin" });

  await button(page, "Delete me").click();
  await confirm(page, "Delete me");
  await expect(page.locator(".home")).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
  await go(page, "me");
  await button(page, "I play on another device already").click();
  await signIn(page, code);
  await expect(page.locator("form [role=alert]")).not.toBeEmpty();
});

test("the cookie brings a player and their seat back after storage is cleared", async ({ visit }) => {
  const { page, code } = await host(visit);
  await becomePlayer(page, "Ada");
  await expect.poll(() => page.context().cookies()).toHaveLength(1);
  for (const [route, sign] of [
    ["", myTables(page)],
    [`t/${code}`, button(page, "Leave for good")],
  ]) {
    await go(page, "rules");
    await page.evaluate(() => localStorage.clear());
    await page.goto(new URL(`./?again=${route}#/${route}`, page.url()).href);
    await expect(sign).toBeVisible();
  }
});

test("a key outlasts a server on the wrong database, even if a new player was made there", async ({ visit }) => {
  const server = await swappableServer();
  try {
    const page = await visit("", { url: server.url });
    await becomePlayer(page, "Ada");
    await server.restartOn("wrong");
    await go(page, "");
    await link(page, UNKNOWN).click();
    await button(page, "Begin as a new player").click();
    await becomePlayer(page, "Stand-in");
    await server.restartOn("right");
    await page.reload();
    await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  } finally {
    await server.close();
  }
});

test("a link that signs in warns a browser that is another player, and can be declined", async ({ visit, server }) => {
  const player = await createPlayer(server.url, { name: "Ben" });
  const page = await visit("me/CDFHJKMNPQ", { stored: { player } });
  await expect(page.getByText(/This browser is Ben now.*no way back/)).toBeVisible();
  await button(page, "Sign in").click();
  await expect(page.locator("form [role=alert]")).not.toBeEmpty();
  await button(page, "Cancel").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ben");
});

test("a spectator takes a seat that was left, from the next deal on", async ({ visit, server }) => {
  const { page: ada, code } = await host(visit, { realTime: false });
  const ben = await joinTable(server.url, code, { name: "Ben" });
  await ada.getByRole("radio", { name: "2" }).click();
  await button(ada, "Deal").click();
  await ada.locator(".table").waitFor();
  await ben.leave();
  const cy = await visit(`t/${code}`);
  await button(cy, "Sit down for the next deal").click();
  await cy.getByLabel("Your name").fill("Cy");
  await confirm(cy, "Sit down");
  await expect(ada.getByText("Next: Cy").first()).toBeAttached();
  await playToEnd(ada);
  await button(ada, "Next game").click();
  await expect(cy.locator(".hand .rank").first()).toBeVisible();
});

test("a muted player's reactions are hidden, until they are unmuted on the player's page", async ({
  visit,
  server,
}) => {
  const [player, ben] = await Promise.all(
    ["Ada", "Ben"].map((name) => createPlayer(server.url, { name, portrait: "lion" })),
  );
  const table = await hostTable(server.url, { key: ben.key, seats: 2 });
  (await joinTable(server.url, table.code, { key: player.key })).close();
  await table.start();
  const page = await visit(`t/${table.code}`, { realTime: true, stored: { player } });
  await expect(page.locator(".rivals .portrait")).toHaveAttribute("data-animal", "lion");
  await button(page, "Reactions").click();
  await page.clock.setFixedTime(Date.now());
  await table.react("hello");
  await expect(page.locator(".reaction")).toHaveCount(1);
  await page.getByLabel("Mute Ben").check();
  await expect(page.locator(".reaction")).toHaveCount(0);
  await go(page, "me");
  await button(page, "Unmute Ben").click();
  expect(await stored(page, "muted")).toEqual([]);
  table.close();
});

test("Friends leads to my clubs, a club's table opens within it, and a night shows first", async ({
  visit,
  server,
}) => {
  const [player, ben] = await Promise.all(["Ada", "Ben"].map((name) => createPlayer(server.url, { name })));
  const club = await createClub(server.url, { key: ben.key, name: "Thursdays" });
  const mine = await joinClub(server.url, club.code, { key: player.key });
  const table = await club.hostTable({ seats: 2 });
  const before = () => (navigator.setAppBadge = async (count) => (window.badge = count));
  const page = await visit("online", { ...SMALL, realTime: true, stored: { player }, before });
  await expect(link(page, "Thursdays")).toHaveAttribute("href", `#/c/${club.code}`);
  await expectAccessible(page, "Friends");
  await page.getByLabel("Code or link").fill(club.code.toLowerCase());
  await button(page, "Join").click();
  await expect(page).toHaveURL(new RegExp(`#/c/${club.code}$`));
  await go(page, `t/${table.code}`);
  await expect(page).toHaveURL(new RegExp(`#/c/${club.code}/t/${table.code}$`));

  await go(page, "");
  await club.startNight({ rounds: 1 });
  await page.reload();
  await expect(myTables(page).first()).toHaveText(/Game night is on.*Thursdays/);
  await expect.poll(() => page.evaluate(() => window.badge)).toBeGreaterThan(0);
  for (const each of [table, mine, club]) each.close();
});

test("only a public server offers the open club, and a static host is asked for nothing that it lacks", async ({
  visit,
}) => {
  const [open, files] = await Promise.all([startServer(["--public"]), staticHost()]);
  try {
    await expect(link(await visit("", { url: open.url }), "Open club")).toHaveAttribute("href", "#/c/open");
    const page = await visit("", { url: files.url, stored: { openClub: true } });
    await expect(link(page, "Open club")).toHaveCount(0);
    const failed = () => performance.getEntriesByType("resource").filter((each) => each.responseStatus >= 400).length;
    expect(await page.evaluate(failed)).toBe(0);
  } finally {
    files.close();
    await open.stop();
    open.remove();
  }
});
