import { expect, Plaviz, sixPoints, table, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";
import { StaticHost } from "./support/static-host.js";

test("present mode fills the screen in large type, and a clicker steps", async ({ plaviz, page }) => {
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

test("embedded, the page shows a link's moment, takes no focus, and leaves the autosave alone", async ({ plaviz, page, baseURL }) => {
  await plaviz.call("seek", 3);
  const link = await plaviz.call("link");
  const shared = await plaviz.state();
  await plaviz.call("load", table(sixPoints));

  const slides = new StaticHost();
  await slides.start();
  try {
    const source = `${baseURL}?embed=1${new URL(link).hash}`;
    slides.overrides.set("/index.html", `<input autofocus><iframe width="700" height="500" src="${source}"></iframe><p style="height: 3000px">`);
    await page.goto(slides.origin);
    const embedded = await new Plaviz(plaviz.frame).ready();
    expect(await embedded.state()).toEqual(shared);
    await expect(page.getByRole("textbox")).toBeFocused();
    await expect(embedded.button("Clear")).toBeHidden();
    await expect(embedded.card).toBeHidden();
    await embedded.press("Step");
    await embedded.expectState({ t: 4 });

    await embedded.plot.hover();
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  } finally {
    slides.stop();
  }
  await plaviz.open("./?embed=1");
  expect(await plaviz.points()).not.toEqual(sixPoints);
  await plaviz.press("Step");
  await plaviz.open();
  expect(await plaviz.points()).toEqual(sixPoints);
});
