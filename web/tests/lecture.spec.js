import { expect, pixels, Plaviz, sixPoints, table, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";

test("present mode fills the screen in large type, and a clicker steps", pixels, async ({ plaviz, page }) => {
  const measure = async () => ({
    plot: (await plaviz.plot.boundingBox()).height,
    type: await plaviz.card.evaluate((card) => parseFloat(getComputedStyle(card).fontSize)),
  });
  const normal = await measure();
  await plaviz.press("Present");
  await expect(plaviz.button("Share")).toBeHidden();
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  const large = await measure();
  expect(large.plot).toBeGreaterThan(normal.plot);
  expect(large.type).toBeGreaterThan(1.4 * normal.type);

  await plaviz.keys("PageDown", "PageDown", "PageDown", "PageUp");
  await expect(plaviz.card).toContainText("Correction 3");
  await plaviz.keys("End");
  const picture = await plaviz.stillPicture();
  const { w } = await plaviz.state();
  expect(lineCover(picture, (await plaviz.camera()).inPlot, w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);

  await plaviz.press("Exit");
  await expect.poll(measure).toEqual(normal);
  await plaviz.keys("f");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await page.evaluate(() => document.exitFullscreen()); // what the browser does on Escape
  await expect(plaviz.button("Share")).toBeVisible();
});

/** Runs in the page. Lists what is cut off, and any text under a fortieth of the screen's height. */
function listFlaws() {
  const found = [];
  for (const element of document.querySelectorAll("main *")) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || element.closest(".unseen") || box.width < 2) continue;
    const style = getComputedStyle(element);
    const name = element.id || element.textContent;
    const clips = style.overflowX !== "visible" && !element.matches("svg, input, select, progress");
    if (clips && (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1)) found.push(`cut: ${name}`);
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    const zoom = element instanceof SVGElement ? element.getScreenCTM().a : 1;
    if (parseFloat(style.fontSize) * zoom < innerHeight / 40) found.push(`small: ${name}`);
    if (box.right > innerWidth || box.bottom > innerHeight) found.push(`off screen: ${name}`);
  }
  return found;
}

test("with four features, every panel can be read from the back row", async ({ unopened: plaviz, page }) => {
  await plaviz.open("./?present=1&panel=proof");
  await expect(page.locator("#board-end")).toContainText("Hence");
  await plaviz.call("load", table([
    ["sepal_length", "sepal_width", "petal_length", "petal_width", "class"],
    [5.12345, 3.5, 1.4, 0.2, "setosa"],
    [4.9, 3.01234, 1.4, 0.2, "setosa"],
    [7, 3.2, 4.71234, 1.4, "versicolor"],
    [5.5, 2.3, 4, 1.31234, "versicolor"],
  ]));
  await plaviz.call("seek", Infinity);
  for (const [width, height] of [[1024, 768], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    for (const panel of ["table", "mistakes", "step", "proof"]) {
      await plaviz.keys("t");
      await expect(page).toHaveURL(new RegExp(`panel=${panel}`));
      expect.soft(await page.evaluate(listFlaws), `${panel} at ${width}`).toEqual([]);
    }
  }
  await plaviz.press("Examples", "Credit in 3D");
  await plaviz.view("Angle");
  await plaviz.expectState({ d: 3, views: ["angle"] });
  await expect(plaviz.button("Exit")).toBeVisible();
});

test("a clicker alone carries the whole lesson, and nothing of it is cut", async ({ unopened: plaviz, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 1024, height: 768 });
  await plaviz.open("./?present=1&lesson=learning");
  const answered = new Set();
  while (!answered.has("What you now know")) {
    const title = await page.locator("#lesson-title").textContent();
    expect.soft(await page.evaluate(listFlaws), title).toEqual([]);
    if (await page.locator("#lesson-feedback").textContent()) answered.add(title);
    await plaviz.keys("PageDown");
    await plaviz.state();
  }
  expect(answered.size).toBe(19);
  await expect(page.locator("#lesson-title")).toHaveText("What you now know");
});

