import path from "node:path";
import { defineConfig } from "@playwright/test";
import { testLaunchOptions } from "./tools/chromium.js";
import { dist } from "./tools/server.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  globalSetup: "./tools/global-setup.js",
  // A run empties this folder first, so runs on different builds each get their own.
  outputDir: path.join("test-results", dist.replace(/\W+/g, "-").replace(/^-/, "")),
  forbidOnly: Boolean(process.env.CI),
  reporter: [["list"], ["./tools/skip-reporter.js"]],
  // A test often waits for a frame, so it takes three to keep two cores busy.
  workers: 3,
  fullyParallel: true,
  // The generous limits only catch hangs.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.PLAVIZ_URL,
    launchOptions: testLaunchOptions(),
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    screenshot: "only-on-failure",
    // The worker would copy the whole site in every test. Those about it turn it back on.
    serviceWorkers: "block",
  },
});
