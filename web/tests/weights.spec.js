// The Weights view: dragging w, turning the globe and pointing at a wall.
import { expect, phone, test } from "./helpers.js";

/** The three y·x are at right angles, so the globe opens facing their sum. */
const start = [1, 1.41, 2.45];
const points = "+ 1.41 0\n+ -0.71 1.22\n- -0.71 -1.22";

/** Opens the points in some views. Returns a function from an offset on the globe, in radii, to a place on the page. */
async function openGlobe(plaviz, views) {
  const header = JSON.stringify({ d: 2, n: 3, settings: { start }, t: 0, views });
  await plaviz.call("load", `plaviz 2\n${header}\n${points}\nend\n`);
  await plaviz.rest();
  const box = await plaviz.page.locator("iframe").boundingBox();
  const width = box.width / views.length;
  const radius = Math.min(width, box.height) / 2.3;
  return (right, up) => ({ x: box.x + box.width - width / 2 + right * radius, y: box.y + box.height / 2 - up * radius });
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

test("w is dragged over a wall, the wall names its point, and a drag elsewhere only turns the globe", async ({ plaviz, page }) => {
  const place = await openGlobe(plaviz, ["plane", "weights"]);
  await plaviz.expectState({ mistakes: 0 });
  // The bias points up, and raising it makes the × point wrong beyond 1/√3 of the radius.
  await drag(page, place(0, 0), place(0, 0.8));
  await plaviz.expectState({ t: 0, mistakes: 1 });
  const { w } = await plaviz.state();
  expect(w.map((weight) => Number(weight.toFixed(2)))).toEqual(w);
  expect(Math.hypot(...w)).toBeCloseTo(Math.hypot(...start), 1);

  const onWall = place(0, 1 / Math.sqrt(3));
  await page.mouse.move(onWall.x, onWall.y);
  await expect(plaviz.tooltip).toContainText("Point 3");

  await drag(page, place(0.3, -0.2), place(0.3, 0.1));
  await page.mouse.move(onWall.x, onWall.y);
  await expect(plaviz.tooltip).toBeHidden();
  await plaviz.expectState({ w });
});

test.describe("by touch", () => {
  test.use(phone);

  test("a finger drags w out of the patch", async ({ plaviz, page }) => {
    const place = await openGlobe(plaviz, ["weights"]);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [place(0, 0)] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [place(0, 0.8)] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await plaviz.expectState({ t: 0, mistakes: 1 });
  });
});
