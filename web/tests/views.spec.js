// Choosing views, two side by side, and the proof's squeeze.
import { expect, pixels, test } from "./helpers.js";
import { Picture } from "./support/picture.js";

test("Weights opens beside the plane, any view can stand there, and a narrow plot shows one", async ({ plaviz, page }) => {
  await plaviz.press("Weights");
  await plaviz.expectState({ views: ["plane", "weights"] });
  await expect(page.locator("#plot-description")).toHaveText(/^The plane shows 26 points.*The Weights view shows a globe/);
  await plaviz.openMenu("View");
  await plaviz.choose("Beside it", "Angle");
  await plaviz.expectState({ views: ["angle", "weights"] });

  await plaviz.reload();
  await plaviz.expectState({ views: ["angle", "weights"] });
  const wide = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  await plaviz.expectState({ views: ["weights"] });
  await page.setViewportSize(wide);
  await plaviz.expectState({ views: ["angle", "weights"] });
});

test("a script's two views are in Present, in the PNG and in an embed", pixels, async ({ plaviz, page }) => {
  await page.evaluate(() => pla.view("space", "weights"));
  await plaviz.press("Present");
  await plaviz.expectState({ views: ["space", "weights"] });
  await plaviz.press("Exit");

  const picture = Picture.fromPNG((await plaviz.export("Picture (PNG)")).content);
  const circles = picture.find(await plaviz.ink("positive")).map(([x]) => x / picture.width);
  expect(circles.filter((across) => across < 0.5).length, "the ○ in Space").toBeGreaterThan(100);
  expect(circles.filter((across) => across > 0.5).length, "their walls in Weights").toBeGreaterThan(100);

  const { hash } = new URL(await plaviz.call("link"));
  await plaviz.open(`./?embed=1${hash}`);
  await plaviz.expectState({ views: ["space", "weights"] });
});

test("looking along the plane turns the camera and leaves the run", pixels, async ({ plaviz }) => {
  await plaviz.openExample("Credit in 3D");
  await plaviz.press("To end");
  const { t } = await plaviz.state();
  const before = await plaviz.stillPicture();
  await plaviz.press("Look along the plane");
  expect(before.differences(await plaviz.stillPicture())).toBeGreaterThan(10_000);
  await plaviz.expectState({ t, status: "halted" });
});

test("the squeeze leads to Angle, where no w is possible just after the bound", async ({ plaviz, page }) => {
  const { bound } = await plaviz.state();
  await plaviz.role("tab", "Proof").click();
  await plaviz.press("See it as geometry");
  await plaviz.expectState({ views: ["angle"] });
  const last = Math.floor(bound);
  await page.locator("#imagined").fill(String(last));
  await expect(page.locator("#imagined-text")).toContainText("there is room");
  await page.locator("#imagined").press("ArrowRight");
  await expect(page.locator("#imagined-text")).toContainText("no room is left");
  await plaviz.expectState({ t: 1 });
});
