// Large files and long runs.
import assert from "node:assert/strict";
import { cloud, documents, seededRandom, sharedFile } from "./data.js";
import { alternate, atMost, count, holds, mb, median, ms, noted, ratio, taskMs } from "./figures.js";
import { runToEnd, typicalSeed } from "./speed.js";
import { Tab } from "./tab.js";

/** Opens a file in a fresh page, and returns the page and what that cost. */
async function openAfresh(setup, text) {
  const tab = await Tab.open(setup);
  await tab.sendFile("points", text);
  await tab.rest();
  const before = await tab.memory();
  let time;
  const longest = await tab.longestTask(async () => {
    time = await tab.load("points");
  });
  return { tab, time, longest, memory: (await tab.memory()) - before };
}

export async function* open(setup) {
  const mostGrowth = 12; // for ten times the rows
  const sizes = [100_000, 1_000_000].map((n) => ({ text: cloud(n, { seed: typicalSeed }), costs: [] }));
  for (let round = 0; round < setup.slowRounds; round++) {
    for (const { text, costs } of sizes) {
      costs.push(await openAfresh(setup, text));
      await costs.at(-1).tab.close();
    }
  }
  const medians = (key) => sizes.map(({ costs }) => median(costs.map((cost) => cost[key])));
  for (const [key, format] of [["time", ms], ["memory", mb]]) {
    const [small, large] = medians(key);
    yield atMost(`Opening 1,000,000 rows ÷ 100,000: ${key}`, large / small, mostGrowth, ratio, `${format(large)} ÷ ${format(small)}`);
  }
  const [small, large] = medians("longest");
  yield atMost("Opening 100,000 rows, longest task", small, 100, taskMs);
  yield atMost("Opening 1,000,000 rows, longest task", large, 100, taskMs);
}

/** Times an action in each round, from a page at rest, and returns the median. */
async function timeFromRest(setup, tab, action) {
  const [time] = await alternate(setup.rounds, async () => {
    await tab.rest();
    return tab.time(action);
  });
  return time;
}

/**
 * In each round calls prepare, waits for the page to rest, and times the event of the given type that input causes.
 * Both get the round's number. Returns the medians of Tab.timeInput.
 */
async function timeInput(setup, tab, { type, prepare, input }) {
  const rounds = [];
  for (let round = 0; round < setup.rounds; round++) {
    await prepare?.(round);
    await tab.rest();
    rounds.push(await tab.timeInput(type, () => input(round)));
  }
  return { sent: median(rounds.map((times) => times.sent)), shown: median(rounds.map((times) => times.shown)) };
}

export async function* million(setup) {
  const { tab } = await openAfresh(setup, cloud(1_000_000, { seed: typicalSeed }));
  const { mouse } = tab.page;
  const frames = await tab.page.evaluate(() => window.probe.frames);
  const moveTo = async (selector, across) => mouse.move(...(await tab.place(selector, across)));
  const click = () => mouse.down().then(() => mouse.up());
  const moveToNewPlace = (round) => moveTo("#plot", 0.3 + (0.4 * round) / setup.rounds);

  const step = await timeInput(setup, tab, { type: "click", prepare: () => moveTo("#step"), input: click });
  const hover = await timeInput(setup, tab, { type: "pointermove", input: moveToNewPlace });
  await moveTo("#plot", 0.1);
  await mouse.down();
  const pan = await timeInput(setup, tab, { type: "pointermove", input: (round) => moveTo("#plot", round % 2 ? 0.1 : 0.12) });
  await mouse.up();
  const { n, t } = await tab.state();
  const drawn = (await tab.page.evaluate(() => window.probe.frames)) > frames;
  await tab.click("#tool-erase");
  const erase = await timeInput(setup, tab, { type: "pointerup", prepare: moveToNewPlace, input: click });
  assert.equal((await tab.state()).n, n - setup.rounds);

  yield holds("1,000,000 points open, draw and step", n === 1_000_000 && drawn && t === setup.rounds);
  yield noted("1,000,000 points, input to screen", `step ${ms(step.shown)}, hover ${ms(hover.shown)}, erase ${ms(erase.shown)}`);
  yield atMost("1,000,000 points, input to screen: pan ÷ step", pan.shown / step.shown, 1.5, ratio, ms(pan.shown));
  const sent = Object.entries({ step, hover, pan, erase }).map(([name, times]) => `${name} ${ms(times.sent)}`);
  yield noted("1,000,000 points, input until the frame goes to WebGL", sent.join(", "));
}

export async function* wide(setup) {
  const whole = await openAfresh(setup, documents(20_242, 47_236, 1_500_000));
  const { n, d } = await whole.tab.state();
  const name = `${count(n)} × ${count(d)} sparse`;
  yield noted(`Opening ${name}`, `${ms(whole.time)}, longest task ${taskMs(whole.longest)}`);
  yield noted(`${name}, input to screen`, await stepAndEnd(setup, whole.tab));
  await whole.tab.rest();
  assert.equal((await whole.tab.state()).status, "halted");
  yield atMost(`${name}: all memory, after the run`, await whole.tab.memory(), 300, mb);
  await whole.tab.close();

  const { tab, time, longest, memory } = await openAfresh(setup, sharedFile("rcv1_first200_2024fall.txt"));
  yield atMost("Opening rcv1's first 200 rows: memory added", memory, 30, mb);
  yield noted(`Opening rcv1's first 200 rows, ${count((await tab.state()).d)} features`, `${ms(time)}, longest task ${taskMs(longest)}`);
  yield noted("rcv1's first 200 rows, input to screen", await stepAndEnd(setup, tab));
}

async function stepAndEnd(setup, tab) {
  const step = await timeFromRest(setup, tab, () => tab.click("#step"));
  const end = await timeFromRest(setup, tab, () => tab.click("#reset").then(() => tab.click("#end")));
  return `step ${ms(step)}, to end ${ms(end)}`;
}

export async function* longRun(setup) {
  const limit = 10_000_000;
  for (const pocket of [false, true]) {
    const what = `10,000,000 corrections${pocket ? " with the pocket" : ""}`;
    const tab = await Tab.open(setup, cloud(100, { noise: 0.1 }));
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
    yield atMost(`${what}: longest task`, longest, 100, taskMs);
    await tab.close();
  }
}
