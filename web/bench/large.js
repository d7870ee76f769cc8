// Large files and long runs.
import assert from "node:assert/strict";
import { cloud, documents, seededRandom, sharedFile } from "./data.js";
import { alternate, atMost, count, holds, mb, median, ms, noted, ratio, task } from "./figures.js";
import { runToEnd, typicalSeed } from "./speed.js";
import { Tab } from "./tab.js";

/** Opens a file in a fresh page, and returns the page and what that cost. */
async function openAfresh(site, text) {
  const tab = await Tab.open(site);
  await tab.sendFile("points", text);
  await tab.rest();
  const before = await tab.memory();
  let time;
  const longest = await tab.longestTask(async () => {
    time = await tab.load("points");
  });
  return { tab, time, longest, memory: (await tab.memory()) - before };
}

export async function* open(site) {
  const aboutTen = 12;
  const sizes = [100_000, 1_000_000].map((n) => ({ text: cloud(n, { seed: typicalSeed }), costs: [] }));
  for (let round = 0; round < Math.min(site.rounds, 3); round++) {
    for (const { text, costs } of sizes) {
      costs.push(await openAfresh(site, text));
      await costs.at(-1).tab.close();
    }
  }
  const medians = (key) => sizes.map(({ costs }) => median(costs.map((cost) => cost[key])));
  for (const [key, format] of [["time", ms], ["memory", mb]]) {
    const [small, large] = medians(key);
    yield atMost(`Opening 1,000,000 rows ÷ 100,000: ${key}`, large / small, aboutTen, ratio, `${format(large)} ÷ ${format(small)}`);
  }
  const [small, large] = medians("longest");
  yield atMost("Opening 100,000 rows, longest task", small, 100, task);
  yield atMost("Opening 1,000,000 rows, longest task", large, 100, task);
}

/** Times an action three times, from a page at rest, and returns the median. */
async function timeFromRest(tab, action) {
  let round = 0;
  const [time] = await alternate(3, () => tab.rest().then(() => tab.time(() => action(round++))));
  return time;
}

export async function* million(site) {
  const { tab } = await openAfresh(site, cloud(1_000_000, { seed: typicalSeed }));
  const frames = await tab.page.evaluate(() => window.probe.frames);
  const step = await timeFromRest(tab, () => tab.click("#step"));
  const hover = await timeFromRest(tab, async (round) => tab.page.mouse.move(...(await tab.place("#plot", 0.4 + round / 10))));
  const pan = await timeFromRest(tab, () => tab.drag([0.5, 0.5], [0.52, 0.5], 1));
  const { n, t } = await tab.state();
  const drawn = (await tab.page.evaluate(() => window.probe.frames)) > frames;
  await tab.click("#tool-erase");
  const erase = await timeFromRest(tab, (round) => tab.click("#plot", 0.4 + round / 10));
  assert.equal((await tab.state()).n, n - 3);
  yield holds("1,000,000 points open, draw and step", n === 1_000_000 && drawn && t === 3);
  yield noted("1,000,000 points, input to screen", `step ${ms(step)}, hover ${ms(hover)}`);
  yield atMost("1,000,000 points, pan ÷ step", pan / step, 1.5, ratio, ms(pan));
  yield atMost("1,000,000 points, erase one ÷ step", erase / step, 2, ratio, ms(erase));
}

export async function* wide(site) {
  const whole = await openAfresh(site, documents(20_242, 47_236, 1_500_000));
  const { n, d } = await whole.tab.state();
  const name = `${count(n)} × ${count(d)} sparse`;
  yield noted(`Opening ${name}`, `${ms(whole.time)}, longest task ${task(whole.longest)}`);
  yield noted(`${name}, input to screen`, await stepAndEnd(whole.tab));
  await whole.tab.rest();
  assert.equal((await whole.tab.state()).status, "halted");
  yield atMost(`${name}: all memory, after the run`, await whole.tab.memory(), 300, mb);
  await whole.tab.close();

  const { tab, time, longest, memory } = await openAfresh(site, sharedFile("rcv1_first200_2024fall.txt"));
  yield atMost("Opening rcv1's first 200 rows: memory added", memory, 30, mb);
  yield noted(`Opening rcv1's first 200 rows, ${count((await tab.state()).d)} features`, `${ms(time)}, longest task ${task(longest)}`);
  yield noted("rcv1's first 200 rows, input to screen", await stepAndEnd(tab));
}

async function stepAndEnd(tab) {
  const step = await timeFromRest(tab, () => tab.click("#step"));
  const end = await timeFromRest(tab, () => tab.click("#reset").then(() => tab.click("#end")));
  return `step ${ms(step)}, to end ${ms(end)}`;
}

export async function* longRun(site) {
  const limit = 10_000_000;
  for (const pocket of [false, true]) {
    const what = `10,000,000 corrections${pocket ? " with the pocket" : ""}`;
    const tab = await Tab.open(site, cloud(100, { noise: 0.1 }));
    await tab.click("#tab-steps");
    const before = await tab.memory();
    const longest = await tab.longestTask(() => runToEnd(tab, { limit, pocket }));
    assert.equal((await tab.state()).t, limit);

    const draw = seededRandom(1);
    const steps = [0, limit - 1, ...Array.from({ length: 30 }, () => Math.floor(draw() * limit))];
    const seeks = await tab.page.evaluate(async (goals) => {
      const times = [];
      for (const t of goals) {
        await window.probe.rendered();
        const begin = performance.now();
        await pla.seek(t);
        times.push(performance.now() - begin);
      }
      return times;
    }, steps);
    yield atMost(`${what}: memory added`, (await tab.memory()) - before, 100, mb);
    yield atMost(`${what}: slowest of ${steps.length} seeks`, Math.max(...seeks), 50, ms);
    yield atMost(`${what}: longest task`, longest, 100, task);
    await tab.close();
  }
}
