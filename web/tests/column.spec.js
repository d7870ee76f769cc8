// The column beside the plot: a card that keeps its height, Widen, and messages that cover no point.
import { expect, referenceText, sixPoints, table, test } from "./helpers.js";

const and = "0,0,-1\n0,1,-1\n1,0,-1\n1,1,1";
const xor = "0,0,-1\n0,1,1\n1,0,1\n1,1,-1";
const usual = { zero: "mistake", update: "label", eta: 1, pocket: false, limit: 0, fixedBias: false, bias: "first", start: "zero" };

/** Runs whose steps have the longest messages. */
const runs = [
  [table(sixPoints), {}],
  [xor, { limit: 10 }],
  [xor, { pocket: true, limit: 10 }],
  [and, { zero: "positive", update: "error", eta: 0.1 }],
  [and, { zero: "positive", fixedBias: true, bias: "threshold", start: [-0.2, 0, 0], limit: 10 }],
];

for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
  test(`the card keeps its height through a run, and all of it fits, in ${lang}`, async ({ unopened: plaviz, page }) => {
    await plaviz.open(`./?lang=${lang}`);
    for (const [points, settings] of runs) {
      await plaviz.call("load", points);
      await plaviz.call("set", { ...usual, ...settings });
      const sizes = await page.evaluate(async () => {
        const card = document.getElementById("card");
        const seen = new Set();
        for (let t = 0; t <= 11; t++) {
          await pla.seek(t);
          await pla.state();
          seen.add(`${card.offsetHeight} high, ${card.scrollHeight - card.clientHeight} hidden`);
        }
        return [...seen];
      });
      expect.soft(sizes, JSON.stringify(settings)).toEqual([expect.stringMatching(/, 0 hidden$/)]);
    }
  });
}

test("with the pocket on, one message, the chart and the table's last rows are all on screen", async ({ plaviz, page }) => {
  await plaviz.openExample("Noisy labels");
  await plaviz.press("To end");
  await expect(page.locator("#side .box:visible")).toHaveText([/^No line separates these points, so PLA stopped at its limit/]);
  await expect(page.locator("#mistakes-curves")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#steps-table tbody tr").nth(-3)).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#steps-table [aria-current]")).toBeInViewport({ ratio: 0.9 });
});

test("Widen shows a worksheet's table and the corrections in each pass", async ({ plaviz, page }) => {
  const flowers = referenceText("iris_uci.data").split("\n").slice(0, 100).map((line) => line.split(","));
  await plaviz.call("load", table(flowers.map(([sepal, , petal], i) => [sepal, petal, i < 50 ? -1 : 1])));
  await plaviz.call("set", { zero: "positive", update: "bipolar", eta: 0.1 });
  await plaviz.press("To end", "Widen");
  await expect(page.locator("#passes-table tr:first-child td")).toHaveText(["", "2", "2", "3", "2", "1", "0"]);
  await expect(page.locator("#steps-table thead")).toContainText(/target\s*sum\s*output\s*error/);
  expect((await page.locator("#panels").boundingBox()).width).toBeGreaterThan(1366 / 2);
  await plaviz.keys("w");
  await expect(page.locator("#passes")).toBeHidden();
});

test("XOR says that it repeats once its second pass has begun", async ({ plaviz }) => {
  await plaviz.call("load", xor);
  await plaviz.call("seek", 3);
  await plaviz.expectState({ repeats: null });
  await plaviz.press("Step");
  await expect(plaviz.verdict).toContainText("Pass 2 begins with the same weights as pass 1, so this goes on for ever.");
  await plaviz.expectState({ repeats: [1, 2] });
});

test("a hint and a notice leave the plot and its legend free", async ({ plaviz, page }) => {
  const plot = await plaviz.plot.boundingBox();
  const legend = await page.locator("#legend").boundingBox();
  expect((await page.locator("#hint").boundingBox()).y).toBeGreaterThanOrEqual(legend.y + legend.height);
  await plaviz.type("Weight of x2", "abc");
  await expect(plaviz.notice).toBeVisible();
  expect((await plaviz.notice.boundingBox()).x).toBeGreaterThanOrEqual(plot.x + plot.width);
  expect(await plaviz.plot.boundingBox()).toEqual(plot);
});
