// Whether long use makes memory grow.
import { setTimeout as sleep } from "node:timers/promises";
import { cloud, seededRandom } from "./data.js";
import { atMost, count, holds, mb } from "./figures.js";
import { Tab } from "./tab.js";

/** Plays, adds, drags, erases, undoes and looks around. It leaves about as many points as it found. */
async function useOnce(tab, draw) {
  const randomPlace = () => [0.25 + draw() / 2, 0.15 + 0.7 * draw()];
  const oneOf = (...options) => options[Math.floor(draw() * options.length)];
  await tab.click(oneOf("#tab-proof", "#tab-steps", "#tab-points"));
  await tab.setSpeed(oneOf(0.6, 10, 100));
  await tab.click(oneOf("#view-plane", "#view-angle"));
  await tab.click("#play");
  await sleep(1000);
  await tab.click("#view-plane");
  const from = randomPlace();
  const to = randomPlace();
  await tab.click(oneOf("#tool-positive", "#tool-negative"));
  await tab.click("#plot", ...from);
  await tab.drag(from, to, 5);
  await tab.click("#tool-erase");
  await tab.click("#plot", ...to);
  await tab.click("#undo");
  await tab.page.waitForSelector("#redo"); // it shows only when there is something to redo
  await tab.click("#redo");
}

async function sample(tab) {
  await tab.rest();
  await tab.devtools.send("HeapProfiler.collectGarbage");
  const { JSHeapUsedSize, Nodes } = await tab.metrics();
  return { wasm: await tab.memory(), heap: JSHeapUsedSize / 1e6, nodes: Nodes };
}

/** The first half fills the undo history and the caches; the second must add next to nothing. */
export async function* soak(setup) {
  const tab = await Tab.open(setup, cloud(1000, { noise: 0.1 }), { pocket: true, limit: 100_000 });
  const draw = seededRandom(1);
  const samples = [await sample(tab)];
  for (let half = 0; half < 2; half++) {
    const end = Date.now() + (setup.minutes * 60_000) / 2;
    while (Date.now() < end) await useOnce(tab, draw);
    await tab.click("#tab-points");
    samples.push(await sample(tab));
  }
  const limits = [
    { key: "wasm", name: "wasm memory", most: 5, format: mb },
    { key: "heap", name: "JavaScript heap", most: 1, format: mb },
    { key: "nodes", name: "DOM nodes", most: 500, format: count },
  ];
  for (const { key, name, most, format } of limits) {
    const values = samples.map((each) => each[key]);
    const what = `${setup.minutes} minutes of use, growth in the second half: ${name}`;
    yield atMost(what, values[2] - values[1], most, format, values.map(format).join(" → "));
  }
}

export async function* undo(setup) {
  const edits = 250;
  const tab = await Tab.open(setup, cloud(20));
  const steps = await tab.page.evaluate(async (changes) => {
    for (let seed = 2; seed < 2 + changes; seed++) await pla.set({ seed });
    const button = document.getElementById("undo");
    let undone = 0;
    while (button.ariaDisabled !== "true" && undone <= changes) {
      button.click();
      await pla.state();
      undone++;
    }
    return undone;
  }, edits);
  yield holds("The undo history is bounded", 0 < steps && steps < edits, `${steps} of ${edits} changes kept`);
}
