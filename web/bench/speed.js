// How long runs, the verdict and the lab take.
import assert from "node:assert/strict";
import * as baseline from "./baseline.js";
import { cloud, sharedFile } from "./data.js";
import { alternate, atMost, count, holds, median, middleHalf, ms, noted, ratio, taskMs } from "./figures.js";
import { Tab } from "./tab.js";

/** The first seed whose 100,000 points take within 5% of 70,000 corrections. */
export const typicalSeed = 10;
/** The first seed whose 100,000 points take under 15,000 corrections. */
const easySeed = 6;

/** Rounds that are not counted, in which the browser optimises both sides. */
const warmUps = 5;

/**
 * Returns a function that times a JavaScript loop on the tab's points, in a blank page of the same browser, and checks
 * that it ends as the tab's run did.
 * With a scale that makes the points whole numbers, the loop is exact.
 */
async function baselineTrial(setup, tab, plainLoop, { limit, scale }) {
  const page = await setup.browser.newPage();
  await page.addScriptTag({ content: `window.loop = ${plainLoop}` });
  const width = await page.evaluate(([json, factor]) => {
    const points = JSON.parse(json);
    window.rows = Float64Array.from(points.flatMap((p) => [1, ...p.slice(0, -1)].map((v) => v * p.at(-1))));
    if (factor) window.rows = window.rows.map((v) => Math.round(v * factor));
    return points[0].length;
  }, [await tab.page.evaluate(async () => JSON.stringify(await pla.points())), scale]);

  return async () => {
    await tab.rest();
    const { time, result } = await page.evaluate((args) => {
      const begin = performance.now();
      return { result: window.loop(window.rows, ...args), time: performance.now() - begin };
    }, [width, limit]);
    if (scale) result.w = result.w.map((v) => v / scale);
    const { t, w, pocket } = await tab.state();
    assert.deepEqual({ t, w, ...(pocket && { pocket }) }, result, "The page and the JavaScript loop must end with the same bits.");
    return time;
  };
}

/**
 * Runs to the end, and returns the milliseconds until the result is `known` to a script, and until it is `shown`.
 * The clock starts before pla.set, because the page works ahead on a new run unasked.
 */
export function runToEnd(tab, settings) {
  return tab.page.evaluate(async (values) => {
    const begin = performance.now();
    await pla.set(values);
    await pla.seek(Infinity);
    const known = performance.now() - begin;
    return { known, shown: (await window.probe.rendered()) - begin };
  }, settings);
}

/** Yields the time of a run ÷ that of plainLoop, from the medians of alternating rounds. */
async function* compareWithBaseline(setup, what, text, settings, plainLoop, target) {
  const tab = await Tab.open(setup, text);
  const baselineTime = await baselineTrial(setup, tab, plainLoop, { limit: settings.limit });
  const rounds = [];
  for (let round = -warmUps; round < setup.rounds; round++) {
    const times = await runToEnd(tab, settings);
    times.javascript = await baselineTime();
    if (round >= 0) rounds.push(times);
  }
  const [known, shown, javascript] = ["known", "shown", "javascript"].map((key) => median(rounds.map((times) => times[key])));
  const name = `${what}, ${count((await tab.state()).t)} corrections ÷ JavaScript`;
  const spread = middleHalf(rounds.map((times) => times.known / times.javascript));
  yield atMost(name, known / javascript, target, ratio, `${ms(known)} ÷ ${ms(javascript)}; ${spread}`);
  yield noted(`${what}, until on screen ÷ JavaScript`, `${ratio(shown / javascript)} (${ms(shown)})`);
  await tab.close();
}

export async function* plane(setup) {
  const cycle = { order: "cycle" };
  yield* compareWithBaseline(setup, "100,000 points", cloud(100_000, { seed: typicalSeed }), cycle, baseline.plane, 0.5);
  yield* compareWithBaseline(setup, "An easy 100,000 points", cloud(100_000, { seed: easySeed }), cycle, baseline.plane, 1.5);
}

export async function* pocket(setup) {
  const settings = { pocket: true, limit: 10_000 };
  const text = cloud(10_000, { noise: 0.1 });
  yield* compareWithBaseline(setup, "Pocket, 10,000 noisy points", text, settings, baseline.planePocket, 0.35);

  // The run stops counting a step's mistakes once they exceed the pocket's. The chart then counts every step in full.
  const tab = await Tab.open(setup, text, settings);
  await tab.click("#tab-steps");
  const [charted] = await alternate(setup.rounds, () => timeMistakesChart(tab, settings));
  yield noted("Pocket, until the chart of every step's mistakes is whole", ms(charted));
  await tab.close();
}

