import { join } from "node:path";
import { launch } from "puppeteer-core";
import { envAt, findProgram } from "./programs.ts";

/** Puppeteer switches off updates and telemetry. With no names looked up, nothing else can call home either. */
const NO_BACKGROUND_NETWORKING = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

export async function openFirefox(folder, size) {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram(["firefox-esr", "firefox"], "firefox-esr"),
    userDataDir: join(folder, "profile"),
    env: envAt(folder),
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
    defaultViewport: size,
    timeout: 0,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    /** Puts another tab in front for a moment. */
    async switchAwayAndBack() {
      const other = await browser.newPage();
      await other.bringToFront();
      await other.close();
      await page.bringToFront();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
