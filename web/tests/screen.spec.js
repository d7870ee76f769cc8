import { expect, freshTest, pixels, sixPoints, table, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";

/** Expects one canvas pixel to each of the screen's, and the line in its place. */
async function expectSharp(plaviz, ratio) {
  const faults = () =>
    plaviz.frame.evaluate((wanted) => {
      const canvas = document.querySelector("canvas");
      const { width, height } = canvas.getBoundingClientRect();
      const stretch = Math.max(Math.abs(canvas.width - width * wanted), Math.abs(canvas.height - height * wanted));
      return { stretched: stretch > 0.1, misfit: Math.max(Math.abs(width - innerWidth), Math.abs(height - innerHeight)) > 1 };
    }, ratio);
  await expect.poll(faults).toEqual({ stretched: false, misfit: false });
}

async function expectLine(plaviz, ratio) {
  const { inPlot } = await plaviz.camera();
  const { w } = await plaviz.state();
  const locate = (x1, x2) => inPlot(x1, x2).map((value) => value * ratio);
  expect(lineCover(await plaviz.stillPicture(), locate, w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);
}

for (const ratio of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    freshTest("the plot is sharp, also after a resize", pixels, async ({ plaviz, page }) => {
      await plaviz.call("seek", Infinity);
      await expectSharp(plaviz, ratio);
      await expectLine(plaviz, ratio);
      await page.setViewportSize({ width: 1201, height: 651 });
      await expectSharp(plaviz, ratio);
      await expectLine(plaviz, ratio);
    });
  });
}

test("the plot follows a change of pixel ratio, as on another monitor", async ({ plaviz, page, context }) => {
  const devtools = await context.newCDPSession(page);
  for (const [deviceScaleFactor, contrast] of [[2, "more"], [1.25, "no-preference"], [1, "more"]]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", { ...page.viewportSize(), deviceScaleFactor, mobile: false });
    await page.emulateMedia({ contrast }); // an emulated ratio alone does not make Chromium look at its media queries again
    await expectSharp(plaviz, deviceScaleFactor);
  }
});

test("the plot follows a change of theme", pixels, async ({ plaviz, page }) => {
  await plaviz.press("Reset"); // without a line, neither side is tinted
  const light = await plaviz.ink("paper");
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await plaviz.ink("paper");
  const picture = await plaviz.stillPicture();
  expect(dark).not.toEqual(light);
  expect(picture.find(dark, 2).length).toBeGreaterThan((picture.width * picture.height) / 2);
});

test("a page at rest makes no GL calls", pixels, async ({ unopened: plaviz, page }) => {
  await page.addInitScript(() => {
    window.glCalls = 0;
    const gl = WebGL2RenderingContext.prototype;
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
      if (typeof value !== "function") continue;
      gl[name] = function (...args) {
        window.glCalls++;
        return value.apply(this, args);
      };
    }
  });
  await plaviz.open();
  await plaviz.call("load", table(sixPoints));
  await plaviz.press("Step");
  await plaviz.rest();
  const calls = () => plaviz.frame.evaluate(() => window.glCalls);
  const before = await calls();
  expect(before).toBeGreaterThan(0);
  await plaviz.moveTo([0, 0]);
  await plaviz.button("More").hover();
  await page.evaluate(async () => {
    for (let i = 0; i < 60; i++) await new Promise(requestAnimationFrame);
  });
  expect(await calls()).toBe(before);
});
