// Practice, as a student uses it. The right answers are worked out here, and not read from the page.
import { expect, freshTest, phone, Plaviz, test } from "./helpers.js";

/** Its points begin (4, −4) ○, (−4, 4) ×, (4, 0) ×, and a score of 0 is a mistake. */
const runProblem = "./?practice=run&seed=4172&course=mit";

const messageOf = (page) => page.locator("#practice-message");

/** Types each number where the keyboard is, and presses Enter. */
async function enter(page, ...numbers) {
  for (const number of numbers) {
    await page.keyboard.type(String(number));
    await page.keyboard.press("Enter");
  }
}

/** Yields the visits of plain PLA from w = 0, up to the end of its first clean pass. */
function* visits(points) {
  let w = [0, 0, 0];
  for (let clean = false; !clean; ) {
    clean = true;
    for (const [x1, x2, y] of points) {
      const score = w[0] + w[1] * x1 + w[2] * x2;
      const wrong = y * score <= 0;
      if (wrong) w = [w[0] + y, w[1] + y * x1, w[2] + y * x2];
      clean &&= !wrong;
      yield { score, wrong, w };
    }
  }
}

test("a whole run goes by keyboard, and leaving brings back the user's work", async ({ plaviz, page }) => {
  await plaviz.call("seek", 2);
  const own = await plaviz.state();
  await plaviz.press("Practice");
  await expect(plaviz.role("textbox", "Score of point 1")).toBeFocused();
  await expect(plaviz.button("Step")).toBeHidden();
  for (const { score, wrong, w } of visits(await plaviz.points())) {
    await enter(page, score);
    await plaviz.keys(wrong ? "y" : "n");
    if (wrong) await enter(page, ...w);
  }
  await plaviz.press("It has halted");
  await expect(messageOf(page)).toContainText("You made no slip.");
  await expect(page.locator("#practice-number")).toContainText("1 solved without help");

  const solved = page.url();
  await plaviz.press("Another problem");
  await expect(page).not.toHaveURL(solved);
  await page.goBack();
  await expect(messageOf(page)).toContainText("You made no slip.");
  await plaviz.press("Leave");
  expect(await plaviz.state()).toEqual(own);
  await expect(page).not.toHaveURL(/practice/);
});

test("a slip is named and drawn, and a reload keeps the place and what was typed", async ({ page }) => {
  const plaviz = await new Plaviz(page).open(runProblem);
  await plaviz.type("Score of point 1", "0");
  await plaviz.press("yes");
  await enter(page, "2/2", "4,0", "−4");
  await plaviz.press("Show me");
  await expect(messageOf(page)).toContainText("= −31");
  await enter(page, 17);
  await plaviz.press("yes");
  await enter(page, 2, 8, -4);
  await expect(messageOf(page)).toContainText("You added x.");
  await expect(messageOf(page)).toContainText("from 17 to 34");
  await expect(page.locator("#legend")).toContainText("the line that you typed");
  await expect(page.locator("#practice [aria-invalid]")).toHaveCount(2);

  await page.keyboard.type("0");
  await plaviz.reload();
  await expect(plaviz.role("textbox", "w0")).toHaveValue("0");
  await expect(plaviz.role("textbox", "w1")).toHaveValue("8");
  await plaviz.type("w1", "0");
  await expect(messageOf(page)).toHaveText("Right. What is the score of point 4?");
});

test("Let me do it works the points on screen in their notation, and the menu leads to worksheets", async ({ plaviz, page }) => {
  await plaviz.call("load", "3,3,1\n4,3,1\n1,1,-1");
  await plaviz.call("set", { bias: "last", eta: 0.5 });
  await plaviz.press("Widen", "Let me do it");
  await enter(page, 0);
  await plaviz.press("yes");
  await enter(page, 1.5, 1.5, 1);
  await expect(messageOf(page)).toContainText("You moved the bias without η.");
  await plaviz.choose("Practice", "Work out the bound");
  await plaviz.press("Worksheets…");
  await expect(page.locator("#dialog-sheets")).toBeVisible();
});

test("an embed sets the problem that a script does, and takes points picked in the list", async ({ page }) => {
  const plaviz = await new Plaviz(page).open("./?embed=1&practice=separate&seed=11");
  const points = await plaviz.points();
  expect(await plaviz.call("practice", { kind: "separate", seed: 11 })).toMatchObject({ points, set: { x0: 1 } });
  await expect(plaviz.call("practice", { kind: "exam" })).rejects.toThrow("run, separate, bound or pocket");
  await plaviz.press("No line can");
  for (const point of [1, 2, 4]) await plaviz.role("checkbox", `Point ${point}`).check();
  await plaviz.press("Check");
  await expect(page.locator("#legend")).toContainText("a line that separates the picked points");
  await plaviz.role("checkbox", "Point 3").check();
  await plaviz.press("Check");
  await expect(messageOf(page)).toContainText("No line separates points 1, 2, 3, 4");
});

test("the lesson ends with an offer to practise", async ({ page }) => {
  const plaviz = await new Plaviz(page).open("./?lesson=recap");
  await plaviz.press("Either no line fits, or the margin is tiny", "Practise by hand");
  await expect(plaviz.role("textbox", "Score of point 1")).toBeVisible();
  await expect(page).toHaveURL(/\?practice=run&seed=\d+&course=pla$/);
});

test.describe("on a phone", () => {
  test.use({ ...phone, viewport: { width: 390, height: 420 } }); // what a number pad leaves

  freshTest("a row needs only digits, and its message stays in sight", async ({ page }) => {
    const plaviz = await new Plaviz(page).open(runProblem);
    await plaviz.role("textbox", "Score of point 1").tap();
    await page.keyboard.type("0");
    await plaviz.button("yes").tap();
    await page.keyboard.type("1");
    await plaviz.button("Next").tap();
    await page.keyboard.type("5");
    await plaviz.role("textbox", "w2").tap();
    await plaviz.button("Change the sign of w2").tap();
    await page.keyboard.type("4");
    await expect(plaviz.role("textbox", "w2")).toHaveValue("−4");
    await plaviz.button("Check").tap();
    await expect(messageOf(page)).toContainText("w1 = 0 + 1·4, which is not 5.");
    await expect(plaviz.role("textbox", "w1")).toBeFocused();
    await expect(plaviz.role("textbox", "w1")).toBeInViewport({ ratio: 1 });
    await expect(plaviz.button("Check")).toBeInViewport({ ratio: 1 });
  });
});
