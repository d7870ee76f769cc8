// The page in Firefox and in WebKit. Starting one takes seconds, so each test does several things in steps.
import { expect } from "@playwright/test";
import { dist } from "../tools/server.js";
import { pixels, sixPoints, table } from "./helpers.js";
import { lineCover, Picture } from "./support/picture.js";
import { expectPointsNear } from "./support/plaviz.js";
import { test } from "./support/webdriver/fixtures.js";

// Each test starts a whole browser, which on a busy machine can take most of the usual limit.
test.describe.configure({ timeout: 300_000 });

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
  const { name, content } = await plaviz.download("More", "Export…", "Picture (PNG)");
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

/** So many points go to IndexedDB instead of local storage. */
async function expectLargeWorkToSurvive(plaviz) {
  await plaviz.call("load", "0.125,0.25,1\n-0.125,-0.25,-1\n".repeat(2500));
  const isStored = () => {
    const { behind, versions } = JSON.parse(sessionStorage.getItem("plaviz / tab"));
    return !behind && versions.length === 1 && versions[0].summary.points === 5000;
  };
  await expect.poll(() => plaviz.browser.evaluate(isStored)).toBe(true);
  await plaviz.reload();
  await plaviz.expectState({ n: 5000 });
}

async function expectHiddenEmbedToGetItsColours(plaviz, host) {
  const { browser } = plaviz;
  host.publish("/plaviz/", dist);
  await browser.goto(host.publishPage(`<body style="margin: 0"><iframe hidden src="plaviz/?embed=1" width="720" height="560"></iframe>`));
  await browser.evaluate(() => frames[0].pla.ready);
  await browser.evaluate(() => (document.querySelector("iframe").hidden = false));
  const hex = await browser.evaluate(() => frames[0].getComputedStyle(frames[0].document.body).getPropertyValue("--positive"));
  const ink = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  const pixelsOfPoints = async () => (await plaviz.screenshot()).countNear([360, 250], 140, ink);
  await expect.poll(pixelsOfPoints).toBeGreaterThan(100);
}

test("Firefox: the main job, an export, large work and a hidden embed", pixels, async ({ startFirefox, host }) => {
  const plaviz = await startFirefox();
  await test.step("the main job, a reload and an export", () => doMainJobReloadAndExport(plaviz));
  await test.step("work in IndexedDB survives a reload", () => expectLargeWorkToSurvive(plaviz));
  await test.step("an embed that was loaded while hidden has its colours", () => expectHiddenEmbedToGetItsColours(plaviz, host));
});

test("WebKit: the main job, an export and large work", pixels, async ({ startWebKit }) => {
  const plaviz = await startWebKit();
  await test.step("the main job, a reload and an export", () => doMainJobReloadAndExport(plaviz));
  await test.step("work in IndexedDB survives a reload", () => expectLargeWorkToSurvive(plaviz));
});

test("Firefox draws labels as text while it resists fingerprinting, and saves no picture of noise", pixels, async ({ startFirefox }) => {
  const plaviz = await startFirefox({ "privacy.resistFingerprinting": true });
  await plaviz.open();
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("set", { start: [0.2, 0.8, 0] });
  const ink = await plaviz.ink("muted");
  const ground = await plaviz.ink("positive-side");
  await expect(async () => {
    const { box } = await plaviz.camera();
    const screenshot = await plaviz.screenshot();
    // The name x₂ stands to the right of the top of its axis. Noise in its place would hide the ground.
    const name = screenshot.crop({ x: box.x + box.width / 2 + 4, y: box.y + 2, width: 24, height: 28 });
    expect(name.find(ink, 60).length, "the name's ink").toBeGreaterThan(10);
    expect(name.find(ground, 25).length, "the ground around it").toBeGreaterThan(0.7 * 24 * 28);
  }).toPass({ timeout: 60_000 });

  await plaviz.press("More", "Export…", "Picture (PNG)");
  const notice = () => plaviz.browser.evaluate(() => document.getElementById("notice").textContent);
  await expect.poll(notice).toContain("The browser could not make the picture.");
});
