import { expect, pixels, reference, test } from "./helpers.js";

const mean = async (page, measure) => {
  const row = page.getByRole("row").filter({ has: page.getByRole("button", { name: measure, exact: true }) });
  return parseFloat(await row.getByRole("cell").first().textContent());
};

test("the verdict offers the pocket, which improves, and carries on past a raised limit", pixels, async ({ plaviz }) => {
  await plaviz.openExample("Noisy labels");
  await plaviz.switchSetting("Keep the best in a pocket", false);
  await plaviz.expectState({ pocket: null });
  await plaviz.press("Use a pocket", "Widen");
  let before = await plaviz.state();
  for (let i = 0; i < 2; i++) {
    await plaviz.press("Next improvement");
    const after = await plaviz.state();
    expect(after.pocket).toEqual({ t: after.t, w: after.w, mistakes: after.mistakes });
    expect(after.mistakes).toBeLessThan(before.pocket.mistakes);
    before = after;
  }
  await plaviz.press("To end");
  const end = await plaviz.state();
  expect(end.status).toBe("limit");
  const panel = plaviz.role("tabpanel", "Steps");
  await expect(panel).toContainText(`pocket: ${end.pocket.mistakes}`);
  await expect(panel).toContainText(`fewest of any line: ${end.fewest}`);
  const without = await plaviz.stillPicture();
  expect(without.find(await plaviz.ink("pocket")).length).toBeGreaterThan(200);
  await plaviz.role("checkbox", "Show the best line").check();
  expect((await plaviz.stillPicture()).differences(without)).toBeGreaterThan(200);
  await panel.getByText("Errors, precision and recall").click();
  await expect(panel).toContainText("Recall for");

  await plaviz.press("Run longer");
  await plaviz.expectState({ t: end.t, w: end.w, status: "running" });
});

test("NTU 18 and 19 through the page's own controls", async ({ plaviz, page }) => {
  await plaviz.openFile(reference("hw1_18_train.dat"));
  await plaviz.role("tab", "Lab").click();
  await plaviz.choose("Homework preset", "NTU 18, 19: pocket, 50 corrections");
  await expect(page.getByText("This question needs a test set")).toBeVisible();
  await plaviz.openFile(reference("hw1_18_test.dat"), "Open test set…");
  await expect(plaviz.notice).toContainText("500 points");
  await plaviz.press("Run");
  await expect(page.getByText("2,000 runs; 2,000 ended with mistakes.")).toBeVisible({ timeout: 90_000 });
  expect(Math.abs((await mean(page, "Pocket’s test error")) - 0.132)).toBeLessThan(0.004);
  expect(Math.abs((await mean(page, "Test error")) - 0.356)).toBeLessThan(0.02);
});

test("a lab's table downloads, a bar plays one of its runs, and η makes no difference", async ({ plaviz, page }) => {
  await plaviz.chooseOrder("At random");
  await plaviz.role("tab", "Lab").click();
  await plaviz.type("runs", "200");
  await plaviz.press("Run");
  await expect(page.getByText("200 runs; 0 ended with mistakes.")).toBeVisible();
  const [header, ...rows] = (await plaviz.download("Download CSV")).text.trim().split("\n").map((line) => line.split(","));
  const corrections = rows.map((row) => Number(row[header.indexOf("corrections")]));
  expect(corrections).toHaveLength(200);
  const first = await mean(page, "Corrections");
  expect(first).toBeCloseTo(corrections.reduce((sum, count) => sum + count) / 200, 1);

  const column = (name) => rows.map((row) => Number(row[header.indexOf(name)]));
  const average = (name) => column(name).reduce((sum, value) => sum + value) / 200;
  expect(await mean(page, "Last w₁")).toBeCloseTo(average("w1"), 2);
  expect(await mean(page, "Last ‖w‖²")).toBeCloseTo(average("squared_length"), 1);

  const bar = page.locator("#histogram [data-do]").last();
  // A bar reads "12 to 14: 3 runs", or "12: 3 runs".
  const [low, high = low] = (await bar.textContent()).split(":")[0].match(/\d+/g).map(Number);
  await bar.click();
  await expect(plaviz.button("Pause")).toBeVisible();
  await plaviz.press("To end");
  const { t } = await plaviz.state();
  expect(t).toBeGreaterThanOrEqual(low);
  expect(t).toBeLessThanOrEqual(high);

  await plaviz.inDrawer("Algorithm", () => plaviz.type("Learning rate η", "0.5"));
  await plaviz.press("Run");
  await expect(page.getByText(/Before: 200 runs.*η: 1/)).toBeVisible();
  await expect.poll(() => mean(page, "Corrections")).toBe(first);
  const { weights, squaredLength } = await plaviz.call("lab", { runs: 200 });
  expect(weights.map((weight) => weight.mean)).toEqual(["w0", "w1", "w2"].map((name) => expect.closeTo(average(name) / 2, 9)));
  expect(squaredLength.mean).toBeCloseTo(average("squared_length") / 4, 9);

  await plaviz.reload();
  await plaviz.role("tab", "Lab").click();
  await expect(plaviz.role("textbox", "runs")).toHaveValue("200");
});

