import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/browser/chromium.ts";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: "list",
  forbidOnly: true,
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 390, height: 844 },
    locale: "en-GB",
    actionTimeout: 20_000,
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
  },
});
