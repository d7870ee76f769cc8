// What every spec starts from: `test`, with a guard against stray errors and the page as `plaviz`.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { repository } from "../tools/server.js";
import { watchForFaults } from "./support/faults.js";
import { Plaviz } from "./support/plaviz.js";
import { SharedContext } from "./support/shared-context.js";

export { expect, Plaviz };

/** A test in a new tab of a shared browser context, with empty storage. */
export const test = base.extend({
  fresh: [false, { option: true }],
  /** One for each set of context options, such as a locale or a viewport. */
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
  context: async ({ context, shared }, use) => use(shared?.context ?? context),
  /** Fails the test on a page error, a console error or a request to another host. Push the patterns it expects. */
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

/** Separable, inside the first view, and several corrections from a halt. */
export const sixPoints = [
  [-0.6, 0.7, 1],
  [0.5, 0.3, -1],
  [0.1, 0.6, 1],
  [-0.4, -0.6, -1],
  [-0.7, 0.1, 1],
  [0.7, -0.5, -1],
];

/** Returns rows as a table's text. */
export function table(rows, separator = ",") {
  return rows.map((row) => row.join(separator)).join("\n");
}

/** Returns an element's text without the invisible marks that isolate users' names from the text's direction. */
export async function plainText(element) {
  const text = await element.textContent();
  return text.replace(/[\u2066-\u2069]/g, "");
}
