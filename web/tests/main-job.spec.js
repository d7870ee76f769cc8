import { expect, pixels, reference, sixPoints, table, test } from "./helpers.js";
import { advanceClock, holdClock } from "./support/clock.js";
import { lineCover } from "./support/picture.js";
import { expectPointsNear } from "./support/plaviz.js";

test("clear, click both classes, and step to the halt: the line lies where w says", pixels, async ({ plaviz }) => {
  await plaviz.press("Clear");
  await expect(plaviz.card).toContainText("No points yet");
  for (const point of sixPoints) {
    await plaviz.press(point[2] > 0 ? "Add +1" : "Add −1");
    await plaviz.clickAt(point);
  }
  const points = await plaviz.points();
  expectPointsNear(points, sixPoints);

  await plaviz.choose("Speed", "4×");
  const { inPlot } = await plaviz.camera();
  const strong = await plaviz.ink("strong");
  let state = await plaviz.state();
  let picture;
  let linesSeen = 0;
  while (state.status === "running") {
    const before = state;
    await plaviz.press("Step");
    picture = await plaviz.stillPicture();
    state = await plaviz.state();
    const [x1, x2, y] = points[state.row - 1];
    expect(state).toMatchObject({ t: before.t + 1, w: [1, x1, x2].map((x, j) => expect.closeTo(before.w[j] + y * x, 9)) });
    const cover = lineCover(picture, inPlot, state.w, strong);
    if (!Number.isNaN(cover)) {
      linesSeen++;
      expect(cover, `the line of step ${state.t}`).toBeGreaterThan(0.7);
    }
    expect(lineCover(picture, inPlot, before.w, strong) || 0, `the line before step ${state.t}`).toBeLessThan(0.3);
  }
  expect(linesSeen).toBeGreaterThan(1);
  expect(state).toMatchObject({ status: "halted", mistakes: 0 });
  for (const [x1, x2, y] of points) {
    const [ink, side] = y > 0 ? ["positive", "positive-side"] : ["negative", "negative-side"];
    expect(picture.countNear(inPlot(x1, x2), 9, await plaviz.ink(ink))).toBeGreaterThan(10);
    expect(picture.countNear(inPlot(x1, x2), 20, await plaviz.ink(side), 2)).toBeGreaterThan(100);
  }
});

test("in mid-step the line is that of w + s·y·x", pixels, async ({ unopened: plaviz }) => {
  await holdClock(plaviz);
  await plaviz.open();
  await plaviz.call("load", table([[-0.5, 0.6, 1], [0.7, -0.5, -1]]));
  await plaviz.call("set", { start: [0, 0.8, -0.3] });
  await plaviz.press("Step");
  const { inPlot } = await plaviz.camera();
  const strong = await plaviz.ink("strong");
  const shares = Array.from({ length: 201 }, (_, i) => i / 200);
  const seen = new Set();
  for (let frame = 0; frame < 12; frame++) {
    await advanceClock(plaviz, 150);
    const picture = await plaviz.picture();
    seen.add(shares.find((s) => lineCover(picture, inPlot, [s, 0.8 - 0.5 * s, -0.3 + 0.6 * s], strong) > 0.7));
  }
  const between = [...seen].filter((s) => s > 0.02 && s < 0.98);
  expect(between.length).toBeGreaterThan(1);
  expect(between).toEqual(between.toSorted());
});

test("mlia_ch06_testSet.txt plays to a halt in 47 corrections, and hw1_15 takes 45", async ({ plaviz }) => {
  await plaviz.openFile(reference("mlia_ch06_testSet.txt"));
  await plaviz.expectState({ n: 100, t: 0 });
  await plaviz.choose("Speed", "100/s");
  await plaviz.press("Play");
  await expect(plaviz.card).toContainText("Halted after 47 corrections");
  await expect(plaviz.button("Play")).toBeVisible();

  await plaviz.openFile(reference("hw1_15_train.dat"));
  await plaviz.expectState({ n: 400, t: 0 });
  await plaviz.closeDrawer();
  await expect(plaviz.button("Angle")).toHaveAttribute("aria-pressed", "true");
  await plaviz.press("To end");
  await plaviz.expectState({ t: 45, row: 136, status: "halted" });
  await expect(plaviz.card).toContainText("Point 136");
});

test("no points, one point, one class and coinciding points", async ({ plaviz }) => {
  await plaviz.press("Clear");
  await plaviz.keys("s", "e", "b", "v", "v", "v", "v", "p");
  await plaviz.expectState({ n: 0, t: 0, mistakes: 0, views: ["plane"] });
  await plaviz.clickAt([0.5, 0.5]);
  await plaviz.press("To end");
  await plaviz.expectState({ n: 1, t: 1, status: "halted" });
  await plaviz.clickAt([0.2, 0.7]);
  await expect(plaviz.card).toContainText("Halted at once");

  await plaviz.call("load", "1,1,1\n1,1,-1");
  await plaviz.press("Why?");
  await expect(plaviz.reason).toContainText("in the same place");
  await plaviz.press("To end");
  await expect(plaviz.card).toContainText("so PLA stopped at its limit");
  await plaviz.expectState({ t: 1000, status: "limit", separable: false });
});

test("the generator follows its sliders, and New draws again", async ({ plaviz }) => {
  await plaviz.openDrawer("Data");
  await plaviz.press("Two clouds");
  const first = await plaviz.points();
  await plaviz.role("slider", "Points").press("ArrowRight");
  await expect.poll(async () => (await plaviz.state()).n).toBeGreaterThan(first.length);
  const more = await plaviz.points();
  await plaviz.press("New");
  expect(await plaviz.points()).toHaveLength(more.length);
  expect(await plaviz.points()).not.toEqual(more);
  await plaviz.press("Undo");
  await plaviz.role("slider", "Noise").fill("0.4");
  await plaviz.expectState({ separable: false });
  await plaviz.press("Undo", "Undo");
  expect(await plaviz.points()).toEqual(first);
  await expect(plaviz.role("slider", "Noise")).toHaveValue("0");
});

test("a refused setting says why, and its field goes back", async ({ plaviz, page }) => {
  await plaviz.openConventions();
  const eta = page.getByRole("textbox", { name: "Learning rate" });
  await eta.fill("0.5");
  await plaviz.keys("Enter");
  await plaviz.press("Step");
  expect(Math.abs((await plaviz.state()).w[0])).toBe(0.5);
  await eta.fill("-1");
  await plaviz.keys("Enter");
  await expect(plaviz.notice).toContainText("must be a positive number");
  await expect(eta).toHaveValue("0.5");
  await plaviz.expectState({ t: 1 });
});
