// Measures the built page in Chromium, and prints a Markdown table. web/docs/performance.md gives the method.
import os from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tools/chromium.js";
import { serveSite } from "../tools/server.js";
import { check } from "./check.js";
import { Skip } from "./data.js";
import { download } from "./download.js";
import { serveEmptyProgram } from "./empty.js";
import { play, playAngle, playAtOnce, playCurve, playEmpty, playFast, rest, turn } from "./frames.js";
import { longRun, million, open, wide } from "./large.js";
import { indices, limits } from "./limits.js";
import { soak, undo } from "./soak.js";
import { lab, plane, pocket, sonar, verdict } from "./speed.js";
import { start } from "./start.js";
import { worksheets } from "./worksheets.js";

/**
 * The measurements that run unless some are named. Each takes the set-up, { browser, url, emptyUrl, rounds, slowRounds, minutes },
 * and yields figures.
 */
const usual = {
  plane, sonar, pocket, verdict, lab, check, worksheets,
  play, "play-fast": playFast, "play-angle": playAngle, "play-curve": playCurve,
  "play-at-once": playAtOnce, "play-empty": playEmpty, turn, rest,
  "long-run": longRun, open, million, wide, indices, limits, undo, download, start,
};
const measurements = { ...usual, soak };

/** The most rounds of a measurement that takes several seconds. Those vary little. */
const mostSlowRounds = 3;

function readArguments() {
  try {
    const options = { rounds: { type: "string", default: "15" }, minutes: { type: "string", default: "10" } };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const rounds = Number(values.rounds);
    const minutes = Number(values.minutes);
    const unknown = positionals.find((name) => !Object.hasOwn(measurements, name));
    if (unknown) throw new Error(`There is no measurement "${unknown}".`);
    if (!(Number.isInteger(rounds) && rounds > 0 && minutes > 0)) throw new Error("--rounds and --minutes must be positive, and --rounds whole.");
    return { names: positionals.length > 0 ? positionals : Object.keys(usual), rounds, slowRounds: Math.min(rounds, mostSlowRounds), minutes };
  } catch (error) {
    console.error(`${error.message}\nUsage: make bench ARGS="[--rounds=15] [--minutes=10] [name …]"`);
    console.error(`Names: ${Object.keys(measurements).join(" ")}`);
    process.exit(2);
  }
}

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** Prints one measurement's figures, and returns how many miss their targets. */
async function report(name, setup) {
  let missed = 0;
  try {
    for await (const { what, measured, target, met } of measurements[name](setup)) {
      if (met === false) missed++;
      printRow(name, what, measured, met === false ? `${target}, **missed**` : target);
    }
  } catch (error) {
    const skipped = error instanceof Skip;
    printRow(name, skipped ? `Skipped: ${error.message}` : "**Failed**", "", "");
    if (!skipped) {
      console.error(error);
      process.exitCode = 1;
    }
  }
  await Promise.all(setup.browser.contexts().map((context) => context.close()));
  return missed;
}

const { names, ...options } = readArguments();
const server = await serveSite();
const empty = await serveEmptyProgram();
const browser = await chromium.launch(launchOptions());
try {
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim()}, ${os.type()}`;
  console.log(`Chromium ${browser.version()} with software WebGL; ${machine}; load ${os.loadavg()[0].toFixed(1)} at the start.\n`);
  printRow("name", "figure", "measured", "target");
  console.log("|---|---|---|---|");
  let missed = 0;
  for (const name of names) missed += await report(name, { browser, url: server.url, emptyUrl: empty.url, ...options });
  console.log(`\nTargets missed: ${missed}. The measurements took ${Math.round(process.uptime())} s.`);
} finally {
  await browser.close();
  await server.stop();
  await empty.stop();
}
