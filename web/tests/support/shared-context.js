import { dist } from "../../tools/server.js";
import { assetsOf } from "./builds.js";

/** The effect of these methods of a context would reach the next test. */
const lastingChanges = [
  "addInitScript", "exposeBinding", "exposeFunction", "route", "routeFromHAR", "routeWebSocket",
  "setDefaultNavigationTimeout", "setDefaultTimeout", "setExtraHTTPHeaders", "setGeolocation", "setOffline",
];

/** Runs in a page before its own scripts, and answers the loader's download with the holder's compiled program. */
function useHeldModule() {
  let module;
  try {
    module = window.opener?.heldModule;
  } catch {
    // The holder is of another origin, so this page downloads the program itself.
  }
  if (!module) return;
  const realFetch = window.fetch;
  const standIn = () => new Response("", { headers: { "Content-Type": "application/wasm" } });
  window.fetch = async (url, options) => (String(url).endsWith("/plaviz.wasm") ? standIn() : realFetch(url, options));
  WebAssembly.compileStreaming = async () => module;
}

/**
 * A browser context that many tests use, one after the other. Each test gets a new tab, empty storage and a
 * new instance of the program. Only the downloaded files and the compiled program are kept, which are
 * most of the cost of a first visit.
 */
export class SharedContext {
  /** Every origin that a tab has shown since the last reset. */
  #origins = new Set();
  /** Scripts for every tab that opens before the next reset. */
  #initScripts = [];

  static async create(browser, options) {
    const shared = new SharedContext();
    await shared.#start(await browser.newContext(options));
    return shared;
  }

  async #start(context) {
    this.context = context;
    // This tab compiles the program once and holds it for the tabs that it opens. It never runs it.
    this.holder = await context.newPage();
    await this.holder.goto("licenses.txt");
    await this.holder.evaluate(async (url) => {
      window.heldModule = await WebAssembly.compileStreaming(fetch(url));
    }, `${assetsOf(dist)}/plaviz.wasm`);
    await context.addInitScript(useHeldModule);
    this.devtools = await context.newCDPSession(this.holder);

    context.on("request", (request) => {
      if (request.isNavigationRequest()) this.#origins.add(new URL(request.url()).origin);
    });
    // Neither a test nor the report of its failure should see the holder.
    const allTabs = context.pages.bind(context);
    context.pages = () => allTabs().filter((tab) => tab !== this.holder);
    context.newPage = () => this.#newTab();
    for (const method of lastingChanges) {
      context[method] = () => {
        throw new Error(`context.${method} would outlast this test. Call it on the page, or use freshTest.`);
      };
    }
  }

  /** Like a context's addInitScript, but lasts only until the next reset. */
  addInitScript(script) {
    this.#initScripts.push(script);
  }

  /** Returns a blank tab. The holder opens it, so that the tab can reach the compiled program. */
  async #newTab() {
    const opened = this.holder.waitForEvent("popup");
    await this.holder.evaluate(() => void window.open());
    const tab = await opened;
    for (const script of this.#initScripts) await tab.addInitScript(script);
    return tab;
  }

  /** Closes the test's tabs, and then deletes all that they stored, as a page also saves when it closes. */
  async reset() {
    for (const tab of this.context.pages()) await tab.close();
    // The tabs ran in the holder's process, so this comes after their last writes.
    await this.holder.evaluate(() => localStorage.clear());
    for (const origin of this.#origins) {
      await this.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    }
    this.#origins.clear();
    this.#initScripts = [];
    await this.context.clearPermissions();
  }
}
