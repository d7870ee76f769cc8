// How long Check my run takes, from the drop of a text until its verdict is on screen.
import assert from "node:assert/strict";
import { cloud, seededRandom, sharedFile } from "./data.js";
import { alternate, atMost, ms, taskMs } from "./figures.js";
import { Tab } from "./tab.js";

/** Returns what a student's program prints on a table of points: the weights after each of its corrections. */
function printed(table, { limit = Infinity, isRandom = false, biasSign = 1 } = {}) {
  const rows = table.trim().split("\n").map((line) => [1, ...line.trim().split(/[\s,]+/).map(Number)]);
  const w = Array.from({ length: rows[0].length - 1 }, () => 0);
  const isMistake = (row) => row.at(-1) * w.reduce((sum, v, j) => sum + v * row[j], 0) <= 0;
  const draw = seededRandom(1);
  const lines = [];
  for (let i = 0; lines.length < limit && rows.some(isMistake); i++) {
    const row = rows[isRandom ? Math.floor(draw() * rows.length) : i % rows.length];
    if (!isMistake(row)) continue;
    for (const j of w.keys()) w[j] += (j === 0 ? biasSign : 1) * row.at(-1) * row[j];
    lines.push(`t=${lines.length + 1} w=[${w.map((v) => v.toFixed(6)).join(", ")}]\n`);
  }
  return lines.join("");
}

/** Runs in the page. Drops the text on the panel, and returns the milliseconds until the verdict is rendered. */
async function timeCheck() {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(window.probe.files.printed);
  const begin = performance.now();
  document.getElementById("check").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  while (!document.querySelector("#check-lines mark")) await new Promise(requestAnimationFrame);
  return (await window.probe.rendered()) - begin;
}

async function* measure(setup, what, table, text, verdict, target) {
  const tab = await Tab.open(setup, table);
  await tab.sendFile("printed", text);
  await tab.page.click("#open-more");
  await tab.page.click("#menu-check");
  await tab.rest();
  const trial = async () => {
    const time = await tab.page.evaluate(timeCheck);
    await tab.click("#check-clear");
    await tab.rest();
    return time;
  };
  let time;
  const longest = await tab.longestTask(async () => {
    [time] = await alternate(setup.slowRounds, trial);
  });
  assert.equal((await tab.page.evaluate(() => pla.check(window.probe.files.printed))).verdict, verdict);
  yield atMost(`Check of ${what}`, time, target, ms, `longest task ${taskMs(longest)}`);
  await tab.close();
}

export async function* check(setup) {
  const noisy = cloud(400, { noise: 0.1 });
  const limit = 10_000;
  const long = printed(noisy, { limit });
  yield* measure(setup, "10,000 lines in a cycle", noisy, long, "convention", 5000);
  yield* measure(setup, "10,000 lines in a random order", noisy, printed(noisy, { limit, isRandom: true }), "valid", 5000);
  yield* measure(setup, "10,000 lines with a slip", noisy, printed(noisy, { limit, biasSign: -1 }), "slip", 5000);
  yield* measure(setup, "10,000 lines and an unexplained last", noisy, `${long}w=[9, 9, 9]`, "unexplained", 5000);

  const ntu = sharedFile("hw1_15_train.dat");
  yield* measure(setup, "NTU 15's 45 corrections", ntu, printed(ntu), "same", 1000);
  yield* measure(setup, "NTU 15 in a random order", ntu, printed(ntu, { isRandom: true }), "valid", 1000);
}
