// Work at the stated limits, in each view and tab: none of it may freeze the page.
import { cloud, seededRandom } from "./data.js";
import { alternate, atMost, ms, ratio, taskMs } from "./figures.js";
import { Tab } from "./tab.js";

/** Returns n rows in LIBSVM's format, with two values each and indices up to d. */
function sparseRows(n, d) {
  const draw = seededRandom(1);
  return Array.from({ length: n }, (_, i) => `${i % 2 ? -1 : 1} ${1 + Math.floor((draw() * d) / 2)}:1 ${d - i}:2\n`).join("");
}

/** Returns n rows of d digits, labelled by the first. */
function denseRows(n, d) {
  const draw = seededRandom(1);
  return Array.from({ length: n }, () => {
    const digits = Array.from({ length: d }, () => Math.floor(10 * draw()));
    return `${digits},${digits[0] < 5 ? -1 : 1}\n`;
  }).join("");
}

/** Returns formulas of nearly the greatest length, whose boundary winds all over the plot. */
function waves(count) {
  return Array.from({ length: count }, (_, i) => Array.from({ length: 12 }, (_, k) => `cos(${41 + 7 * k + i}x1*x2)`).join("+"));
}

const cases = {
  "8 long formulas": { text: () => cloud(30, { noise: 0.1 }), settings: { transform: waves(8) } },
  "3 long formulas": { text: () => cloud(30, { noise: 0.1 }), settings: { transform: waves(3) } },
  "100 long formulas": { text: () => cloud(30, { noise: 0.1 }), settings: { transform: waves(100) } },
  "300 long formulas": { text: () => cloud(30, { noise: 0.1 }), settings: { transform: waves(300) } },
  "2,000 rows with indices to 1,000,000": { text: () => sparseRows(2000, 1_000_000) },
  "12 such rows": { text: () => sparseRows(12, 1_000_000) },
  "20 rows of 999,999 features": { text: () => denseRows(20, 999_999) },
  "200,000 rows of 100 features": { text: () => denseRows(200_000, 100), settings: { limit: 1000 } },
  "1,000,000 noisy points": { text: () => cloud(1_000_000, { noise: 0.1 }) },
  "10,000,000 corrections with the pocket": { text: () => cloud(100, { noise: 0.1 }), settings: { limit: 10_000_000, pocket: true } },
};

const seek = (tab, t) => tab.page.evaluate((step) => pla.seek(step), t);

async function zoom(tab) {
  await tab.page.mouse.move(...(await tab.place("#plot")));
  await tab.page.mouse.wheel(0, -100);
}

async function showGram(tab) {
  await tab.click("#tab-points");
  await tab.page.locator("#dual summary").click();
  if (await tab.page.locator("#show-gram").isVisible()) await tab.page.locator("#show-gram").click();
}

/** Returns the longest task of each thing that a user can do with some work, by the name of that thing. */
async function longestTasks(setup, { text, settings }) {
  const tab = await Tab.open(setup);
  const tasks = {};
  await tab.sendFile("points", text());
  await tab.rest();
  tasks.opening = await tab.longestTask(async () => {
    await tab.load("points");
    if (settings) await tab.page.evaluate((values) => pla.set(values), settings);
  });
  async function browse() {
    await seek(tab, 0);
    await zoom(tab);
    await tab.click("#step");
    await tab.rest();
    await seek(tab, Infinity);
  }
  await showGram(tab);
  await tab.click("#tab-lab");
  for (const view of ["weights", "space", "angle", "plane"]) {
    tasks[`the ${view} view`] = await tab.longestTask(async () => {
      const suits = await tab.page.evaluate((name) => pla.view(name).then(() => true, () => false), view);
      if (suits) await browse();
    });
  }
  for (const name of ["steps", "proof", "points"]) {
    tasks[`the ${name} tab`] = await tab.longestTask(() => tab.click(`#tab-${name}`).then(browse));
  }
  await tab.click("#tab-lab");
  await tab.click("#widen"); // this has a row of its own
  await tab.rest();
  tasks["the widened table"] = await tab.longestTask(() => tab.click("#tab-steps").then(browse));
  await tab.page.click("#open-view");
  await tab.page.click("#layer-trail");
  await tab.page.keyboard.press("Escape");
  tasks["the pocket, the average and the trail"] = await tab.longestTask(async () => {
    await tab.page.evaluate(() => pla.set({ pocket: true, average: true, limit: 100 }));
    await browse();
  });
  await tab.close();
  return tasks;
}

export async function* limits(setup) {
  for (const [name, work] of Object.entries(cases)) {
    const [[where, longest]] = Object.entries(await longestTasks(setup, work)).toSorted((a, b) => b[1] - a[1]);
    yield atMost(`${name}: longest task`, longest, 200, taskMs, longest > 0 && where);
  }
  // A new size of the canvas waits for the GPU, whatever the work is.
  const tab = await Tab.open(setup);
  yield atMost("Widen, on the opening scene: longest task", await tab.longestTask(() => tab.click("#widen")), 200, taskMs);
}

/** Compares sparse rows that differ only in how large their indices are. */
export async function* indices(setup) {
  const actions = {
    "opening 2,000 rows": { n: 2000, act: (tab) => tab.load("points") },
    "a zoom at t = 0": { n: 2000, prepare: (tab) => tab.load("points"), act: zoom },
    "a step beside the Gram matrix": { n: 12, prepare: (tab) => tab.load("points").then(() => showGram(tab)), act: (tab) => seek(tab, 1) },
  };
  for (const [name, { n, prepare, act }] of Object.entries(actions)) {
    const trial = (d) => async () => {
      const tab = await Tab.open(setup);
      await tab.sendFile("points", sparseRows(n, d));
      await prepare?.(tab);
      await tab.rest();
      const time = await tab.time(() => act(tab));
      await tab.close();
      return time;
    };
    const [large, small] = await alternate(setup.slowRounds, trial(1_000_000), trial(10_000));
    yield atMost(`Indices to 1,000,000 ÷ 10,000: ${name}`, large / small, 3, ratio, `${ms(large)} ÷ ${ms(small)}`);
  }
}
