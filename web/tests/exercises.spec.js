// Exercises in the forms that courses ask for.
import { expect, near, referenceText, table, test } from "./helpers.js";

const rowsOf = (page, id) => page.locator(`${id} tbody tr`);

async function typePoints(plaviz, text) {
  await plaviz.role("textbox", "The points as text").fill(text);
  await plaviz.press("Use these points");
}

test("Li Hang's example is typed, tabled, copied and written in its dual form", async ({ plaviz, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.locator("#open-data").click();
  await plaviz.press("Type…");
  await typePoints(plaviz, "x1 = (3, 3), y1 = +1\n4 3 maybe");
  await expect(page.locator("#typing-error")).toContainText("Line 2");
  await expect(plaviz.role("textbox", "The points as text")).toHaveValue(/maybe/);
  await typePoints(plaviz, "x1 = (3, 3), y1 = +1\n4 3 1\n(1,1) -1");
  await page.locator("#open-algorithm").click();
  await page.locator("#conventions summary").click();
  await plaviz.choose("Course or textbook", "Li Hang’s book");
  await expect(plaviz.role("textbox", "Most passes")).toBeDisabled();
  await expect(page.locator("#unused-passes")).toBeVisible();

  await plaviz.press("Step", "Step");
  await expect(rowsOf(page, "#steps-table")).toHaveCount(2);
  await plaviz.press("To end");
  await expect(rowsOf(page, "#steps-table").last()).toContainText("(−3, 1, 1)");
  await rowsOf(page, "#steps-table").nth(4).click();
  await plaviz.expectState({ t: 5, w: [-1, 3, 3] });
  await plaviz.press("Widen", "Copy", "As Markdown");
  await expect(plaviz.notice).toContainText("Copied the start and 7 rows");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("| 7 | 3 | 1 | 1 | -1 | 2 | -1 | -1 | -1 | -3 | 1 | 1 |");

  await plaviz.press("To end");
  await plaviz.role("tab", "Points").click();
  await expect(page.locator("[id^=alpha-]")).toHaveText(["2", "0", "5"]);
  await page.locator("#dual summary").click();
  await expect(page.locator("#dual-sum")).toContainText("2 · (1, 3, 3) − 5 · (1, 1, 1)");
  await plaviz.press("Gram matrix");
  await expect(page.locator("#gram-table td:not(:empty)")).toHaveText("18 21 6 21 25 7 6 7 2".split(" "));

  await plaviz.press("Select point 3", "Move the selected point up");
  await plaviz.expectState({ t: 0, w: [0, 0, 0] });
  expect((await plaviz.points())[1]).toEqual([1, 1, -1]);
});

test("one pass is shown visit by visit, and the average is drawn", async ({ plaviz, page }) => {
  await plaviz.call("load", "1 1 -1\n3 2 1\n2 4 1\n3 4 1\n2 3 -1");
  await plaviz.call("set", { start: [-1, 0, 0], zero: "positive", passes: 1 });
  await plaviz.press("To end", "Widen", "Every visit");
  await expect(rowsOf(page, "#steps-table").locator("td:nth-of-type(5)")).toHaveText(["", "−1", "−1", "14", "17", "12"]);
  await expect(plaviz.card).toContainText("Stopped after 1 pass");
  await plaviz.press("One more pass", "To end", "Narrow");
  await expect(page.locator("#card-status")).toHaveText("pass 2");

  await page.locator("#open-algorithm").click();
  await plaviz.role("checkbox", "Average the weights").check();
  await expect(page.locator("#legend")).toContainText("average");
  await expect(page.locator("#mistakes-keys")).toContainText(`average: ${(await plaviz.state()).average.mistakes}`);
});

test("every published exercise has its answer", async ({ plaviz }) => {
  const exercises = JSON.parse(referenceText("exercises.json")).filter(({ set }) => !set.transform);
  const usual = { order: "cycle", zero: "mistake", x0: 1, start: "zero", arithmetic: "exact", passes: 0, average: false };
  expect(exercises.length).toBeGreaterThan(10);
  for (const { name, points, file, set, state, rows, alphas, scores } of exercises) {
    await plaviz.call("load", file ? referenceText(file) : table(points));
    await plaviz.call("set", { ...usual, ...set });
    await plaviz.call("seek", Infinity);
    const average = state.average ? { w: near(state.average.w) } : null;
    expect(await plaviz.state(), name).toMatchObject({ ...state, w: near(state.w), average });
    if (rows) expect((await plaviz.call("steps")).map(({ row }) => row), name).toEqual(rows);
    if (alphas) expect(await plaviz.call("alphas"), name).toEqual(alphas);
    if (scores) expect((await plaviz.call("steps", { visits: true })).map(({ score }) => score), name).toEqual(scores);
  }
});

test("worksheets with a fixed threshold and with outputs ±1 are entered as a student would", async ({ plaviz, page }) => {
  await plaviz.openDrawer("Algorithm");
  await plaviz.choose("Course or textbook", "A fixed threshold");
  await plaviz.type("Learning rate η", "0.5");
  const field = (name) => plaviz.role("group", "Starting weights").getByRole("textbox", { name, exact: true });
  for (const [name, text] of [["w1", "0.6"], ["w2", "0.6"], ["threshold", "1"], ["threshold", "one"]]) {
    await field(name).fill(text);
    await plaviz.keys("Enter");
  }
  await expect(plaviz.notice).toContainText("number");
  await expect(field("threshold")).toHaveValue("1");
  await plaviz.openExample("OR");
  await expect(page.locator("#algorithm-name")).toHaveText("Outputs 0 and 1, fixed threshold");
  await plaviz.press("To end");
  await plaviz.expectState({ t: 2, status: "halted", w: [-1, 1.1, 1.1] });

  await plaviz.openDrawer("Data");
  await plaviz.press("Type…");
  await typePoints(plaviz, "2 3 1\n4 1 1\n1 2 -1\n2 4 -1\n3 2 1");
  await plaviz.openDrawer("Algorithm");
  await plaviz.choose("Course or textbook", "Outputs ±1, target − output");
  await page.locator("#set-start").selectOption("zero");
  await plaviz.type("Learning rate η", "0.1");
  await plaviz.press("To end");
  await plaviz.expectState({ t: 9, status: "halted", w: [-0.2, 1, -0.6] });

  await plaviz.choose("Course or textbook", await page.locator("#set-course [value=ntu]").textContent());
  await expect(page.locator("#algorithm-name")).toHaveText("NTU, changed");
  await plaviz.press("Change back");
  await plaviz.reload();
  await expect(page.locator("#algorithm-name")).toHaveText("NTU");
});