test("a long lab leaves the page live, and keeps its results when cancelled", async ({ plaviz, page }) => {
  await plaviz.openExample("Noisy labels");
  await plaviz.call("set", { order: "random", limit: 10_000 });
  await plaviz.role("tab", "Lab").click();
  await plaviz.type("runs", "100000");
  await plaviz.press("Run");
  await expect(plaviz.role("progressbar", "Lab")).toBeVisible();
  await plaviz.press("Step");
  await expect(plaviz.card).toContainText("Correction 1");

  // The table is written anew as results come in, which must not swallow a slow click.
  const measure = plaviz.button("Training error");
  const count = page.locator("#lab-count");
  await expect(count).toContainText("ended with mistakes");
  const { x, y } = await page.evaluate(() => {
    const button = document.getElementById("show-trainError");
    button.scrollIntoView({ block: "center" });
    return button.getBoundingClientRect().toJSON();
  });
  await page.mouse.move(x + 10, y + 8);
  await page.mouse.down();
  await page.evaluate(async () => {
    const bar = document.getElementById("lab-progress");
    const start = bar.value;
    while (bar.value < start + 0.002) await new Promise(requestAnimationFrame);
  });
  await page.mouse.up();
  await expect(measure).toHaveAttribute("aria-pressed", "true");

  await plaviz.press("Cancel");
  await expect(count).toContainText("Stopped short of 100,000.");
  await expect(plaviz.button("Run")).toBeVisible();
});

test("the generator draws shapes and many features, and a link keeps them", async ({ plaviz, page }) => {
  await plaviz.openDrawer("Data");
  await plaviz.role("slider", "Features").press("End");
  await plaviz.expectState({ d: 100, separable: true });
  await plaviz.press("Widen");
  await page.getByText("Errors, precision and recall").click();
  await expect(plaviz.role("rowheader", "P[f ≠ g], estimated")).toBeVisible();
  await plaviz.choose("Shape", "Two semicircles");
  await plaviz.role("slider", "Separation").press("End");
  await plaviz.expectState({ d: 2, separable: true });

  await plaviz.call("generate", { shape: "semicircles", n: 300, gap: -5, seed: 7 });
  await plaviz.expectState({ n: 300, separable: false });
  const points = await plaviz.call("points");
  await plaviz.open(await plaviz.call("link"));
  expect(await plaviz.call("points")).toEqual(points);
  await plaviz.openDrawer("Data");
  await expect(plaviz.role("slider", "Separation")).toHaveValue("-5");
});

test("a sweep charts corrections under their bound, downloads, and plays a typical run", async ({ plaviz, page }) => {
  await plaviz.role("tab", "Lab").click();
  await plaviz.choose("Sweep", "Gap");
  await plaviz.type("runs", "21");
  await plaviz.press("Run");
  await expect(page.getByText(/147 runs; 0 ended with mistakes. No run used more than/)).toBeVisible();
  await expect(page.locator("#sweep-chart circle")).toHaveCount(14);
  const [header, ...rows] = (await plaviz.download("Download CSV")).text.trim().split("\n").map((line) => line.split(","));
  const column = (name, gap) => rows.filter((row) => row[header.indexOf("gap")] === gap).map((row) => Number(row[header.indexOf(name)]));
  const median = column("corrections", "0.05").toSorted((a, b) => a - b)[10];
  await plaviz.press("Gap 0.05: watch a typical run", "To end");
  await plaviz.expectState({ t: median, status: "halted" });
  await expect(page.locator("#lab-stale")).toBeHidden();
});

test("Caltech 2, question 10, gives the error on noisy labels", async ({ plaviz, page }) => {
  await plaviz.role("tab", "Lab").click();
  await plaviz.choose("Homework preset", "Caltech HW 2, 9–10: circle, degree 2");
  await plaviz.type("runs", "100");
  await plaviz.press("Run");
  await expect(page.getByText("100 runs; 100 ended with mistakes.")).toBeVisible({ timeout: 60_000 });
  await expect(page.locator("#lab-note")).toContainText("estimated from a sample of 10,000 points");
  expect(Math.abs(Number(await page.locator("#lab-note b").textContent()) - 0.126)).toBeLessThan(0.003);
});

test("a double click on Run starts the lab, and a refused count does not", async ({ plaviz, page }) => {
  await plaviz.call("generate", { n: 500 });
  await plaviz.role("tab", "Lab").click();
  await plaviz.role("textbox", "runs").fill("many");
  await plaviz.press("Run");
  await expect(plaviz.notice).toContainText("number of runs");
  await expect(plaviz.role("textbox", "runs")).toHaveValue("many");
  await expect(page.locator("#lab-intro")).toBeVisible();
  await plaviz.role("textbox", "runs").fill("3000");
  await plaviz.button("Run").dblclick();
  await expect(page.locator("#lab-count")).toHaveText("3,000 runs; 0 ended with mistakes.");
});
