import { expect, sixPoints, table, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";

test("the lesson can be completed, and gives the learner's own work back", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("seek", 2);
  const own = await plaviz.state();
  const feedback = page.locator("#lesson-feedback");
  const solve = async (action, outcome, next = "Next") => {
    await expect(feedback).toBeEmpty();
    await (typeof action === "string" ? plaviz.press(action) : action());
    await expect(feedback).toContainText(outcome);
    await expect(page.locator("#lesson")).not.toContainText(/[{}]|NaN/);
    await plaviz.press(next);
  };
  await plaviz.press("Start the lesson");
  await expect(plaviz.role("heading", "What learning is")).toBeFocused();
  await solve("To end", "Done.");
  await solve("○ Approve", "Not this time.");
  await solve("Toward the ○", "Right.", "Go on");
  await solve("Away from the ×", "Right.");
  await solve("On some other line", "Right.", "Go on");
  await solve(async () => {
    while ((await plaviz.state()).status === "running") await plaviz.keys("s");
  }, "Done.");
  await solve(async () => {
    const [a, b] = (await plaviz.points()).filter((point) => point[2] > 0);
    await plaviz.clickAt([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], { button: "right" });
  }, "Done.");
  await solve("Fewer", "Right.");
  await solve(async () => {
    const { wf: [w0, w1, w2] } = await plaviz.state();
    const score = ([x1, x2]) => w0 + w1 * x1 + w2 * x2;
    const [nearest] = (await plaviz.points()).toSorted((a, b) => Math.abs(score(a)) - Math.abs(score(b)));
    const share = (0.7 * score(nearest)) / (w1 * w1 + w2 * w2);
    await plaviz.drag(nearest, [nearest[0] - share * w1, nearest[1] - share * w2]);
  }, "Done.");
  await solve("Fewer mistakes", "Right.", "Finish");

  await expect(feedback).toBeHidden();
  await expect(plaviz.button("Start the lesson")).toBeFocused();
  expect(await plaviz.state()).toEqual(own);
});

test("nothing gives a prediction away", async ({ unopened: plaviz, page }) => {
  await plaviz.open("./?lesson=6");
  await expect(plaviz.role("heading", "Why it halts")).toBeVisible();
  await expect(plaviz.button("To end")).toBeDisabled();
  await plaviz.keys("End", "s", "Space");
  await plaviz.clickAt([1.1, 1.1]);
  await plaviz.expectState({ t: 0 });
  await expect(page.locator("#position")).toHaveText("0 / ?");
  await expect(plaviz.verdict).toBeHidden();

  await plaviz.role("link", "2").click();
  await expect(page).toHaveURL(/lesson=2$/);
  const side = await plaviz.ink("positive-side");
  const strong = await plaviz.ink("strong");
  const hidden = await plaviz.stillPicture();
  await plaviz.press("× Deny");
  const shown = await plaviz.stillPicture();
  for (const ink of [side, strong]) expect(hidden.find(ink, 1).length).toBeLessThan(shown.find(ink, 1).length / 10);
});

test("a stop survives a reload, and leaving restores the work from before", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("seek", Infinity);
  const own = await plaviz.state();
  await plaviz.press("Start the lesson");
  await plaviz.role("link", "5").click();
  await plaviz.press("Clear");
  await plaviz.reload();
  await expect(plaviz.role("heading", "When no line will do")).toBeVisible();
  await plaviz.press("Leave");
  expect(await plaviz.state()).toEqual(own);
  await expect(page).not.toHaveURL(/lesson/);
  const picture = await plaviz.stillPicture();
  expect(lineCover(picture, (await plaviz.camera()).inPlot, own.w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);
});
