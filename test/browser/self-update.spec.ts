// A deploy changes the protocol under a page that is at a table.
import { twoAtTable } from "./friends.ts";
import { test as base, expect, playable } from "./player.ts";
import { deployBuild, staticHost } from "./static-host.ts";

/** After `outdate()`, the first build states an older version than the server's, as it would after such a deploy. */
function ageableBuild() {
  const { send } = WebSocket.prototype;
  const sockets = new Set();
  WebSocket.prototype.send = function (data) {
    sockets.add(this);
    const isOld = sessionStorage.outdated && !document.documentElement.dataset.release;
    send.call(this, isOld ? data.replace(/^40\{"version":\d+/, '40{"version":1') : data);
  };
  window.outdate = () => {
    sessionStorage.outdated = true;
    for (const socket of sockets) socket.close();
  };
}

const test = base.extend({
  host: async ({ server }, use) => {
    const host = await staticHost();
    host.forwardSocketsTo(server);
    await use(host);
    host.close();
  },
});

for (const serviceWorkers of ["block", "allow"]) {
  test(`a page that is too old updates and returns to its seat (service workers: ${serviceWorkers})`, async ({
    visit,
    host,
  }) => {
    const { ada, ben } = await twoAtTable(visit, { url: host.url, before: ageableBuild, serviceWorkers });
    if (serviceWorkers === "allow") {
      await ada.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      // An ordinary update would wait for this tab to close.
      await (await ada.context().newPage()).goto(`${host.url}/`);
      await ada.bringToFront();
    }
    deployBuild(host);
    await ada.evaluate(() => window.outdate());
    await expect(ada.locator("html")).toHaveAttribute("data-release", "next", { timeout: 30_000 });
    await playable(ada).first().click();
    await expect(ben.locator(".table")).toHaveAttribute("data-moves", "1");
  });
}

test("a page that is still too old after its reload says so, and does not reload again", async ({ visit, host }) => {
  const { ada } = await twoAtTable(visit, { url: host.url, before: ageableBuild });
  const old = await (await fetch(`${host.url}/`)).text();
  const fetched = [];
  await ada.route(`${host.url}/`, (route) => {
    const isReload = route.request().isNavigationRequest();
    fetched.push(isReload ? "reload" : "check");
    if (isReload) return route.continue();
    return route.fulfill({ contentType: "text/html", body: old.replaceAll("assets/", "assets/next-") });
  });
  await Promise.all([ada.waitForEvent("load"), ada.evaluate(() => window.outdate())]);
  await expect(ada.getByRole("alert").getByText("Detonator has a new version")).toBeVisible();
  expect(fetched).toEqual(["check", "reload"]);
});
