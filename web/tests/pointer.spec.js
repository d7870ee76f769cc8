import { expect, sixPoints, table, test } from "./helpers.js";
import { expectPointsNear } from "./support/plaviz.js";

test("right-click and Shift-click add the other class", async ({ plaviz, page }) => {
  await plaviz.press("Clear");
  await plaviz.clickAt([-0.5, 0.5]);
  await plaviz.clickAt([0.5, 0.5], { button: "right" });
  await page.keyboard.down("Shift");
  await plaviz.clickAt([0.5, -0.5]);
  await page.keyboard.up("Shift");
  await plaviz.press("Add −1");
  await plaviz.clickAt([-0.5, -0.5], { button: "right" });
  expectPointsNear(await plaviz.points(), [[-0.5, 0.5, 1], [0.5, 0.5, -1], [0.5, -0.5, -1], [-0.5, -0.5, 1]]);
});

test("ten clicks within one frame all count", async ({ plaviz }) => {
  await plaviz.press("Clear");
  const { inPlot } = await plaviz.camera();
  const wanted = Array.from({ length: 10 }, (_, i) => [i / 5 - 0.9, 0.3, 1]);
  await plaviz.frame.evaluate((places) => {
    for (const [clientX, clientY] of places) {
      for (const type of ["pointerdown", "pointerup"]) {
        document.querySelector("canvas").dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
      }
    }
  }, wanted.map(([x1, x2]) => inPlot(x1, x2)));
  expectPointsNear(await plaviz.points(), wanted);
});

test("drag, flip, erase and clear are each one step to undo and redo", async ({ plaviz }) => {
  await plaviz.call("load", table(sixPoints));
  const history = [await plaviz.points()];
  const expectNext = async (wanted) => {
    history.push(await plaviz.points());
    expectPointsNear(history.at(-1), wanted);
  };
  await plaviz.drag(sixPoints[0], [-0.2, 0.9]);
  await expectNext(sixPoints.with(0, [-0.2, 0.9, 1]));
  await plaviz.press("Flip");
  await plaviz.clickAt(sixPoints[1]);
  await expectNext(history.at(-1).with(1, [0.5, 0.3, 1]));
  await plaviz.press("Erase");
  await plaviz.clickAt([0, 0]);
  await plaviz.clickAt(sixPoints[2]);
  await expectNext(history.at(-1).toSpliced(2, 1));
  await plaviz.press("Clear");
  await expectNext([]);

  for (const points of history.toReversed().slice(1)) {
    await plaviz.press("Undo");
    expect(await plaviz.points()).toEqual(points);
  }
  for (const points of history.slice(1)) {
    await plaviz.press("Redo");
    expect(await plaviz.points()).toEqual(points);
  }
  await expect(plaviz.button("Redo")).toBeHidden();
});

test("an edit keeps the line as the new start, until Reset", async ({ plaviz }) => {
  await plaviz.call("seek", 3);
  const { w } = await plaviz.state();
  await plaviz.clickAt([1.1, 1.1]);
  await plaviz.expectState({ t: 0, w });
  await expect(plaviz.card).toContainText("The run starts from the line before your edit.");
  await plaviz.press("Reset");
  await plaviz.expectState({ t: 0, w: [0, 0, 0] });
});

test("a drag that ends outside the plot lets go of its point", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.drag(sixPoints[1], [2.2, 0.3]);
  const dropped = await plaviz.points();
  expect(dropped[1][0]).toBeGreaterThan(1.1);
  await plaviz.moveTo([0, 0], { steps: 3 });
  expect(await plaviz.points()).toEqual(dropped);
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
});

test("hover shows a point's values", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.moveTo(sixPoints[3]);
  await expect(plaviz.tooltip).toContainText("Point 4 × (−0.4, −0.6)");
  await plaviz.moveTo([0, 0]);
  await expect(plaviz.tooltip).not.toContainText("Point");
  await plaviz.moveTo(sixPoints[0]);
  await expect(plaviz.tooltip).toContainText("Point 1 ○");
  await page.mouse.move(1, 1);
  await expect(plaviz.tooltip).toBeHidden();
});

test("pan, zoom and fit move the view and leave the points", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  const placeAt = async (place) => {
    await plaviz.clickAt(place);
    const [x1, x2] = (await plaviz.points())[6];
    await plaviz.press("Undo");
    return [x1, x2];
  };
  await plaviz.drag([0, 0], [0.3, -0.2]);
  expectPointsNear([await placeAt([0.3, -0.2])], [[0, 0]]);
  await plaviz.view("Fit", "Zoom in");
  expectPointsNear([await placeAt([0.7, 0])], [[0.5, 0]]);
  await plaviz.view("Fit", "Zoom out");
  expectPointsNear([await placeAt([0.7, 0])], [[1, 0]]);
  await plaviz.view("Fit");

  await plaviz.moveTo([0.9, 0.9]);
  await page.mouse.wheel(0, -200);
  await plaviz.rest();
  expectPointsNear([await placeAt([0.9, 0.9])], [[0.9, 0.9]]);
  expect((await placeAt([0, 0]))[0]).toBeGreaterThan(0.2);
  expect(await plaviz.points()).toEqual(sixPoints);
});
