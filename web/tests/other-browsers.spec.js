// The main job, a reload and an export in Firefox and in WebKit.
import { expect } from "@playwright/test";
import { sixPoints } from "./helpers.js";
import { lineCover, Picture } from "./support/picture.js";
import { expectPointsNear } from "./support/plaviz.js";
import { test } from "./support/webdriver/fixtures.js";

// Each test starts a whole browser, which on a busy machine can take most of the usual limit.
test.describe.configure({ timeout: 300_000 });

function openExportDialog(plaviz) {
  return plaviz.press("More", "Export…");
}

/** Expects the line of w and every point in a picture. `locate` maps (x1, x2) to its pixels. */
async function expectPlot(plaviz, picture, locate, w) {
  expect(lineCover(picture, locate, w, await plaviz.ink("strong")), "the share of the line that is drawn").toBeGreaterThan(0.7);
  for (const [x1, x2, y] of sixPoints) {
    const ink = await plaviz.ink(y > 0 ? "positive" : "negative");
    expect(picture.countNear(locate(x1, x2), 18, ink), `the point at (${x1}, ${x2})`).toBeGreaterThan(10);
  }
}

/** Waits for the last correction's animation to end in the right picture. */
async function expectPlotOnScreen(plaviz, w) {
  await expect(async () => {
    const { inPlot, box } = await plaviz.camera();
    const screenshot = await plaviz.screenshot();
    await expectPlot(plaviz, screenshot.crop(box), inPlot, w);
  }).toPass({ timeout: 60_000 });
}

async function clickPointsAndStepToHalt(plaviz) {
  await plaviz.press("Clear");
  await plaviz.expectState({ n: 0 });
  for (const [i, point] of sixPoints.entries()) {
    await plaviz.press(point[2] > 0 ? "Add +1" : "Add −1");
    await plaviz.clickAt(point);
    await plaviz.expectState({ n: i + 1 });
  }
  expectPointsNear(await plaviz.points(), sixPoints);

  let state = await plaviz.state();
  while (state.status === "running") {
    await plaviz.press("Step");
    await plaviz.expectState({ t: state.t + 1 });
    state = await plaviz.state();
  }
  expect(state).toMatchObject({ status: "halted", mistakes: 0 });
  expect(state.t).toBeGreaterThan(1);
  return state;
}

async function expectExportedPlot(plaviz, w) {
  await openExportDialog(plaviz);
  const { name, content } = await plaviz.download("Picture (PNG)");
  expect(name).toMatch(/\.png$/);
  const picture = Picture.fromPNG(content);
  const { inPlot, box } = await plaviz.camera();
  const locate = (x1, x2) => inPlot(x1, x2).map((value) => (value * picture.width) / box.width);
  await expectPlot(plaviz, picture, locate, w);
}

async function doMainJobReloadAndExport(plaviz) {
  await plaviz.open();
  const state = await clickPointsAndStepToHalt(plaviz);
  await expectPlotOnScreen(plaviz, state.w);

  await plaviz.reload();
  expect(await plaviz.state()).toEqual(state);
  await expectPlotOnScreen(plaviz, state.w);

  await expectExportedPlot(plaviz, state.w);
}

test("Firefox: the main job, a reload and an export", async ({ startFirefox }) => {
  await doMainJobReloadAndExport(await startFirefox());
});

test("WebKit: the main job, a reload and an export", async ({ startWebKit }) => {
  await doMainJobReloadAndExport(await startWebKit());
});
