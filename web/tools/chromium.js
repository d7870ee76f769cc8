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

/** Returns the browser that CHROMIUM names, else one on PATH, else Playwright's own, else undefined. */
export function findChromium() {
  const chosen = process.env.CHROMIUM;
  if (!chosen) return findProgram(...commandNames, chromium.executablePath());
  const found = findProgram(path.resolve(chosen), chosen);
  if (!found) throw new Error(`CHROMIUM is set to ${chosen}, which is not a program.`);
  return found;
}

/** Returns the options for Playwright's chromium.launch. */
export function launchOptions(extraFlags = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found. Run `make chromium`, or set CHROMIUM to its path.");
  return { executablePath, args: [...flags, ...extraFlags] };
}
