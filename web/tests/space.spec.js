// The Space view and the number line.
import { expect, pixels, test } from "./helpers.js";

test("three features open in Space, which a drag and the keys turn, the wheel zooms and a link keeps", pixels, async ({ plaviz, page }) => {
  await plaviz.openExample("Credit in 3D");
  await plaviz.call("seek", 4);
  await plaviz.expectState({ views: ["space"] });
  const { x, y } = await plaviz.plot.boundingBox();
  const screenshot = async () => Buffer.from((await plaviz.stillPicture()).bytes).toString("base64");
  const pictures = [await screenshot()];

  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 120, y + 40, { steps: 3 });
  await page.mouse.up();
  pictures.push(await screenshot());
  await plaviz.keys("ArrowRight", "ArrowUp");
  pictures.push(await screenshot());
  const turned = await plaviz.call("link");
  await page.mouse.wheel(0, 100);
  await expect.poll(() => plaviz.call("link")).not.toBe(turned);
  pictures.push(await screenshot());
  expect(new Set(pictures).size).toBe(4);
  await plaviz.expectState({ t: 4 });

  const before = await plaviz.stillPicture();
  const link = await plaviz.call("link");
  await plaviz.keys("0");
  await page.goto("about:blank");
  await plaviz.open(link);
  expect(before.differences(await plaviz.stillPicture())).toBeLessThan(20);
});

test("one feature opens on a number line that takes clicks", async ({ plaviz, page }) => {
  await plaviz.call("load", "-1 -1\n1 1");
  await plaviz.expectState({ views: ["plane"] });
  const { x, y, width } = await plaviz.plot.boundingBox();
  // The line shows −1.25 to 1.25.
  await page.mouse.click(x + 0.7 * width, y + 150);
  await expect.poll(() => plaviz.points()).toEqual([
    [-1, -1],
    [1, 1],
    [0.5, 1],
  ]);
});
