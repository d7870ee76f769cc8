import { setTimeout as sleep } from "node:timers/promises";
import { installProbe } from "./probe.js";

/** The page in a browser context of its own, so that nothing is saved and the wasm memory is fresh. */
export class Tab {
  /** Navigates to the page without waiting for the program. prepare, if given, gets Playwright's page first. */
  static async begin({ browser, url }, prepare) {
    const tab = new Tab();
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en", serviceWorkers: "block" });
    await context.addInitScript(installProbe);
    tab.page = await context.newPage();
    tab.devtools = await context.newCDPSession(tab.page);
    await tab.devtools.send("Performance.enable");
    await prepare?.(tab.page);
    await tab.page.goto(url);
    return tab;
  }

  /** Returns the page at rest, with the given file and settings, if any. It shows the proof, whose charts cost the most. */
  static async open(setup, text, settings) {
    const tab = await Tab.begin(setup);
    await tab.page.evaluate(() => pla.ready);
    await tab.click("#tab-proof");
    if (text) {
      await tab.sendFile("points", text);
      await tab.load("points");
    }
    if (settings) await tab.page.evaluate((values) => pla.set(values), settings);
    await tab.rest();
    return tab;
  }

  close() {
    return this.page.context().close();
  }

  /** Makes text the File window.probe.files[name], so that sending it is not timed. */
  sendFile(name, text) {
    return this.page.evaluate(([key, content]) => {
      window.probe.files[key] = new File([content], key);
    }, [name, text]);
  }

  /** Opens a file that was sent, and returns the milliseconds until it is on screen. */
  load(name) {
    return this.page.evaluate(async (key) => {
      const begin = performance.now();
      await pla.load(window.probe.files[key]);
      return (await window.probe.rendered()) - begin;
    }, name);
  }

  state() {
    return this.page.evaluate(() => pla.state());
  }

  async metrics() {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  /** Waits until the page has stopped working ahead, charting and saving. */
  async rest() {
    const windowMs = 300;
    const idleSeconds = 0.005;
    const deadline = Date.now() + 120_000;
    let before = -Infinity;
    while (Date.now() < deadline) {
      const { TaskDuration } = await this.metrics();
      if (TaskDuration - before < idleSeconds) return;
      before = TaskDuration;
      await sleep(windowMs);
    }
    throw new Error("The page does not come to rest.");
  }

  /** Returns the place on screen at the given shares of an element's width and height. */
  async place(selector, across = 0.5, down = 0.5) {
    const box = await this.page.locator(selector).boundingBox();
    return [box.x + across * box.width, box.y + down * box.height];
  }

  /** Clicks with the mouse, without Playwright's wait for a still page. */
  async click(selector, across, down) {
    await this.page.mouse.click(...(await this.place(selector, across, down)));
  }

  /** Drags across the plot in so many moves, each of which waits for a frame. */
  async drag(from, to, moves) {
    const { mouse } = this.page;
    const start = await this.place("#plot", ...from);
    const end = await this.place("#plot", ...to);
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end, { steps: moves });
    await mouse.up();
  }

  /** Sets the speed, in steps a second: 0.6, 10 or 100. */
  setSpeed(perSecond) {
    const placeInMenu = { 0.6: 1, 10: 3, 100: 4 };
    return this.page.selectOption("#speed", { index: placeInMenu[perSecond] });
  }

  /** Returns the milliseconds from the start of action until the page has settled and rendered. */
  async time(action) {
    const begin = await this.page.evaluate(() => performance.now());
    await action();
    // Any query waits for the page to settle. This one has no answer to write, which for a million weights would be most of the time.
    return (await this.page.evaluate(() => pla.steps({ count: 0 }).then(window.probe.rendered))) - begin;
  }

  /**
   * Runs action, which must cause an event of the given type. Returns the milliseconds from that event until the page
   * has settled and `sent` its frame to WebGL, and until WebGL has `shown` it.
   */
  async timeInput(type, action) {
    await this.page.evaluate((name) => {
      const listening = new AbortController();
      window.probe.outcome = new Promise((resolve) => {
        async function follow(event) {
          listening.abort();
          const begin = event.view.performance.timeOrigin + event.timeStamp - performance.timeOrigin;
          await pla.state();
          const sent = (await window.probe.rendered()) - begin;
          resolve({ sent, shown: window.probe.finished() - begin });
        }
        for (const view of [window, frames[0]]) view.addEventListener(name, follow, { signal: listening.signal });
      });
    }, type);
    await action();
    return this.page.evaluate(() => window.probe.outcome);
  }

  /** Returns the longest main-thread task from the start of action until the page is at rest. */
  async longestTask(action) {
    const begin = await this.page.evaluate(() => performance.now());
    await action();
    await this.rest();
    return this.page.evaluate((since) => window.probe.longestTask(since), begin);
  }

  /** Returns the size of the wasm memory in MB. It never shrinks, so this is also its peak. */
  memory() {
    return this.page.evaluate(() => window.probe.memory.buffer.byteLength / 1e6);
  }
}
