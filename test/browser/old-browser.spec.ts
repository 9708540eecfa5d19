// No old browser is to be had here, so Chromium is made to lack what they lack.
import { readdirSync, readFileSync } from "node:fs";
import config from "../../vite.config.ts";
import { expect, test } from "./player.ts";

const message = (page) => page.locator("#old-browser");

const rewrite = (page, files, change) =>
  page.route(files, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });

const withoutHas = (text) => text.replaceAll(":has(", ":unknown(");

const OLD_BROWSERS = {
  "cannot parse the script": async (page) => {
    await rewrite(page, "**/*.css", withoutHas);
    await rewrite(page, "**/*.js", (script) => `${script}\nunknown syntax`);
  },
  "has no :has": (page) => rewrite(page, "**/*.{css,js}", withoutHas),
  "has no Array.prototype.with": (page) => page.addInitScript(() => delete Array.prototype.with),
};

for (const [lack, age] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${lack} is told which ones work, in both languages`, async ({ page, server }) => {
    await age(page);
    await page.goto(server.url, { waitUntil: "networkidle" });
    await expect(page.locator("main")).toHaveCount(0);
    for (const opening of ["This browser is too old", "Этот браузер устарел"]) {
      const line = page.getByText(opening);
      await expect(line).toBeInViewport();
      const named = (await line.textContent()).match(/[a-z]+ \d+(\.\d+)?/gi);
      expect(named.map((browser) => browser.replace(" ", "").toLowerCase())).toEqual(config.build.target);
    }
  });
}

for (const files of ["js", "{css,js}"]) {
  test(`a current browser is not called old while it lacks the page's *.${files}`, async ({ page, server }) => {
    await page.route(`**/*.${files}`, (route) => route.abort());
    await page.goto(server.url);
    await expect(message(page)).toBeAttached();
    await expect(message(page)).toBeHidden();
  });
}

test("a current browser gets the game and no message", async ({ visit }) => {
  await expect(message(await visit())).toHaveCount(0);
});

test("no script looks behind in a pattern, which the build cannot rewrite for Safari before 16.4", () => {
  const scripts = readdirSync("dist/web/assets").filter((name) => name.endsWith(".js"));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => /\(\?<[=!]/.test(readFileSync(`dist/web/assets/${name}`, "utf8")))).toEqual([]);
});