test("on a small projector no wrong answer is cut, and a long run pushes no control away", async ({ unopened: plaviz, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 1024, height: 768 });
  await plaviz.open("./?present=1&lesson=height");
  for (const stop of ["climbs", "grows slowly", "the squeeze"]) {
    await expect(page.locator("#lesson-title")).toContainText(stop);
    await page.locator("#lesson-options button").nth(stop === "climbs" ? 0 : 1).click();
    await expect(page.locator("#lesson-feedback")).toContainText("Not this time");
    expect.soft(await page.evaluate(listFlaws), stop).toEqual([]);
    await page.locator("#lesson-next").click();
  }

  await plaviz.open("./?present=1");
  await plaviz.call("load", table([[100, 100, 1], [101, 101, -1], [100, 101, -1]]));
  await plaviz.call("seek", Infinity);
  await expect(page.locator("#position")).toHaveText(/^\d+,\d{3} \/ \d+,\d{3}$/);
  expect(await page.evaluate(listFlaws)).toEqual([]);
  await expect(page.locator("#scrubber")).toBeInViewport({ ratio: 1 });
  const [speed, examples] = [await page.locator("#speed").boundingBox(), await plaviz.button("Examples").boundingBox()];
  expect(speed.x + speed.width <= examples.x || speed.y + speed.height <= examples.y + 1).toBe(true);
});

test("embedded, the page shows a link's moment, takes no focus, and leaves the autosave alone", async ({ plaviz, page, host, baseURL }) => {
  await plaviz.call("seek", 3);
  const link = await plaviz.call("link");
  const shared = await plaviz.state();
  await plaviz.call("load", table(sixPoints));

  const source = `${baseURL}?embed=1${new URL(link).hash}`;
  await page.goto(host.publishPage(`<input autofocus><iframe width="700" height="500" src="${source}"></iframe><p style="height: 3000px">`));
  const embedded = await new Plaviz(plaviz.frame).ready();
  expect(await embedded.state()).toEqual(shared);
  await expect(page.getByRole("textbox")).toBeFocused();
  await expect(embedded.button("Clear")).toBeHidden();
  await expect(embedded.card).toBeHidden();
  await embedded.press("Step");
  await embedded.expectState({ t: 4 });

  await embedded.plot.click({ position: { x: 60, y: 60 } });
  await embedded.expectState({ n: shared.n });
  await embedded.press("Edit");
  await embedded.plot.click({ position: { x: 60, y: 60 } });
  await embedded.expectState({ n: shared.n + 1 });
  await embedded.press("Restore");
  expect(await embedded.state()).toEqual(shared);
  await expect(embedded.role("link", "Open in full")).toHaveAttribute("href", link);

  await embedded.plot.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  await plaviz.open("./?embed=1");
  expect(await plaviz.points()).not.toEqual(sixPoints);
  await plaviz.press("Step");
  await plaviz.open();
  expect(await plaviz.points()).toEqual(sixPoints);
});

test.describe("with fingers", () => {
  test.use({ viewport: { width: 1000, height: 700 }, hasTouch: true });

  test("Share's <iframe> has its panel, and a swipe over it scrolls the page", async ({ plaviz, page, host }) => {
    await plaviz.call("load", table(sixPoints));
    await plaviz.press("Share");
    await page.getByText("Embed it in a page").click();
    await plaviz.choose("Beside the plot", "Proof");
    const html = await plaviz.role("textbox", "HTML of the embed").inputValue();

    await page.goto(host.publishPage(`${html}<p style="height: 3000px">`));
    const embedded = await new Plaviz(plaviz.frame).ready();
    await expect(embedded.role("heading", "Why PLA halts")).toBeVisible();
    const [x, y] = (await embedded.camera()).onPage(...sixPoints[3]);
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let moved = 20; moved <= 160; moved += 20) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - moved }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await embedded.points()).toEqual(sixPoints);
  });
});
