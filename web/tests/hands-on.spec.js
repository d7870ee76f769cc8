// Moving the line, choosing the mistakes and asking the classifier, by mouse, finger and keyboard.
import { expect, near, phone, pixels, sixPoints, table, test } from "./helpers.js";
import { lineCover, Picture } from "./support/picture.js";
import { expectPointsNear } from "./support/plaviz.js";

/** Weights for the line x1 = −0.25. Among so few points the arrow of w ends at (w1, w2). */
const start = [0.2, 0.8, 0];
const eta = 0.5;
const tip = [0.8, 0];
const onLine = [-0.25, -0.3];
const emptyPlace = [0.3, -0.2];
/** Longer than a click may last. */
const longPress = 800;

async function setUp(plaviz) {
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("set", { start, eta });
}

function countMistakes([w0, w1, w2]) {
  return sixPoints.filter(([x1, x2, y]) => y * (w0 + w1 * x1 + w2 * x2) <= 0).length;
}

function corrected(w, [x1, x2, y]) {
  return [w[0] + eta * y, w[1] + eta * y * x1, w[2] + eta * y * x2];
}

/** Returns the share of w's line that has an ink. */
async function drawnShare(plaviz, w, ink) {
  const { inPlot } = await plaviz.camera();
  const colour = await plaviz.ink(ink);
  const picture = await plaviz.stillPicture();
  // A ghost lets the ground show through.
  const lenient = Object.assign(Object.create(picture), { is: (x, y) => picture.is(x, y, colour, 70) });
  return lineCover(lenient, inPlot, w, colour);
}

function pointerShape(plaviz) {
  return plaviz.frame.evaluate(() => getComputedStyle(document.querySelector("canvas")).cursor);
}

test("dragging the line shifts it, the count follows, and one Undo takes it back", pixels, async ({ plaviz, page }) => {
  await setUp(plaviz);
  await plaviz.moveTo(onLine);
  await expect.poll(() => pointerShape(plaviz)).toBe("move");
  await page.mouse.down();
  for (const x1 of [0.25, 0.6]) {
    await plaviz.moveTo([x1, -0.3], { steps: 3 });
    const w = [-0.8 * x1, 0.8, 0];
    await plaviz.expectState({ t: 0, w: near(w), mistakes: countMistakes(w) });
    expect(await drawnShare(plaviz, w, "strong")).toBeGreaterThan(0.7);
  }
  await page.mouse.up();
  await expect(page.locator("#legend")).toContainText("your line");
  expect(await plaviz.points()).toEqual(sixPoints);
  await plaviz.press("Undo");
  await plaviz.expectState({ w: start });
});

test("dragging the tip of w turns the line, until no mistake is left", async ({ plaviz }) => {
  await setUp(plaviz);
  await plaviz.moveTo(tip);
  await expect.poll(() => pointerShape(plaviz)).toBe("grab");
  await plaviz.drag(tip, [-0.5, 0.8]);
  await plaviz.expectState({ w: near([-0.125, -0.5, 0.8], 1.5), mistakes: 0 });
  await expect(plaviz.card).toContainText("You did it");
});

test("the line is not in the way of adding and dragging points", async ({ plaviz }) => {
  await setUp(plaviz);
  await plaviz.clickAt(onLine);
  await plaviz.drag(onLine, emptyPlace);
  expectPointsNear(await plaviz.points(), [...sixPoints, [...emptyPlace, 1]]);
  await plaviz.expectState({ w: start });
});

test("a mistake shows its ghost, and a click corrects it", pixels, async ({ plaviz }) => {
  await setUp(plaviz);
  await plaviz.chooseOrder("I choose");
  const after = corrected(start, sixPoints[5]);
  expect(await drawnShare(plaviz, after, "correction")).toBeLessThan(0.05);
  await plaviz.moveTo(sixPoints[5]);
  expect(await drawnShare(plaviz, after, "correction")).toBeGreaterThan(0.3);
  await plaviz.clickAt(sixPoints[2]);
  await expect(plaviz.notice).toContainText("Point 3 is already right");
  await plaviz.clickAt(sixPoints[5]);
  await plaviz.expectState({ t: 1, n: 6, w: near(after) });
});

test("the mouse asks about an empty place, and a long press adds no point", async ({ plaviz, page }) => {
  await setUp(plaviz);
  await plaviz.clickAt(emptyPlace, { delay: longPress });
  await expect(plaviz.tooltip).toContainText("At (0.3, −0.2) the rule says ○");
  await expect(plaviz.tooltip).toContainText("Score 0.44, distance 0.55");
  await plaviz.expectState({ n: 6 });
  await page.mouse.move(5, 5);
  await expect(plaviz.tooltip).toBeHidden();
});

