import { expect, pixels, sixPoints, table, test } from "./helpers.js";
import { lineCover } from "./support/picture.js";

const heading = (page) => page.locator("#lesson-title");

test("the lesson can be completed by hand, and gives the learner's own work back", async ({ plaviz, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("seek", 2);
  const own = await plaviz.state();
  const feedback = page.locator("#lesson-feedback");
  const solve = async (action, outcome, next = "Next") => {
    await expect(feedback).toBeEmpty();
    await (typeof action === "string" ? plaviz.press(action) : action());
    await expect(feedback).toContainText(outcome);
    await plaviz.press(next);
  };
  const score = ([w0, w1, w2], [x1, x2]) => w0 + w1 * x1 + w2 * x2;

  await plaviz.press("Start the lesson");
  await expect(plaviz.role("heading", "What learning is")).toBeFocused();
  await solve(() => plaviz.press("More data", "More data"), "it learned");
  await solve("To end", "Done.");
  await solve("No: there is no pattern", "Right.", "Go on");
  for (const next of ["Case 3", "Case 4", "Drag the arrow"]) {
    await plaviz.press("Skip");
    await expect(page.locator("#lesson-task")).toContainText(next);
  }
  await solve(async () => {
    await plaviz.clickAt([0.9, 0.4]); // a stray click adds no point
    await plaviz.drag([0.6, -0.2], [0.15, -0.6]);
    await plaviz.drag([0.6, 0.15], [0.6, 0.39]);
    await plaviz.expectState({ n: 26 });
  }, "Done.");
  await solve("○ Approve", "Not this time.", "Go on");
  await solve(() => plaviz.clickAt([0.8, -0.5]), "Done.");
  await solve("It tilts about the origin", "Right.");
  await solve("Toward the ○", "Right.", "Go on");
  await solve("Away from the ×", "Right.");
  await solve(async () => {
    const points = await plaviz.points();
    for (let state = await plaviz.state(); state.mistakes > 0; state = await plaviz.state()) {
      await plaviz.clickAt(points.find((point) => point[2] * score(state.w, point) <= 0));
    }
  }, "Done.");
  await solve("On some other line", "Right.", "Go on");
  await solve("To end", "Done.");
  await solve(() => plaviz.clickAt([-0.3, 0.65]), "Done.", "Go on");
  await solve("To end", "for ever");
  await solve("Both raise it", "at least");
  await solve("It grows by less, or shrinks", "at most");
  await solve("2 times", "Right.", "Go on");
  await solve(() => page.locator("#imagined").press("End"), "here 25");
  await solve(async () => {
    const { wf } = await plaviz.state();
    const [nearest] = (await plaviz.points()).toSorted((a, b) => Math.abs(score(wf, a)) - Math.abs(score(wf, b)));
    const distance = score(wf, nearest) / (wf[1] ** 2 + wf[2] ** 2);
    const along = (share) => [nearest[0] - share * distance * wf[1], nearest[1] - share * distance * wf[2]];
    await plaviz.drag(nearest, along(1.4));
    await expect(feedback).toContainText("crossed");
    await plaviz.drag(along(1.4), along(0.7));
  }, "from 25.9 to");
  await solve("To end", "Done.");
  await solve("Fewer mistakes", "Right.");
  await solve("No, it makes mistakes", "Right.");
  await solve(() => page.getByRole("button", { name: "The product" }).click(), "Right.");
  await solve("Either no line fits, or the margin is tiny", "Right.", "Finish");

  await expect(feedback).toBeHidden();
  await expect(plaviz.button("Start the lesson")).toBeFocused();
  expect(await plaviz.state()).toEqual(own);
});

test("nothing gives a prediction away, yet it can be shared", pixels, async ({ unopened: plaviz, page }) => {
  await plaviz.open("./?lesson=8");
  await expect(heading(page)).toHaveText("Noise and the pocket");
  await expect(plaviz.button("To end")).toBeDisabled();
  await plaviz.keys("End", "s", "Space");
  await plaviz.clickAt([1.1, 1.1]);
  await plaviz.expectState({ t: 1, n: 60 });
  await expect(page.locator("#position")).toHaveText("1 / ?");
  await plaviz.press("Share");
  await expect(page.getByRole("dialog")).toContainText("?lesson=pocket");
  await plaviz.keys("Escape");

  await page.locator("#open-stops").click();
  await plaviz.role("link", "A score and a threshold").click();
  await expect(page).toHaveURL(/lesson=score$/);
  const side = await plaviz.ink("positive-side");
  const strong = await plaviz.ink("strong");
  const hidden = await plaviz.stillPicture();
  await plaviz.press("× Deny");
  const shown = await plaviz.stillPicture();
  for (const ink of [side, strong]) expect(hidden.find(ink, 1).length).toBeLessThan(shown.find(ink, 1).length / 10);
});

test("Back and a reload keep the stop, a double click goes on once, and leaving restores the work", pixels, async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("seek", Infinity);
  const own = await plaviz.state();
  await plaviz.button("Start the lesson").dblclick();
  await plaviz.button("Skip").dblclick();
  await expect(page).toHaveURL(/lesson=parts$/);
  await plaviz.reload();
  await expect(heading(page)).toHaveText("From f to g");
  await page.goBack();
  await expect(heading(page)).toHaveText("What learning is");
  await page.goForward();
  await expect(heading(page)).toHaveText("From f to g");

  await plaviz.press("Leave");
  expect(await plaviz.state()).toEqual(own);
  await expect(page).not.toHaveURL(/lesson/);
  const picture = await plaviz.stillPicture();
  expect(lineCover(picture, (await plaviz.camera()).inPlot, own.w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the plot, the feedback and the next stop's title stay on screen", async ({ unopened: plaviz, page }) => {
    await plaviz.open("./?lesson=height");
    await plaviz.button("Both raise it").tap();
    await expect(page.locator("#lesson-feedback")).toBeInViewport({ ratio: 0.95 });
    await expect(plaviz.plot).toBeInViewport({ ratio: 0.99 });
    await plaviz.button("Next").tap();
    await expect(heading(page)).toContainText("grows slowly");
    await expect(heading(page)).toBeInViewport({ ratio: 0.99 });
    await expect(plaviz.plot).toBeInViewport({ ratio: 0.99 });
  });
});
