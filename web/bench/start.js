// The time from the navigation to the first live frame.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tools/chromium.js";
import { atMost, median, ms, ratio } from "./figures.js";
import { installProbe } from "./probe.js";

/** How long a visitor stays, so that the browser can store the site and its compiled code. */
const stayMs = 3000;

/** Opens a page, and returns the milliseconds until WebGL has drawn its first frame. */
async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate(async () => {
    await window.pla?.ready;
    while (window.probe.frames === 0) await new Promise(requestAnimationFrame);
    return window.probe.finished();
  });
  await sleep(stayMs);
  await page.close();
  return time;
}

/** Returns the times of a first and a return visit, in a profile on disk: a private one keeps no compiled code. */
async function visitTwice(url) {
  const profile = mkdtempSync(path.join(tmpdir(), "plaviz-profile-"));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), viewport: { width: 1280, height: 800 }, locale: "en" });
  await context.addInitScript(installProbe);
  await sleep(stayMs); // the browser has its own start to finish
  const times = { first: await visit(context, url), return: await visit(context, url) };
  await context.close();
  rmSync(profile, { recursive: true });
  return times;
}

export async function* start(setup) {
  for (const url of [setup.url, setup.emptyUrl]) await visitTwice(url); // a server compresses each file once
  const rounds = [];
  for (let round = 0; round < setup.slowRounds; round++) rounds.push([await visitTwice(setup.url), await visitTwice(setup.emptyUrl)]);
  for (const kind of ["first", "return"]) {
    const [ours, empty] = [0, 1].map((side) => median(rounds.map((times) => times[side][kind])));
    yield atMost(`A ${kind} visit, to the first live frame ÷ an empty Ebiten program`, ours / empty, 2, ratio, `${ms(ours)} ÷ ${ms(empty)}`);
  }
}
