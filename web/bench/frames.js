// The frame rate while playing, and the work done at rest.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { cloud } from "./data.js";
import { alternate, atLeast, atMost, count, noted, ratio } from "./figures.js";
import { typicalSeed } from "./speed.js";
import { Tab } from "./tab.js";

/** The length of a measurement: two whole corrections at the normal speed. */
const playMs = 3333;

/** Returns the frames that the canvas draws in a second. */
function countFrames(tab) {
  return tab.page.evaluate(async (duration) => {
    const begin = performance.now();
    const frames = window.probe.frames;
    await new Promise((resolve) => setTimeout(resolve, duration));
    return (1000 * (window.probe.frames - frames)) / (performance.now() - begin);
  }, playMs);
}

/** Plays from step t, and returns the frame rate. */
async function frameRate(tab, t) {
  await tab.page.evaluate((step) => pla.seek(step), t);
  await tab.click("#play");
  const rate = await countFrames(tab);
  assert.equal(await tab.page.textContent("#play"), "Pause", "The run must outlast the measurement.");
  await tab.click("#play");
  await tab.rest();
  return rate;
}

/**
 * Returns a measurement of the frame rate with 100,000 points ÷ that with 20, after clicking some buttons.
 * A high speed needs noise, or the run on 20 points would halt too soon.
 */
function playing(what, { noise = 0, speed = 0.6, buttons = [] }) {
  return async function* (setup) {
    const tabs = [];
    for (const n of [100_000, 20]) {
      const tab = await Tab.open(setup, cloud(n, { seed: typicalSeed, noise }), { limit: noise ? 10_000 : 0 });
      for (const button of buttons) await tab.click(button);
      await tab.setSpeed(speed);
      await tab.rest();
      tabs.push(tab);
    }
    const [many, few] = await alternate(setup.slowRounds, ...tabs.map((tab) => () => frameRate(tab, 1)));
    yield atLeast(`Frame rate, 100,000 points ÷ 20: ${what}`, many / few, 0.8, ratio, `${count(many)} ÷ ${count(few)} a second`);
  };
}

export const play = playing("plane, proof charts", {});
export const playFast = playing("100 steps a second, mistakes chart", { noise: 0.3, speed: 100, buttons: ["#tab-steps"] });
export const playAngle = playing("angle view", { buttons: ["#view-angle"] });

/** Plays at once, while the page still works ahead and charts the mistakes. */
export async function* playAtOnce(setup) {
  const trial = (n) => async () => {
    const tab = await Tab.open(setup);
    await tab.click("#tab-steps");
    await tab.sendFile("points", cloud(n, { seed: typicalSeed, noise: 0.3 }));
    await tab.load("points");
    await tab.click("#play");
    const rate = await countFrames(tab);
    await tab.close();
    return rate;
  };
  const [many, few] = await alternate(setup.slowRounds, trial(100_000), trial(20));
  yield atLeast("Frame rate, 100,000 points ÷ 20: 30% noise, just opened", many / few, 0.8, ratio, `${count(many)} ÷ ${count(few)} a second`);
}

/** The ratios above would hide that both sides are slow. */
export async function* playEmpty(setup) {
  const tab = await Tab.open(setup, cloud(20, { seed: typicalSeed }));
  async function emptyRate() {
    const empty = await Tab.begin({ ...setup, url: setup.emptyUrl });
    await empty.page.waitForFunction(() => window.probe.frames > 3);
    const rate = await countFrames(empty);
    await empty.close();
    return rate;
  }
  const [ours, empty] = await alternate(setup.slowRounds, () => frameRate(tab, 1), emptyRate);
  yield noted("Frame rate, 20 points ÷ an empty Ebiten program", `${ratio(ours / empty)} (${count(ours)} ÷ ${count(empty)} a second)`);
}

/** The noise keeps both runs going. */
export async function* playCurve(setup) {
  const cubic = ["x1", "x2", "x1^2", "x1*x2", "x2^2", "x1^3", "x1^2*x2", "x1*x2^2", "x2^3"];
  const tabs = [];
  for (const transform of [cubic, []]) {
    tabs.push(await Tab.open(setup, cloud(1000, { seed: typicalSeed, noise: 0.1 }), { transform, limit: 10_000 }));
  }
  const [curve, line] = await alternate(setup.slowRounds, ...tabs.map((tab) => () => frameRate(tab, 20)));
  yield atLeast("Frame rate, 1,000 points: a cubic boundary ÷ a line", curve / line, 0.8, ratio, `${count(curve)} ÷ ${count(line)} a second`);
}

/** Drags in the middle of the plot on every animation frame, and returns the frames that the canvas draws in a second. */
async function turningRate(tab) {
  const rate = await tab.page.evaluate(async (duration) => {
    const plot = document.querySelector("iframe").contentWindow;
    const send = (type, x) => {
      const place = { clientX: plot.innerWidth / 2 + x, clientY: plot.innerHeight - 40 };
      plot.document.body.dispatchEvent(new plot.PointerEvent(type, { ...place, pointerId: 1, bubbles: true }));
    };
    const begin = performance.now();
    const frames = window.probe.frames;
    send("pointerdown", 0);
    for (let step = 1; performance.now() - begin < duration; step++) {
      send("pointermove", 80 * Math.sin(step / 8));
      await new Promise(requestAnimationFrame);
    }
    send("pointerup", 0);
    return (1000 * (window.probe.frames - frames)) / (performance.now() - begin);
  }, playMs);
  await tab.rest();
  assert.ok(rate > 0, "The drag must turn the view.");
  return rate;
}

export async function* turn(setup) {
  for (const view of ["space", "weights"]) {
    const tabs = [];
    for (const n of [10_000, 20]) {
      const tab = await Tab.open(setup, cloud(n, { seed: typicalSeed }));
      await tab.page.evaluate((name) => pla.view(name).then(() => pla.seek(3)), view);
      await tab.rest();
      tabs.push(tab);
    }
    const [many, few] = await alternate(setup.slowRounds, ...tabs.map((tab) => () => turningRate(tab)));
    yield atLeast(`Frame rate, 10,000 points ÷ 20: turning the ${view} view`, many / few, 0.8, ratio, `${count(many)} ÷ ${count(few)} a second`);
  }
}

/** Returns the bytes allocated under a node of a heap profile. */
const allocated = (node) => node.children.reduce((sum, child) => sum + allocated(child), node.selfSize);

export async function* rest(setup) {
  const restMs = 3000;
  const mostBytes = 30_000;
  const tab = await Tab.open(setup, cloud(100_000, { seed: typicalSeed }));
  await frameRate(tab, 0);
  await tab.page.evaluate(() => {
    window.probe.before = new Uint8Array(window.probe.memory.buffer).slice();
    window.probe.glCalls = 0;
  });
  await tab.devtools.send("HeapProfiler.startSampling", {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await sleep(restMs);
  const { profile } = await tab.devtools.send("HeapProfiler.stopSampling");
  const { glCalls, changed } = await tab.page.evaluate(() => ({
    glCalls: window.probe.glCalls,
    changed: new Uint8Array(window.probe.memory.buffer).reduce((sum, byte, i) => sum + (byte !== (window.probe.before[i] ?? 0)), 0),
  }));
  yield atMost("3 s at rest: GL calls", glCalls, 0, count);
  yield atMost("3 s at rest: bytes that JavaScript allocates", allocated(profile.head), mostBytes, count);
  yield atMost("3 s at rest: bytes of wasm memory that change", changed, mostBytes, count);
}
