import path from "node:path";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.js";
import { dist } from "./tools/server.js";

// Without a graphics card these save much of a test's time. The benchmark runs without them.
const testFlags = [
  // Only the canvas goes through the emulated graphics card, not the whole page.
  "--disable-gpu-compositing",
  // The plot smooths its own edges, so multisampling only draws each pixel four times.
  "--webgl-antialiasing-mode=none",
  // V8 optimises only the wasm that runs for long, and not the large functions that run once at the start.
  "--js-flags=--wasm-tiering-budget=200000000",
];

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  globalSetup: "./tools/global-setup.js",
  // A run empties this folder first, so runs on different builds each get their own.
  outputDir: path.join("test-results", dist.replace(/\W+/g, "-").replace(/^-/, "")),
  forbidOnly: Boolean(process.env.CI),
  reporter: [["list"], ["./tools/skip-reporter.js"]],
  // One test mostly waits for frames, so two keep two cores busy.
  workers: 2,
  fullyParallel: true,
  // The generous limits only catch hangs.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.PLAVIZ_URL,
    launchOptions: launchOptions(testFlags),
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    screenshot: "only-on-failure",
    // The worker would copy the whole site in every test. Those about it turn it back on.
    serviceWorkers: "block",
  },
});
