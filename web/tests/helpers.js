// What every spec starts from: `test`, with a guard against stray errors and the page as `plaviz`.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { repository } from "../tools/server.js";
import { watchForFaults } from "./support/faults.js";
import { looksAtPixels, pixels, skipPainting } from "./support/painting.js";
import { Plaviz } from "./support/plaviz.js";
import { SharedContext } from "./support/shared-context.js";
import { hostFixture } from "./support/static-host.js";

export { expect, pixels, Plaviz };

/** A test in a new tab of a shared browser context, with empty storage. */
export const test = base.extend({
  /** Whether the test gets a browser context of its own. */
  fresh: [false, { option: true }],
  /** Returns the shared context for a set of context options, such as a locale or a viewport. */
  sharedContexts: [
    async ({ browser }, use) => {
      const contexts = new Map();
      await use(async (options) => {
        const key = JSON.stringify(options);
        if (!contexts.has(key)) contexts.set(key, await SharedContext.create(browser, options));
        return contexts.get(key);
      });
    },
    { scope: "worker" },
  ],
  /**
   * The shared context that this test runs in, or null in a fresh one.
   * _combinedContextOptions is Playwright's own, undocumented fixture of all that test.use has set.
   */
  shared: async ({ fresh, sharedContexts, _combinedContextOptions }, use, testInfo) => {
    const shared = fresh ? null : await sharedContexts(_combinedContextOptions);
    await use(shared);
    // After a failure Playwright reports on the open tabs, and then starts a new browser.
    if (testInfo.status === testInfo.expectedStatus || testInfo.status === "skipped") await shared?.reset();
  },
  context: async ({ context, shared }, use) => {
    if (!looksAtPixels()) await (shared ?? context).addInitScript(skipPainting);
    await use(shared?.context ?? context);
  },
  /**
   * Patterns of the faults that a test expects, for it to add to. Any other page error, console error or
   * request to another host fails the test.
   */
  tolerated: [
    async ({ context }, use) => {
      const tolerated = [];
      const stopWatching = watchForFaults(context);
      await use(tolerated);
      const faults = stopWatching();
      expect(faults.filter((fault) => !tolerated.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
  host: hostFixture,
  /** The page, not yet opened. */
  unopened: async ({ page }, use) => use(new Plaviz(page)),
  /** The page as a newcomer finds it. */
  plaviz: async ({ unopened }, use) => use(await unopened.open()),
});

/** A test in a browser context of its own, with nothing downloaded yet. It takes a second or two longer. */
export const freshTest = test.extend({ fresh: true });

/** Returns the path of a reference file, or skips the test where they are absent. */
export function reference(name) {
  const file = path.join(repository, "../shared/data", name);
  test.skip(!existsSync(file), `../shared/data/${name} is absent`);
  return file;
}

export function referenceText(name) {
  return readFileSync(reference(name), "utf8");
}

/** Points that a line separates. They lie inside the first view, and PLA needs several corrections for them. */
export const sixPoints = [
  [-0.6, 0.7, 1],
  [0.5, 0.3, -1],
  [0.1, 0.6, 1],
  [-0.4, -0.6, -1],
  [-0.7, 0.1, 1],
  [0.7, -0.5, -1],
];

/** The options of a browser context for a phone. */
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Returns a matcher for numbers that equal these to so many digits. */
export function near(values, digits = 9) {
  return values.map((value) => expect.closeTo(value, digits));
}

/** Keeps the program from arriving, and returns a function that lets it through. */
export async function holdProgram(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/plaviz.wasm", (route) => released.then(() => route.continue()));
  return release;
}

/** Returns rows as a table's text. */
export function table(rows, separator = ",") {
  return rows.map((row) => row.join(separator)).join("\n");
}

/** Returns an element's text without the invisible marks that isolate users' names from the text's direction. */
export async function plainText(element) {
  const text = await element.textContent();
  return text.replace(/[\u2066-\u2069]/g, "");
}
