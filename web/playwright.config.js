import path from "node:path";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.js";
import { dist } from "./tools/server.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  globalSetup: "./tools/global-setup.js",
  // A run empties this folder first, so runs on different builds each get their own.
  outputDir: path.join("test-results", dist.replace(/\W+/g, "-").replace(/^-/, "")),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Software WebGL keeps every core busy; the generous limits only catch hangs.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.PLAVIZ_URL,
    launchOptions: launchOptions(),
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    screenshot: "only-on-failure",
    // The worker would copy the whole site in every test. Those about it turn it back on.
    serviceWorkers: "block",
  },
});
