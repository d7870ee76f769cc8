import { expect } from "@playwright/test";
import { Picture } from "../picture.js";
import { cameraFor, readInk } from "../plaviz.js";

/** The page in Firefox or WebKit, with the methods of Plaviz that a short test needs. */
export class RemotePage {
  constructor(browser, baseURL) {
    this.browser = browser;
    this.baseURL = baseURL;
  }

  async open(url = "./") {
    await this.browser.goto(new URL(url, this.baseURL).href);
    return this.#ready();
  }

  async reload() {
    await this.browser.evaluate(() => {
      window.beforeReload = true;
    });
    await this.browser.reload();
    return this.#ready();
  }

  /** WebKit's driver can answer a navigation before the new page has run its scripts. */
  async #ready() {
    const loaded = () => this.browser.evaluate(() => Boolean(window.pla) && !window.beforeReload);
    await expect(async () => expect(await loaded()).toBe(true)).toPass({ timeout: 60_000 });
    await this.browser.evaluate(() => pla.ready);
    return this;
  }

  /** Calls a method of window.pla. */
  call(method, argument) {
    return this.browser.evaluate(([name, value]) => pla[name](value), [method, argument]);
  }

  state() {
    return this.call("state");
  }

  points() {
    return this.call("points");
  }

  async expectState(fields) {
    await expect.poll(() => this.state()).toMatchObject(fields);
  }

  /** Clicks buttons or menu items with the mouse, one after the other, each once it can take a click. */
  async press(...names) {
    for (const name of names) {
      let place;
      await expect(async () => {
        place = await this.browser.evaluate(findButton, name);
        expect(place, `the place of the button “${name}”`).not.toBeNull();
      }).toPass({ timeout: 60_000 });
      await this.browser.click(...place);
    }
  }

  /** Clicks buttons, and returns the file that the last one saves as { name, content }. */
  download(...buttons) {
    return this.browser.download(() => this.press(...buttons));
  }

  async camera() {
    return cameraFor(await this.browser.evaluate(() => document.querySelector("iframe").getBoundingClientRect().toJSON()));
  }

  async clickAt([x1, x2]) {
    const { onPage } = await this.camera();
    await this.browser.click(...onPage(x1, x2));
  }

  /** Returns what the screen shows of the whole page. */
  async screenshot() {
    return Picture.fromPNG(await this.browser.screenshot());
  }

  ink(name) {
    return this.browser.evaluate(readInk, name);
  }
}

/** Runs in the page, and returns the middle of the enabled, unmoving and uncovered button with a name, or null. */
async function findButton(name) {
  const nameOf = (button) => {
    const copy = button.cloneNode(true);
    for (const decoration of copy.querySelectorAll("[aria-hidden=true]")) decoration.remove();
    return button.getAttribute("aria-label") ?? copy.textContent.trim();
  };
  const middleOf = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const buttons = [...document.querySelectorAll("button, summary, [role=menuitem]")];
  for (const button of buttons.filter((candidate) => nameOf(candidate) === name)) {
    const before = middleOf(button);
    await new Promise(requestAnimationFrame);
    const place = middleOf(button);
    const enabled = !button.matches(":disabled, [aria-disabled=true]");
    if (enabled && String(place) === String(before) && button.contains(document.elementFromPoint(...place))) return place;
  }
  return null;
}