/** Returns the time from the start of a run until the last change of its chart is rendered. */
async function timeMistakesChart(tab, settings) {
  await tab.rest();
  const watch = await tab.page.evaluateHandle(() => {
    const times = { begin: performance.now() };
    const observer = new MutationObserver(async () => {
      times.end = await window.probe.rendered();
    });
    observer.observe(document.getElementById("mistakes-curves"), { childList: true, attributes: true, subtree: true });
    return { times, observer };
  });
  await runToEnd(tab, settings);
  await tab.rest();
  return watch.evaluate(({ times, observer }) => {
    observer.disconnect();
    return times.end - times.begin;
  });
}

/** Starts a new run and clicks To end. Resolves to the time until the result is rendered, and whether progress showed. */
async function clickToEnd(tab) {
  const button = await tab.place("#end");
  await tab.page.evaluate(async () => {
    const begin = performance.now();
    await pla.set({ order: "cycle" });
    const [result, progress] = ["card-end", "task"].map((id) => document.getElementById(id));
    let showedProgress = false;
    window.probe.outcome = new Promise((resolve) => {
      const observer = new MutationObserver(async () => {
        showedProgress ||= !progress.hidden;
        if (!result.hasAttribute("data-final")) return;
        observer.disconnect();
        resolve({ time: (await window.probe.rendered()) - begin, showedProgress });
      });
      for (const element of [result, progress]) observer.observe(element, { attributeFilter: ["hidden", "data-final"] });
    });
  });
  await tab.page.mouse.click(...button);
  return tab.page.evaluate(() => window.probe.outcome);
}

export async function* sonar(setup) {
  yield* sonarIn(setup, "float");
  yield* sonarIn(setup, "exact", 10_000); // its values have four decimals
}

async function* sonarIn(setup, arithmetic, scale) {
  const what = `Sonar, ${arithmetic}`;
  const tab = await Tab.open(setup, sharedFile("sonar.csv"), { arithmetic });
  let showedProgress = true;
  const clicked = async () => {
    const outcome = await clickToEnd(tab);
    showedProgress &&= outcome.showedProgress;
    await tab.rest();
    return outcome.time;
  };
  const longest = await tab.longestTask(clicked);
  const scripted = async () => (await runToEnd(tab, { order: "cycle" })).known;
  const trials = [clicked, scripted, await baselineTrial(setup, tab, baseline.anyDimension, { scale })];
  const [click, script, javascript] = await alternate(setup.slowRounds, ...trials);
  const { t: length } = await tab.state();
  yield atMost(`${what}, ${count(length)} corrections ÷ JavaScript`, script / javascript, 0.33, ratio, `${ms(script)} ÷ ${ms(javascript)}`);
  yield noted(`${what}, from To end until on screen ÷ JavaScript`, `${ratio(click / javascript)} (${ms(click)})`);
  yield atMost(`${what}, longest task`, longest, 100, taskMs);

  await tab.page.evaluate(() => pla.set({ order: "cycle" }));
  await tab.click("#end");
  await tab.page.waitForFunction(() => !document.getElementById("task").hidden);
  await tab.click("#task button");
  const { t } = await tab.state();
  yield holds(`${what}, shows progress, and Stop stops it`, showedProgress && 0 < t && t < length);
  await tab.close();
}

export async function* verdict(setup) {
  for (const [kind, noise] of [["separable", 0], ["noisy", 0.1]]) {
    const tab = await Tab.open(setup, cloud(100_000, { seed: typicalSeed, noise }));
    // Another x0 makes the page forget its verdict.
    const [time] = await alternate(setup.rounds, async () => {
      await tab.page.evaluate(() => pla.set({ x0: 0 }));
      return tab.time(() => tab.page.evaluate(() => pla.set({ x0: 1 })));
    });
    assert.equal((await tab.state()).separable, noise === 0);
    yield atMost(`Verdict on 100,000 ${kind} points`, time, 500, ms);
    await tab.close();
  }
}

export async function* lab(setup) {
  yield* labIn(setup, "float");
  yield* labIn(setup, "exact");
}

async function* labIn(setup, arithmetic) {
  const settings = { arithmetic, order: "random", zero: "negative", pocket: true, limit: 100 };
  const tab = await Tab.open(setup, sharedFile("hw1_18_train.dat"), settings);
  await tab.sendFile("test", sharedFile("hw1_18_test.dat"));
  await tab.click("#tab-lab");
  const trial = () =>
    tab.time(async () => {
      const { pocketTestError } = await tab.page.evaluate(() => pla.lab({ runs: 2000, test: window.probe.files.test }));
      assert.ok(Math.abs(pocketTestError.mean - 0.116) < 0.003, `NTU 20 gives ${pocketTestError.mean}.`);
    });
  let time;
  const longest = await tab.longestTask(async () => {
    [time] = await alternate(setup.rounds, trial);
  });
  yield atMost(`NTU 20, ${arithmetic}, a lab of 2,000 runs`, time, 3000, ms);
  yield atMost(`NTU 20, ${arithmetic}, longest task`, longest, 100, taskMs);
  await tab.close();
}
