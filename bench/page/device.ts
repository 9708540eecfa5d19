import type { Browser, CDPSession, Page } from "@playwright/test";

export const CPU_SLOWDOWN = 4;
export const ROUND_TRIP_MS = 150;
export const BYTES_PER_SECOND = 1_600_000 / 8;

export async function slowProcessor(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return devtools;
}

/** A first visit on a phone-sized screen. `slow` gives it a slow processor and a 1.6 Mbit/s, 150 ms link. */
export async function newDevice(browser: Browser, slow: boolean, stored: Record<string, unknown> = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    locale: "en",
    serviceWorkers: "block",
  });
  const entries = JSON.stringify(
    Object.entries(stored).map(([key, value]) => [`detonator.${key}`, JSON.stringify(value)]),
  );
  // Scripts for the page are text, because the benchmark's compiler adds helpers to functions.
  await context.addInitScript(`if (location.host) for (const [key, text] of ${entries}) localStorage[key] ??= text;`);
  const page = await context.newPage();
  if (slow) {
    const devtools = await slowProcessor(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: ROUND_TRIP_MS,
      downloadThroughput: BYTES_PER_SECOND,
      uploadThroughput: BYTES_PER_SECOND,
    });
  }
  return page;
}

/** The page's own clock at the moment when an element first matches. */
export const timeOf = (page: Page, selector: string): Promise<number> =>
  page.evaluate(`new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error(${JSON.stringify(`Nothing matched ${selector}`)}));
    const look = () => document.querySelector(${JSON.stringify(selector)}) && resolve(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
    look();
  })`);

/** Milliseconds from an action until an element matches. */
export async function timeUntil(page: Page, act: () => Promise<unknown>, selector: string): Promise<number> {
  const start: number = await page.evaluate("performance.now()");
  const [end] = await Promise.all([timeOf(page, selector), act()]);
  return end - start;
}
