// What every spec starts from: `test`, with a guard against stray errors and the page as `plaviz`.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { repository } from "../tools/server.js";
import { Plaviz } from "./support/plaviz.js";

export { expect, Plaviz };

export const test = base.extend({
  /** Fails the test on a page error, a console error or a request to another host. Push the patterns it expects. */
  tolerated: [
    async ({ context }, use) => {
      const [tolerated, faults] = [[], []];
      context.on("weberror", (error) => faults.push(`page error: ${error.error().message}`));
      context.on("console", (message) => {
        // Go writes a panic with console.log.
        if (message.type() === "error" || message.text().startsWith("panic")) faults.push(`console: ${message.text()}`);
      });
      context.on("request", (request) => {
        const { hostname } = new URL(request.url().replace(/^blob:/, ""));
        if (!["127.0.0.1", "localhost"].includes(hostname)) faults.push(`request: ${request.url()}`);
      });
      await use(tolerated);
      expect(faults.filter((fault) => !tolerated.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
  /** The page, not yet opened. */
  unopened: async ({ page }, use) => use(new Plaviz(page)),
  /** The page as a newcomer finds it. */
  plaviz: async ({ unopened }, use) => use(await unopened.open()),
});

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
