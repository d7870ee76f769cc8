import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Picture } from "./picture.js";

/** Half the side of the square that the plot shows when it is empty, or when its points fill [−1, 1]². */
const unitHalf = 1.15;

/** The page, as a user and a script reach it. */
export class Plaviz {
  constructor(page) {
    this.page = page;
    this.plot = page.locator("iframe");
    this.card = page.locator("#card");
    this.verdict = page.locator("#card-end");
    this.reason = page.locator("#verdict");
    this.notice = page.locator("#notice");
    this.tooltip = page.locator("#tooltip");
  }

  async open(url = "./") {
    await this.page.goto(url);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.page.evaluate(() => pla.ready);
    return this;
  }

  /** The iframe's window. */
  get frame() {
    return this.page.mainFrame().childFrames()[0];
  }

  /** Calls a method of window.pla. */
  call(method, argument) {
    return this.page.evaluate(([name, value]) => pla[name](value), [method, argument]);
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

  role(role, name) {
    return this.page.getByRole(role, { name, exact: true });
  }

  button(name) {
    return this.role("button", name);
  }

  /** Clicks buttons, one after the other. */
  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Picks an option, and waits until the page shows what follows. */
  async choose(menu, label) {
    await this.role("combobox", menu).selectOption({ label });
    await this.state();
  }

  async type(field, text) {
    await this.role("textbox", field).fill(text);
    await this.keys("Enter");
  }

  /** Opens the menu "More" or "View", unless it is open. */
  async openMenu(name) {
    await this.state();
    const open = await this.button(name).getAttribute("aria-expanded");
    if (open === "false") await this.press(name);
  }

  /** Clicks an item of the menu More, such as "Export…" or "Help". */
  async more(item) {
    await this.openMenu("More");
    await this.page.locator("#menu-more").getByRole("button", { name: item }).click();
  }

  /** Clicks buttons in the menu View, such as "Fit", and closes it. */
  async view(...buttons) {
    await this.openMenu("View");
    await this.press(...buttons, "View");
    await this.state();
  }

  /** Sets one of the switches in the menu View, and closes it. */
  async showLayer(name, on) {
    await this.openMenu("View");
    await this.page.locator("#layers").getByRole("checkbox", { name }).setChecked(on);
    await this.view();
  }

  /** Opens the drawer "Data" or "Algorithm", unless it is open. The plot gets narrower. */
  async openDrawer(name) {
    await this.state();
    const drawer = this.role("region", name);
    if (await drawer.isVisible()) return;
    await this.page.locator(`#open-${name.toLowerCase()}`).click();
    await expect(drawer).toBeVisible();
  }

  async closeDrawer() {
    await this.page.locator(".drawer").getByRole("button", { name: "Close" }).click();
    await expect(this.page.locator(".drawer:visible")).toHaveCount(0);
  }

  /** Does something with a drawer open, and closes it. */
  async inDrawer(name, action) {
    await this.openDrawer(name);
    await action();
    await this.closeDrawer();
  }

  /** Opens the drawer Algorithm, and unfolds its conventions. */
  async openConventions() {
    await this.openDrawer("Algorithm");
    const folded = this.page.locator("#conventions:not([open]) > summary");
    if (await folded.isVisible()) await folded.click();
  }

  openExample(name) {
    return this.inDrawer("Data", () => this.page.locator("#examples").getByRole("button", { name, exact: true }).click());
  }

  /** Picks how the next mistake is found, such as "At random" or "I choose". */
  chooseOrder(label) {
    return this.inDrawer("Algorithm", () => this.choose("Next mistake", label));
  }

  /** Sets one of the switches in the drawer Algorithm. */
  switchSetting(name, on) {
    return this.inDrawer("Algorithm", () => this.role("checkbox", name).setChecked(on));
  }

  /** Picks a file, given as a path or as { name, text }, with a button of the drawer Data, which stays open. */
  async openFile(file, button = "Open a file…") {
    await this.openDrawer("Data");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    if (typeof file === "string") await chooser.setFiles(file);
    else await chooser.setFiles({ name: file.name, mimeType: "text/plain", buffer: Buffer.from(file.text) });
  }

  /** Clicks buttons, and returns the file that the last one saves. */
  async download(...buttons) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 0 }), this.press(...buttons)]);
    const content = readFileSync(await download.path());
    return { name: download.suggestedFilename(), content, text: content.toString() };
  }

  /** Saves one of the exports, such as "Points (CSV)", and returns the file. */
  async export(name) {
    await this.more("Export…");
    return this.download(name);
  }

  /** Returns the mapping from (x1, x2) to pixels. It holds while the plot shows the unit square. */
  async camera() {
    return cameraFor(await this.plot.boundingBox());
  }

  async clickAt([x1, x2], options) {
    await this.page.mouse.click(...(await this.camera()).onPage(x1, x2), options);
  }

  async tapAt([x1, x2]) {
    await this.page.touchscreen.tap(...(await this.camera()).onPage(x1, x2));
  }

  async moveTo([x1, x2], options) {
    await this.page.mouse.move(...(await this.camera()).onPage(x1, x2), options);
  }

  async drag(from, to) {
    await this.moveTo(from);
    await this.page.mouse.down();
    await this.moveTo(to, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Returns what the screen shows in the plot's place. */
  async picture() {
    return Picture.fromPNG(await this.page.screenshot({ clip: await this.plot.boundingBox() }));
  }

  /** Returns the plot once the page has stopped drawing. */
  async stillPicture() {
    await this.rest();
    return this.picture();
  }

  /** Runs any animation to its end on a fast clock, and waits until the plot has stopped asking for frames. */
  async rest() {
    await this.state();
    await this.frame.evaluate(async () => {
      const requestFrame = window.requestAnimationFrame;
      let quietFrames = 0;
      let skippedMs = 0;
      window.requestAnimationFrame = (callback) => {
        quietFrames = 0;
        return requestFrame((time) => callback(time + skippedMs));
      };
      while (quietFrames < 4) {
        quietFrames++;
        skippedMs += 250;
        await new Promise(requestFrame);
      }
      window.requestAnimationFrame = requestFrame;
    });
  }

  /** Returns one of the theme's colours as [r, g, b]. */
  ink(name) {
    return this.page.evaluate(readInk, name);
  }
}

/**
 * Maps (x1, x2) to pixels, for a plot that fills box and shows the unit square.
 * `inPlot` counts from the plot's corner, and `onPage` from the page's.
 */
export function cameraFor(box) {
  const scale = Math.min(box.width, box.height) / (2 * unitHalf);
  const inPlot = (x1, x2) => [box.width / 2 + x1 * scale, box.height / 2 - x2 * scale];
  const onPage = (x1, x2) => {
    const [x, y] = inPlot(x1, x2);
    return [box.x + x, box.y + y];
  };
  return { box, scale, inPlot, onPage };
}

/** Runs in the page, and returns one of the theme's colours as [r, g, b]. */
export function readInk(name) {
  const hex = getComputedStyle(document.body).getPropertyValue(`--${name}`);
  return hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
}

/** Expects points within a mouse's or a finger's precision. */
export function expectPointsNear(points, wanted) {
  expect(points).toEqual(wanted.map((point) => point.map((value) => expect.closeTo(value, 1.5))));
}
