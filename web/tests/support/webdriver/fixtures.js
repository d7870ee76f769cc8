import { test as base } from "@playwright/test";
import { findProgram } from "../../../tools/programs.js";
import { hostFixture } from "../static-host.js";
import { Desktop } from "./desktop.js";
import { Firefox } from "./firefox.js";
import { RemotePage } from "./remote-page.js";
import { WebKit } from "./webkit.js";

/** Returns the first of the programs that is installed. Without one the test skips, or fails where all must run. */
function requireProgram(...names) {
  const program = findProgram(...names);
  const problem = `${names.join(" or ")} is not installed; on Debian, \`make other-browsers\` installs it`;
  if (!program && process.env.REQUIRE_BROWSERS) throw new Error(problem);
  base.skip(!program, problem);
  return program;
}

/** A test that may start Firefox or WebKit. Playwright's runner runs it, but not Playwright's browsers. */
export const test = base.extend({
  host: hostFixture,
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  desktop: async ({}, use, testInfo) => {
    requireProgram("Xvfb");
    const desktop = new Desktop();
    await desktop.start();
    await use(desktop);
    await desktop.stop();
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("standard error", { body: desktop.log });
  },
  /** Starts Firefox with the given about:config preferences, and returns the page, not yet opened. */
  startFirefox: async ({ desktop, baseURL }, use) => {
    const program = requireProgram("firefox-esr", "firefox");
    await use(async (preferences = {}) => new RemotePage(await Firefox.start(desktop, program, preferences), baseURL));
  },
  /** Starts WebKit, and returns the page, not yet opened. */
  startWebKit: async ({ desktop, baseURL }, use) => {
    const driver = requireProgram("WebKitWebDriver");
    await use(async () => new RemotePage(await WebKit.start(desktop, driver), baseURL));
  },
});
