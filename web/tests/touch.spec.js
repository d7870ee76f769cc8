import { expect, phone, pixels, sixPoints, table, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";
import { expectPointsNear } from "./support/plaviz.js";

test.use(phone);

/** Moves one finger along each [from, to], all at once. */
async function swipe(plaviz, ...paths) {
  const devtools = await plaviz.page.context().newCDPSession(plaviz.page);
  const { onPage } = await plaviz.camera();
  const fingers = (s) =>
    paths.map(([from, to], id) => {
      const [x, y] = onPage(from[0] + s * (to[0] - from[0]), from[1] + s * (to[1] - from[1]));
      return { id, x, y };
    });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(0) });
  for (const s of [0.25, 0.5, 0.75, 1]) await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(s) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the main job by touch", pixels, async ({ plaviz, page }) => {
  await plaviz.button("Clear").tap();
  for (const point of sixPoints) {
    await plaviz.button(point[2] > 0 ? "Add +1" : "Add −1").tap();
    await plaviz.tapAt(point);
  }
  await swipe(plaviz, [sixPoints[0], [-0.3, 0.95]]);
  expectPointsNear(await plaviz.points(), sixPoints.with(0, [-0.3, 0.95, 1]));
  for (let t = 1; (await plaviz.state()).status === "running"; t++) {
    await plaviz.button("Step").tap();
    await plaviz.expectState({ t });
  }
  const { inPlot } = await plaviz.camera();
  const { w, status } = await plaviz.state();
  expect(status).toBe("halted");
  expect(lineCover(await plaviz.stillPicture(), inPlot, w, await plaviz.ink("strong"))).toBeGreaterThan(0.6);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a pinch zooms the plot and not the page, and adds no point", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await swipe(plaviz, [[-0.3, 0], [-0.6, 0]], [[0.3, 0], [0.6, 0]]);
  await plaviz.tapAt([0.4, -0.4]);
  expectPointsNear(await plaviz.points(), [...sixPoints, [0.2, -0.2, 1]]);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("a tap on a tooltip or outside the plot closes it, and adds no point", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("seek", 2);
  const state = await plaviz.state();
  for (const target of [plaviz.tooltip, page.locator("#position")]) {
    await plaviz.tapAt(sixPoints[3]);
    await expect(plaviz.tooltip).toContainText("Point 4");
    await target.tap();
    await expect(plaviz.tooltip).toBeHidden();
    expect(await plaviz.state()).toEqual(state);
  }
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 375, height: 667 } });

  test("in the lesson, a tap among the × adds a ○ however near they are", async ({ unopened: plaviz }) => {
    await plaviz.open("./?lesson=separable");
    const points = await plaviz.points();
    const [x1, x2] = points.find((point) => point[2] < 0);
    await plaviz.tapAt([x1 + 0.05, x2]);
    await plaviz.expectState({ n: points.length + 1 });
  });
});
