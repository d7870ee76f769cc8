// Which Chromium the tests and the benchmark use, and how they start it.
import path from "node:path";
import { chromium } from "@playwright/test";
import { findProgram } from "./programs.js";

const commandNames = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const flags = [
  // Software WebGL draws the same pixels with or without a graphics card.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

// Without a graphics card these flags save much of a test's time. The benchmark runs without them.
const testFlags = [
  // Only the canvas goes through the emulated graphics card, not the whole page.
  "--disable-gpu-compositing",
  // The plot smooths its own edges, so multisampling adds work and little else.
  "--webgl-antialiasing-mode=none",
  // V8 optimises only the wasm that runs for long, and not the large functions that run once at the start.
  "--js-flags=--wasm-tiering-budget=200000000",
];

/** Returns the browser that CHROMIUM names, else the first of names on PATH, else Playwright's own, else undefined. */
export function findChromium(names = commandNames) {
  const chosen = process.env.CHROMIUM;
  if (!chosen) return findProgram(...names, chromium.executablePath());
  const found = findProgram(path.resolve(chosen), chosen);
  if (!found) throw new Error(`CHROMIUM is set to ${chosen}, which is not a program.`);
  return found;
}

function requireChromium(names) {
  const program = findChromium(names);
  if (!program) throw new Error("No Chromium found. Run `make chromium`, or set CHROMIUM to its path.");
  return program;
}

/** Returns the options for Playwright's chromium.launch that come closest to a user's browser. */
export function launchOptions() {
  return { executablePath: requireChromium(commandNames), args: flags };
}

/** Returns the options for the tests. They prefer the headless shell, which builds no window around each tab. */
export function testLaunchOptions() {
  return { executablePath: requireChromium(["chromium-headless-shell", ...commandNames]), args: [...flags, ...testFlags] };
}