test("a click beside a point adds none on top, and a double click erases only one", async ({ plaviz, page }) => {
  await plaviz.call("load", table([...sixPoints, [0.52, 0.3, 1]]));
  const { onPage } = await plaviz.camera();
  const [x, y] = onPage(...sixPoints[0]);
  await page.mouse.click(x + 8, y);
  await plaviz.expectState({ n: 7 });
  await plaviz.press("Erase");
  await page.mouse.dblclick(...onPage(0.52, 0.3));
  expect(await plaviz.points()).toEqual(sixPoints);
});

test("the keyboard asks, corrects, and keeps its cursor through the tools", async ({ plaviz, page }) => {
  await setUp(plaviz);
  await plaviz.chooseOrder("I choose");
  await plaviz.button("View").focus();
  await plaviz.keys("Tab");
  await expect(page.locator("#plot")).toBeFocused();
  await expect(plaviz.tooltip).toContainText("At (0, 0) the rule says ○");
  await plaviz.keys("n", "n", "Enter");
  await plaviz.expectState({ t: 1, w: near(corrected(start, sixPoints[1])) });

  await plaviz.keys("4", "Enter");
  expect(await plaviz.points()).toEqual(sixPoints.toSpliced(1, 1));
  // A tool's key also brings back the plane, and the cursor with it.
  await plaviz.keys("v", "2", "Enter");
  expect(await plaviz.points()).toEqual([...sixPoints.toSpliced(1, 1), [0, 0, -1]]);
});

/** Runs in the page. */
function pretendSmallGPU(largest) {
  const ask = WebGL2RenderingContext.prototype.getParameter;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? largest : ask.call(this, name);
  };
}

test("two views of a cloud open on a screen that is larger than the largest texture", pixels, async ({ plaviz, page }) => {
  await plaviz.call("generate", { n: 2100, gap: 0.2 });
  await plaviz.call("view", "plane", "angle");
  await plaviz.call("seek", 2);
  await page.addInitScript(pretendSmallGPU, 2048);
  await page.setViewportSize({ width: 1100, height: 2350 });
  await page.reload();
  await plaviz.ready();
  const picture = await plaviz.stillPicture();
  const foot = picture.crop({ x: 0, y: 2060, width: picture.width, height: picture.height - 2060 });
  const ink = await plaviz.ink("strong");
  expect(foot.find(await plaviz.ink("positive-side")).length + foot.find(await plaviz.ink("negative-side")).length).toBeGreaterThan(1000);
  expect(picture.find(ink).length, "the line").toBeGreaterThan(100);
  await plaviz.expectState({ n: 2100, t: 2 });
});

test("an export keeps within the largest texture", pixels, async ({ unopened: plaviz, page }) => {
  await page.addInitScript(pretendSmallGPU, 1024);
  await plaviz.open();
  const { content } = await plaviz.export("Picture (PNG)");
  const picture = Picture.fromPNG(content);
  expect(picture.width).toBe(1024);
  const caption = picture.crop({ x: 850, y: 0, width: 174, height: 30 });
  expect(caption.find(await plaviz.ink("strong")).length, "the caption's ink").toBeGreaterThan(100);
});

test.describe("by touch", () => {
  test.use(phone);

  /** Puts a finger on the first place, moves it through the others, and lifts it after the given time. */
  async function touch(plaviz, places, milliseconds = 0) {
    const devtools = await plaviz.page.context().newCDPSession(plaviz.page);
    const { onPage } = await plaviz.camera();
    for (const [i, [x1, x2]] of places.entries()) {
      const [x, y] = onPage(x1, x2);
      await devtools.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints: [{ x, y }] });
    }
    await plaviz.page.waitForTimeout(milliseconds);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await devtools.detach();
  }

  test("a finger shifts and turns the line", async ({ plaviz }) => {
    await setUp(plaviz);
    await touch(plaviz, [onLine, [0, -0.3], [0.25, -0.3]]);
    await plaviz.expectState({ n: 6, w: near([-0.2, 0.8, 0]) });
    await touch(plaviz, [tip, [0.6, 0.5], [0, 0.9]]);
    await plaviz.expectState({ n: 6, w: near([0, 0, 0.9]) });
  });

  test("a held finger asks or shows the ghost, and a tap corrects", pixels, async ({ plaviz }) => {
    await setUp(plaviz);
    await plaviz.chooseOrder("I choose");
    await touch(plaviz, [emptyPlace], longPress);
    await plaviz.expectState({ n: 6 });
    await expect(plaviz.tooltip).toContainText("At (0.3, −0.2) the rule says ○");

    const after = corrected(start, sixPoints[5]);
    await touch(plaviz, [sixPoints[5]], longPress);
    await plaviz.expectState({ t: 0 });
    expect(await drawnShare(plaviz, after, "correction")).toBeGreaterThan(0.3);
    await plaviz.tapAt(sixPoints[5]);
    await plaviz.expectState({ t: 1, n: 6, w: near(after) });
    await expect(plaviz.tooltip).toBeHidden();
  });
});
