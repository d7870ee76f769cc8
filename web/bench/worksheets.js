// How long a class's worksheets take.
import assert from "node:assert/strict";
import { alternate, atMost, holds, ms } from "./figures.js";
import { Tab } from "./tab.js";

/** Clicks a button. Resolves to the time until the page asks the browser to print, and whether progress showed. */
async function timePrinting(tab, button) {
  await tab.page.evaluate(() => {
    const begin = performance.now();
    let showedProgress = false;
    const observer = new MutationObserver(() => {
      showedProgress = true;
    });
    observer.observe(document.getElementById("sheets-job"), { attributeFilter: ["hidden"] });
    window.probe.outcome = new Promise((resolve) => {
      window.print = () => {
        observer.disconnect();
        resolve({ time: performance.now() - begin, showedProgress });
      };
    });
  });
  await tab.click(button);
  return tab.page.evaluate(() => window.probe.outcome);
}

export async function* worksheets(setup) {
  const tab = await Tab.open(setup);
  const { page } = tab;
  await page.click("#open-more");
  await page.click("#menu-worksheets");
  for (const box of await page.locator("#sheets-kinds input").all()) await box.check();
  await page.fill("#sheets-versions", "200");
  await page.fill("#sheets-seed", "1");
  let showedProgress = true;
  const trial = (button) => async () => {
    await tab.rest();
    const outcome = await timePrinting(tab, button);
    assert.equal(await page.locator("#printout section").count(), 800);
    showedProgress &&= outcome.showedProgress;
    return outcome.time;
  };
  const [sheets, solutions] = await alternate(setup.slowRounds, trial("#sheets-print"), trial("#sheets-solutions"));
  yield atMost("200 worksheets of all four kinds, until the print dialog", sheets, 5000, ms);
  yield atMost("Their solutions", solutions, 5000, ms);
  yield holds("Worksheets show progress", showedProgress);
  await tab.close();
}
